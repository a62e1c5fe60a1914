// One game's board: the table, its controls and the timeline, with the panels beside or under them.
import { type ComponentChildren, createContext, type FunctionComponent } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { BoardLines } from "../coach/board-lines.tsx";
import { CoachPanel } from "../coach/coach.tsx";
import { coachedMoves, coachedSeat } from "../coach/spoken-of.ts";
import { BoardDebrief } from "../debrief/on-board.tsx";
import { BoardLesson } from "../learn/on-board.tsx";
import { LeadingBar } from "../night/leading.tsx";
import { focused } from "../shell/browser.ts";
import { useKeys, useLastKnown, usePrevious } from "../shell/hooks.ts";
import { useMenuGroup } from "../shell/menu-entries.ts";
import { type Page, usePage } from "../shell/page.ts";
import { withTail } from "../table/frames.ts";
import { Table } from "../table/table.tsx";
import { TeachPanel } from "../teach/panel.tsx";
import type { GameView } from "../types.ts";
import { Controls } from "./controls.tsx";
import { Cursor, type PanelProps, useCursor, useMovement } from "./cursor.ts";
import { BoardHeading } from "./heading.tsx";
import { actionFor } from "./keys.ts";
import { GameModel } from "./model.ts";
import { MomentsPanel } from "./moments.tsx";
import { MovesPanel } from "./moves.tsx";
import { NotesPanel } from "./notes.tsx";
import { HelpPanel, PilePanel } from "./panels.tsx";
import { SharePanel } from "./share.tsx";
import { PanelHeading, Tabs } from "./tabs.tsx";
import { Timeline } from "./timeline.tsx";
import { FinalTotals } from "./totals.tsx";
import { useWheel } from "./wheel.ts";
import { WhyPanel } from "./why.tsx";

interface ChartParts {
  Panel: FunctionComponent<PanelProps>;
  Dashboard: FunctionComponent<PanelProps & { children: ComponentChildren }>;
}

/** Null on a board that has no charts. */
export const BoardCharts = createContext<ChartParts | null>(null);

function ChartsPanel({ cursor }: PanelProps) {
  const { Panel } = useContext(BoardCharts)!;
  return <Panel cursor={cursor} />;
}

const PANELS = {
  moments: MomentsPanel,
  moves: MovesPanel,
  charts: ChartsPanel,
  coach: CoachPanel,
  notes: NotesPanel,
  why: WhyPanel,
  pile: PilePanel,
  teach: TeachPanel,
  share: SharePanel,
  help: HelpPanel,
};
type PanelName = keyof typeof PANELS;

/** The first five of these that a board offers are its tabs. Its other panels open from the menu. */
const FOR_TABS: PanelName[] = ["moments", "moves", "charts", "coach", "notes", "why"];
const MOST_TABS = 5;

export function Board({ view }: { view: GameView }) {
  const { link } = usePage();
  const { scenes, tail, notes } = view;
  const model = useMemo(() => new GameModel(withTail(scenes, tail), notes), [scenes, tail, notes]);
  const cursor = useCursor(model, view);
  const before = usePrevious(cursor);
  // A board that follows a game goes on with it, unless its reader has stepped back.
  useLayoutEffect(() => {
    const hasGrown = before.model !== model;
    if (hasGrown && before.isAtEnd && link.query.follow) link.setQuery({ seq: model.seqs[model.last] });
  }, [model]);
  useLayoutEffect(() => {
    const isNews = view.wrote && view.wrote !== link.query.wrote;
    if (isNews && !link.opening) link.setQuery({ wrote: view.wrote });
  }, [view.wrote]);
  return (
    <>
      {view.leading && <LeadingBar cursor={cursor} leading={view.leading} />}
      {link.query.lesson ? <BoardLesson name={link.query.lesson} pupils={view.pupils} /> : <Game cursor={cursor} />}
    </>
  );
}

function Game({ cursor }: PanelProps) {
  const { link, hasPython } = usePage();
  const charts = useContext(BoardCharts);
  const { lines, seq, eyes } = link.query;
  if (lines) {
    const sight = [eyes, link.spoilers, cursor.model.game.perspective];
    return <BoardLines key={JSON.stringify([lines, seq, sight])} cursor={cursor} />;
  }
  if (link.query.panel === "debrief" && offersDebrief(cursor, hasPython)) return <BoardDebrief cursor={cursor} />;
  if (!charts || link.query.panel !== "dashboard") return <Layout cursor={cursor} />;
  return (
    <charts.Dashboard cursor={cursor}>
      <Replay cursor={cursor} hasPanels={false} />
    </charts.Dashboard>
  );
}

function offersDebrief({ view }: Cursor, hasPython: boolean) {
  return hasPython || Boolean(view.review);
}

