// A page of a site: what its shared scripts have set, and the way to the other pages.
import type { Words } from "../language/words.ts";
import type { Address } from "../link/address.ts";
import type { PlaceInSite, SavedBoard, Site } from "../types.ts";
import { unpacked } from "./unpack.ts";

const PLAYER_PAGE = "/season/player";

export const shared = globalThis as {
  pigpileWords?: Words;
  pigpileSite?: Site;
  pigpileVega?: string;
  pigpileLessons?: string;
};

/** The link from a page to an address of the app, or undefined if the site has no page for it. */
export function hrefInSite({ top }: PlaceInSite, address: Address) {
  const { files } = shared.pigpileSite!;
  const path = address.path === PLAYER_PAGE ? pathOfPlayer(address.query.player) : address.path;
  if (!Object.hasOwn(files, path)) return undefined;
  const fragment = new URLSearchParams(address.query).toString();
  const file = files[path].split("/").map(encodeURIComponent).join("/");
  return `${top}${file}${fragment && "#"}${fragment}`;
}

/** In the app the name is in the query, but in a site each player has a path. */
function pathOfPlayer(player: string) {
  const paths = Object.keys(shared.pigpileSite!.files);
  return paths.find((path) => decodeURIComponent(path) === `${PLAYER_PAGE}/${player}`) ?? PLAYER_PAGE;
}

/** Vega's packed script, which is loaded only once a chart is shown. */
export async function sharedVega(place: PlaceInSite) {
  await loadShared(place, place.vega);
  return shared.pigpileVega!;
}

export async function sharedLessons(place: PlaceInSite): Promise<SavedBoard["lessons"]> {
  if (!shared.pigpileLessons) await loadShared(place, place.lessons);
  return unpacked(shared.pigpileLessons!).json();
}

/** Never from the browser's cache: the site may have been published again, and a reload renews only the page itself. */
export function loadSite({ top, site }: PlaceInSite) {
  return loadScript(`${top}${site}?at=${Date.now()}`);
}

/** It loads only a script that the site lists, in the version that it lists. */
export async function loadShared({ top }: PlaceInSite, file: string) {
  const { versions = {} } = shared.pigpileSite!;
  if (Object.hasOwn(versions, file)) await loadScript(`${top}${file}?v=${versions[file]}`);
}

function loadScript(src: string) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, charset: "utf-8", onload, onerror }));
  });
}
