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
export async function sharedVega({ top, vega }: PlaceInSite) {
  await loadScript(top + vega);
  return shared.pigpileVega!;
}

export async function sharedLessons({ top, lessons }: PlaceInSite): Promise<SavedBoard["lessons"]> {
  if (!shared.pigpileLessons) await loadScript(top + lessons);
  return unpacked(shared.pigpileLessons!).json();
}

export function loadScript(src: string) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, charset: "utf-8", onload, onerror }));
  });
}