function Layout({ cursor }: PanelProps) {
  const page = usePage();
  const { link, say } = page;
  const hasCharts = Boolean(useContext(BoardCharts));
  const names = (Object.keys(PANELS) as PanelName[])
    .filter((name) => isOffered(name, cursor, page) && (hasCharts || name !== "charts"));
  // On a phone no panel is open until one is chosen. Where there is room, the first is.
  const wanted = link.query.panel === "highlights" ? "moves" : link.query.panel;
  const chosen = names.find((name) => name === wanted);
  const shown = chosen ?? names[0];
  const Panel = shown ? PANELS[shown] : undefined; // a saved game of final totals may have no panel
  const tabs = names.filter((name) => FOR_TABS.includes(name)).slice(0, MOST_TABS);
  const hasTab = tabs.includes(shown);
  const lastTab = useLastKnown(hasTab ? chosen ?? null : undefined, null);
  const open = (name: PanelName) => link.setQuery({ panel: name });
  const close = () => link.setQuery({ panel: hasTab ? undefined : lastTab ?? undefined });
  function toggle(name: PanelName) {
    const closes = name === chosen && (!hasTab || isNarrow());
    if (closes) close();
    else open(name);
  }
  const inMenu = names.filter((name) => !tabs.includes(name));
  const entry = (name: string, choose: () => void) => ({ name: `panel-${name}`, label: say(`tab_${name}`), choose });
  const entries = inMenu.map((name) => entry(name, () => open(name)));
  const debrief = entry("debrief", () => link.setQuery({ panel: "debrief" }, "push"));
  useMenuGroup({ entries: offersDebrief(cursor, page.hasPython) ? [debrief, ...entries] : entries });
  const node = useKeys((event) => {
    const action = actionFor(event, cursor, link, () => toggle("help"));
    action?.();
    return Boolean(action);
  });
  const isNarrow = () => getComputedStyle(node.current!).getPropertyValue("--pp-narrow") !== "";
  // After a mouse click on a button, space should play and not press the button again.
  const refocus = (event: MouseEvent) => {
    const onButton = event.detail && (event.target as Element).closest("button");
    const isTyping = focused(node.current)?.matches("textarea, input[type=text]");
    if (onButton && !isTyping) node.current?.closest<HTMLElement>(".pp")?.focus({ preventScroll: true });
  };
  return (
    <div ref={node} class="pp-fits pp-board pp-zooms" data-panel={chosen} onClick={refocus}>
      <BoardHeading cursor={cursor} />
      {cursor.model.totalsOnly ? <FinalTotals cursor={cursor} /> : <Replay cursor={cursor} panel={chosen} />}
      {Panel && (
        <div class="pp-side">
          <Tabs names={tabs} shown={shown} toggle={toggle} />
          <div
            key={chosen}
            class="pp-panel"
            tabIndex={0}
            role="group"
            data-name="panel"
            aria-label={say(`tab_${shown}`)}
          >
            {!hasTab && <PanelHeading name={shown} close={close} />}
            <Panel cursor={cursor} />
          </div>
        </div>
      )}
    </div>
  );
}

function isOffered(name: PanelName, { view, model }: Cursor, { hasPython }: Page) {
  if (name === "moments") return Boolean(view.moment);
  if (name === "notes") return hasPython || view.notes.length + view.notes_left_out > 0;
  if (model.totalsOnly) return false;
  if (name === "teach") return hasPython;
  if (name === "coach") return hasPython || Boolean(view.review);
  return true;
}

/** The table, with its caption, controls and timeline. */
function Replay({ cursor, panel, hasPanels = true }: PanelProps & { panel?: PanelName; hasPanels?: boolean }) {
  const { link, say } = usePage();
  const { model, index, frame, settings } = cursor;
  const { perspective } = model.game;
  const wheel = useWheel(cursor);
  const movement = useMovement(cursor);
  const pointers = panel === "coach" ? coachedMoves(cursor, link) : undefined;
  const hasNote = model.marks.note.includes(index);
  const caption = cursor.caption(index) + (hasNote ? " ✎" : "");
  const lettersOnAPhone = link.lang === "ko" ? 55 : 90;
  const lettersThatFit = innerWidth < 760 ? lettersOnAPhone : lettersOnAPhone * 1.6;
  return (
    <div class="pp-main" onWheel={wheel}>
      <Table
        game={model.game}
        frame={frame}
        badge={perspective === "hindsight" ? say("worked_out") : undefined}
        {...movement}
        bottom={typeof perspective === "number" ? perspective : 0}
        spokenOf={panel === "coach" ? coachedSeat(cursor, link) : undefined}
        pointers={pointers}
        marked={settings.playable && !pointers ? frame.scene.playable : []}
        openPile={hasPanels ? () => link.setQuery({ panel: "pile" }) : undefined}
      />
      <div class="pp-caption" role="status" aria-live="polite" data-long={caption.length > lettersThatFit}>
        {caption}
      </div>
      <Controls cursor={cursor} />
      <Timeline cursor={cursor} />
    </div>
  );
}
