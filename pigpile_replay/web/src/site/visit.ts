// What outlasts a step from one of a site's pages to the next, so that Back finds a page as it was left.
import type { Choices } from "../link/choices.ts";
import type { Link } from "../link/link.ts";
import { Store } from "../link/storage.ts";
import { latest, type Tap } from "../shell/double-taps.ts";
import { keptOnScreen, restoreOnScreen } from "../shell/places.ts";

const tab = new Store("pigpile-visit:", () => sessionStorage);

export function keepVisit(link: Link) {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  history.scrollRestoration = "manual"; // the browser would restore it before the charts have their room
  if (load?.type === "navigate") latest.tap = tab.get<Tap>("tap") ?? undefined;
  if (load?.type === "back_forward") takeLatestChoices(link);
  if (load?.type === "back_forward" || load?.type === "reload") {
    restoreOnScreen(link, tab.get(location.pathname));
  }
  addEventListener("pageshow", ({ persisted }) => persisted && takeLatestChoices(link));
  addEventListener("pagehide", () => {
    tab.set(location.pathname, keptOnScreen(link));
    tab.set("choices", link.choices);
    tab.set("tap", latest.tap);
  });
}

/** The address of an earlier page has the choices of that time. */
function takeLatestChoices(link: Link) {
  const { lang, spoilers } = tab.get<Choices>("choices") ?? link.choices;
  if (lang !== link.lang) link.setLanguage(lang);
  if (spoilers !== link.spoilers) link.choose({ spoilers });
}
