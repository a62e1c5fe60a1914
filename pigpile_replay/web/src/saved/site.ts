// A page of a site: what its shared scripts have set, and the way to the other pages.
import type { Words } from "../language/words.ts";
import type { Address } from "../link/address.ts";
import type { PlaceInSite, Site } from "../types.ts";

export const shared = globalThis as { pigpileWords?: Words; pigpileSite?: Site; pigpileVega?: string };

/** The link from a page to an address of the app, or undefined if the site has no page for it. */
export function hrefInSite({ top }: PlaceInSite, { path, query }: Address) {
  const { files } = shared.pigpileSite!;
  if (!Object.hasOwn(files, path)) return undefined;
  const fragment = new URLSearchParams(query).toString();
  const file = files[path].split("/").map(encodeURIComponent).join("/");
  return `${top}${file}${fragment && "#"}${fragment}`;
}

/** Vega's packed script, which is loaded only once a chart is shown. */
export async function sharedVega({ top, vega }: PlaceInSite) {
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: top + vega, onload, onerror }));
  });
  return shared.pigpileVega!;
}
