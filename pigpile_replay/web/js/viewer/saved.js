// The saved replay: the same viewer, with the URL's fragment naming the moment.
import { inPage, pageBody } from "../hosts.js";
import { mountViewer } from "./viewer.js";

/** @param {import("./viewer.js").AddOn} addOn */
export async function mountSavedViewer(addOn = {}) {
  const host = await inPage();
  const showReel = () => host.set("_reel", byScene(host.get("reels")[host.get("_can").eyes.indexOf(host.get("eyes"))]));
  const readFragment = () => {
    const seq = /^#(?:seq=)?(\d+)$/.exec(location.hash)?.[1];
    if (seq) host.set("seq", Number(seq));
  };
  let timer = 0;
  host.on("eyes", showReel);
  host.on("seq", () => {
    // Browsers limit how often the address may change.
    clearTimeout(timer);
    timer = window.setTimeout(() => history.replaceState(null, "", `#seq=${host.get("seq")}`), 150);
  });
  addEventListener("hashchange", readFragment);
  showReel();
  readFragment();
  mountViewer(pageBody(), host, addOn);
  /** @type {HTMLElement} */ (pageBody().querySelector(".pp")).focus({ preventScroll: true });
}

/** A page holds its scenes a field at a time, to be small. @param {{scenes: Record<string, any[]>}} reel */
function byScene(reel) {
  let seq = 0;
  const scenes = reel.scenes.seq.map((step, n) => {
    const fields = Object.entries(reel.scenes).map(([field, values]) => [field, values[n] ?? undefined]);
    return { ...Object.fromEntries(fields), seq: seq += step };
  });
  return { ...reel, scenes };
}
