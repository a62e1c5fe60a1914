// The frame around every screen: navigation, banners, and the screen that the view names.
import { type FunctionComponent, render } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { MomentArrows } from "../board/moments.tsx";
import { Club } from "../club/club.tsx";
import { Post } from "../club/post.tsx";
import { DashboardScreen } from "../season/dashboard.tsx";
import { OwnChart } from "../charts/own-chart.tsx";
import { focused, isEmbedded } from "./browser.ts";
import { Edit } from "../games/edit.tsx";
import { Games, Trash } from "../games/games.tsx";
import { Import } from "../games/import.tsx";
import { Learn } from "../learn/learn.tsx";
import { Puzzles } from "../puzzle/puzzles.tsx";
import { RulesCard } from "../learn/rules-card.tsx";
import { formatAddress } from "../link/address.ts";
import type { Link } from "../link/link.ts";
import { Play } from "../play/play.tsx";
import { Recorder } from "../record/recorder.tsx";
import { SetUp } from "../live/set-up.tsx";
import { GuestScreen } from "../night/guest.tsx";
import { HostTable } from "../night/host.tsx";
import { SeasonReview } from "../coach/season-review.tsx";
import { Pig } from "../table/table.tsx";
import { Editor } from "../teach/board-editor.tsx";
import { LessonEditor } from "../teach/lesson-editor.tsx";
import type { SavedPage, View } from "../types.ts";
import { ConnectionBanner, FileBanners, MessageBanner } from "./banners.tsx";
import { BackButton, GoTo, LanguagePicker } from "./controls.tsx";
import { guardDoubleTaps } from "./double-taps.ts";
import { PageContext, pageOf, useDark, usePage } from "./page.ts";
import { ResultsGate } from "./results-gate.tsx";

const SECTIONS = ["games", "learn", "play", "record", "season"];
/** These screens show a message beside the button that led to it. */
const OWN_MESSAGES = ["play", "guest", "set_up", "edit", "club"];

