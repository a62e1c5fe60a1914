// The frame around every screen: its title, its navigation and its banners.
import { type FunctionComponent, render } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { OwnChart } from "../charts/own-chart.tsx";
import type { Say } from "../language/words.ts";
import type { Link } from "../link/link.ts";
import type { View } from "../types.ts";
import { ConnectionBanner, FileBanners, MessageBanner } from "./banners.tsx";
import { isEmbedded } from "./browser.ts";
import { guardDoubleTaps } from "./double-taps.ts";
import { useKeptFocus } from "./focus.ts";
import { useDark, usePrevious } from "./hooks.ts";
import { Navigation, sectionOf, SECTIONS } from "./navigation.tsx";
import { PageContext, pageOf } from "./page.ts";
import { showTileOf, showTop } from "./places.ts";
import { AnyScreen } from "./screens.tsx";

/** These screens show a message beside the button that led to it. */
const OWN_MESSAGES = ["play", "guest", "set_up", "edit", "club"];
const WITH_FILE_BANNERS = ["game", "play", "host", "record"];

/** A notebook sees none of our keys, but for the one that saves it. That is sent again from outside the screen. */
function keepKey(event: KeyboardEvent) {
  event.stopPropagation();
  const isSave = event.code === "KeyS" && (event.ctrlKey || event.metaKey);
  if (!isSave) return;
  const outside = (event.currentTarget as Node).parentNode!;
  const wasTaken = !outside.dispatchEvent(new KeyboardEvent(event.type, event));
  if (wasTaken) event.preventDefault();
}

/** Draw the link's screen in `parent`. Gives the function that removes it. */
export function mount(parent: HTMLElement, link: Link) {
  render(<Shell link={link} Screen={AnyScreen} />, parent);
  return () => render(null, parent);
}

/** The same for a saved page, whose bundle then leaves the other screens out. */
export function mountSaved(parent: HTMLElement, link: Link, Screen: FunctionComponent<{ view: View }>) {
  render(<Shell link={link} Screen={Screen} />, parent);
}

function Shell({ link, Screen }: { link: Link; Screen: FunctionComponent<{ view: View }> }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { view } = link;
  const page = pageOf(link);
  const title = titleOf(link, page.say);
  const dark = useDark();
  const ownsDocument = link.host.kind !== "notebook";
  const wholePage = ownsDocument && !isEmbedded();
  const node = useKeptFocus(link, { wholePage });
  useLayoutEffect(() => link.subscribe(redraw), []);
  useLayoutEffect(() => guardDoubleTaps(node.current!), []);
  useLayoutEffect(() => {
    if (!ownsDocument) return;
    document.documentElement.lang = link.lang;
    if (title) document.title = title;
  }, [link.lang, title]);
  // Each screen starts at its top, or the reader would be left scrolled past a shorter one.
  const screen = [link.path, link.query.lesson, link.query.puzzle].join();
  const screenBefore = usePrevious(view && screen);
  const left = usePrevious(link.query.lesson ?? link.path);
  useLayoutEffect(() => {
    const shell = node.current!;
    if (wholePage) {
      scrollTo(0, 0);
      showTileOf(shell, left);
    } else if (!ownsDocument && screenBefore && screenBefore !== screen) {
      requestAnimationFrame(() => {
        showTop(shell);
        showTileOf(shell, left);
      });
    }
  }, [screen]);
  const file = view && WITH_FILE_BANNERS.includes(view.screen) && "file" in view && view.file;
  return (
    <PageContext.Provider value={page}>
      <div
        ref={node}
        class={`pp pp-in-${link.host.kind}${wholePage ? " pp-whole-page" : ""}`}
        data-dark={dark}
        lang={link.lang}
        tabIndex={0}
        role="group"
        aria-label={page.say("pig_pile")}
        aria-busy={Boolean(link.opening)}
        data-lm-suppress-shortcuts="true"
        onKeyDown={keepKey}
      >
        {link.boot.navigation && <Navigation />}
        {link.boot.chart && <OwnChart chart={link.boot.chart} />}
        <ConnectionBanner />
        {!OWN_MESSAGES.includes(view?.screen ?? "") && <MessageBanner />}
        {file && <FileBanners key={`file ${link.path}`} file={file} />}
        {view ? <Screen key={link.path} view={view} /> : <p class="pp-aside">{page.say("loading")}</p>}
      </div>
    </PageContext.Provider>
  );
}

function titleOf(link: Link, say: Say) {
  if (link.host.kind === "saved") return savedTitleOf(link, say);
  const gameName = link.view?.screen === "game" && link.view.name;
  const section = sectionOf(link);
  const sectionName = SECTIONS.includes(section) && say(`go_${section}`);
  return [gameName || sectionName, say("pig_pile")].filter(Boolean).join(" · ");
}

/** It follows the reader's language. A game keeps the title that it was saved with. */
function savedTitleOf({ view, lang }: Link, say: Say) {
  switch (view?.screen) {
    case "learn":
      return view.lessons.length === 1 ? view.lessons[0][lang].title : say("learn");
    case "puzzles":
      return say("puzzles_title");
    case "dashboard":
      return view.charts?.title;
    case "site_games":
    case "site_moments":
      return say(view.screen);
    case "card":
      return say("card_title");
    default:
      return "";
  }
}