/** A notebook sees none of our keys, but for the one that saves it. That is sent again from outside the screen. */
function keepKey(event: KeyboardEvent) {
  event.stopPropagation();
  if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
  const outside = (event.currentTarget as Node).parentNode!;
  if (!outside.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

/** Draw the link's screen in `parent`. Gives the function that removes it. */
export function mount(parent: HTMLElement, link: Link) {
  render(<Shell link={link} Screen={AnyScreen} />, parent);
  return () => render(null, parent);
}

/** The same for a saved page, whose bundle then leaves the other screens out. */
export function mountSaved(parent: HTMLElement, link: Link) {
  render(<Shell link={link} Screen={SavedScreen as FunctionComponent<{ view: View }>} />, parent);
}

function Shell({ link, Screen }: { link: Link; Screen: FunctionComponent<{ view: View }> }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [node, hadFocus] = [useRef<HTMLDivElement>(null), useRef(false)];
  const { view } = link;
  const page = pageOf(link);
  const title = titleOf(link, page.say);
  const wholePage = link.host.kind !== "notebook" && !isEmbedded();
  hadFocus.current = Boolean(node.current?.contains(focused(node.current)));
  useLayoutEffect(() => link.subscribe(redraw), []);
  useLayoutEffect(() => guardDoubleTaps(node.current!), []);
  useLayoutEffect(() => {
    if (link.host.kind !== "notebook") document.documentElement.lang = link.lang;
    if (link.host.kind !== "notebook" && title) document.title = title;
  }, [link.lang, title]);
  useLayoutEffect(() => {
    if (wholePage) scrollTo(0, 0);
    if (wholePage || hadFocus.current) node.current!.focus({ preventScroll: true });
  }, [link.path]);
  // When the focused button goes away or is switched off, the keys must still reach the screen.
  useLayoutEffect(() => {
    const watcher = new MutationObserver(() => {
      const lost = document.activeElement === document.body || focused(node.current)?.matches(":disabled");
      if (lost && (wholePage || hadFocus.current)) node.current!.focus({ preventScroll: true });
    });
    watcher.observe(node.current!, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => watcher.disconnect();
  }, []);
  return (
    <PageContext.Provider value={page}>
      <div
        ref={node}
        class={`pp pp-in-${link.host.kind}${wholePage ? " pp-whole-page" : ""}`}
        data-dark={useDark()}
        lang={link.lang}
        tabIndex={0}
        role="group"
        aria-label={page.say("pig_pile")}
        aria-busy={Boolean(link.opening)}
        data-lm-suppress-shortcuts="true"
        onKeyDown={keepKey}
        onFocusIn={() => hadFocus.current = true}
        onFocusOut={(event) => event.relatedTarget && (hadFocus.current = false)}
      >
        {link.boot.navigation && <Navigation />}
        {link.boot.chart && <OwnChart chart={link.boot.chart} />}
        <ConnectionBanner />
        {!OWN_MESSAGES.includes(view?.screen ?? "") && <MessageBanner />}
        {view && ["game", "play", "host", "record"].includes(view.screen) && "file" in view && view.file && (
          <FileBanners key={`file ${link.path}`} file={view.file} />
        )}
        {view ? <Screen key={link.path} view={view} /> : <p class="pp-aside">{page.say("loading")}</p>}
      </div>
    </PageContext.Provider>
  );
}

function sectionOf(link: Link) {
  const first = (link.opening ?? link).path.split("/")[1];
  return ["", "import", "trash"].includes(first) ? "games" : first;
}

function titleOf(link: Link, say: (key: string) => string) {
  const { view } = link;
  if (link.host.kind === "saved") { // it follows the reader's language
    if (view?.screen === "learn") return view.lessons.length === 1 ? view.lessons[0][link.lang].title : say("learn");
    return view?.screen === "puzzles" ? say("puzzles_title") : view?.screen === "card" ? say("card_title") : "";
  }
  const section = SECTIONS.includes(sectionOf(link)) && say(`go_${sectionOf(link)}`);
  return [link.view?.screen === "game" && link.view.name || section, say("pig_pile")].filter(Boolean).join(" · ");
}

function Navigation() {
  const { link, say } = usePage();
  // A lesson is still open after a look at another section.
  const learning = useRef("/learn");
  const here = sectionOf(link);
  if (here === "learn" && link.view?.screen !== "problem") learning.current = formatAddress(link.opening ?? link);
  const to = (name: string) => name === "learn" && here !== name ? learning.current : `/${name}`;
  return (
    <nav class="pp-nav pp-screen-only">
      <strong class="pp-brand">
        <Pig />
        <span>{say("pig_pile")}</span>
      </strong>
      {SECTIONS.map((name) => (
        <GoTo key={name} name={`go-${name}`} to={to(name)} class="pp-section" current={name === here}>
          {say(`go_${name}`)}
        </GoTo>
      ))}
      <LanguagePicker />
    </nav>
  );
}

function SavedScreen({ view }: { view: SavedPage["view"] }) {
  switch (view.screen) {
    case "game":
      return <Board view={view} />;
    case "learn":
      return <Learn view={view} />;
    case "puzzles":
      return <Puzzles view={view} />;
    case "dashboard":
      return <DashboardScreen view={view} />;
    case "card":
      return <RulesCard />;
  }
}

function AnyScreen({ view }: { view: View }) {
  const { text } = usePage();
  switch (view.screen) {
    case "games":
      return <Games view={view} />;
    case "trash":
      return <Trash view={view} />;
    case "import":
      return <Import view={view} />;
    case "edit":
      return <Edit view={view} />;
    case "club":
      return <Club view={view} />;
    case "season_review":
      return <SeasonReview view={view} />;
    case "post":
      return <Post view={view} />;
    case "editor":
      return <Editor view={view} />;
    case "lesson_editor":
      return <LessonEditor view={view} />;
    case "set_up":
      return <SetUp view={view} />;
    case "play":
      return <Play view={view} />;
    case "host":
      return <HostTable view={view} />;
    case "guest":
      return <GuestScreen view={view} />;
    case "record":
      return <Recorder view={view} />;
    case "results_hidden":
      return <ResultsGate />;
    case "blank":
      return null;
    case "problem":
      return (
        <div class="pp-bar">
          <BackButton />
          <p class="pp-banner pp-problem" role="alert">{text(view.problem)}</p>
          <MomentArrows />
        </div>
      );
    default:
      return <SavedScreen view={view} />;
  }
}
