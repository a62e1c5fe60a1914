// One game's board: the table, its controls and the timeline, with the panels beside or under them.
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { focused } from "../shell/browser.ts";
import { withTail } from "../table/frames.ts";
import { BoardLesson } from "../learn/on-board.tsx";
import { LeadingBar } from "../night/leading.tsx";
import { coachedSeat, CoachPanel } from "../coach/coach.tsx";
import { useKeys, usePage } from "../shell/page.ts";
import { Table } from "../table/table.tsx";
import { TeachPanel } from "../teach/panel.tsx";
import type { GameView } from "../types.ts";
import { Controls, Heading, Tabs } from "./bars.tsx";
import { ChartsPanel } from "./charts.tsx";
import { Cursor, type PanelProps } from "./cursor.ts";
import { actionFor } from "./keys.ts";
import { GameModel } from "./model.ts";
import { MomentsPanel } from "./moments.tsx";
import { MovesPanel } from "./moves.tsx";
import { NotesPanel } from "./notes.tsx";
import { HelpPanel, HighlightsPanel, PilePanel } from "./panels.tsx";
import { SharePanel } from "./share.tsx";
import { Timeline } from "./timeline.tsx";
import { FinalTotals } from "./totals.tsx";
import { useWheel } from "./wheel.ts";
import { WhyPanel } from "./why.tsx";

const PANELS = {
  moments: MomentsPanel,
  moves: MovesPanel,
  charts: ChartsPanel,
  coach: CoachPanel,
  notes: NotesPanel,
  why: WhyPanel,
  highlights: HighlightsPanel,
  pile: PilePanel,
  teach: TeachPanel,
  share: SharePanel,
  help: HelpPanel,
};
type PanelName = keyof typeof PANELS;

export function Board({ view }: { view: GameView }) {
  const page = usePage();
  const { link } = page;
  const cursor = useMemo(() => new Cursor(page), []);
  const model = useMemo(() => new GameModel(withTail(view.scenes, view.tail), view.notes), [
    view.scenes,
    view.tail,
    view.notes,
  ]);
  const wasAtEnd = cursor.model && cursor.index === cursor.model.last;
  [cursor.model, cursor.view] = [model, view];
  useLayoutEffect(() => {
    if (wasAtEnd && link.query.follow) link.setQuery({ seq: model.seqs[model.last] });
  }, [model]);
  useEffect(() => () => cursor.pause(), []);
  useLayoutEffect(() => {
    if (view.wrote && view.wrote !== link.query.wrote && !link.opening) link.setQuery({ wrote: view.wrote });
  }, [view.wrote]);
  return (
    <>
      {view.leading && <LeadingBar cursor={cursor} leading={view.leading} />}
      {link.query.lesson ? <BoardLesson name={link.query.lesson} pupils={view.pupils} /> : <Layout cursor={cursor} />}
    </>
  );
}

function Layout({ cursor }: PanelProps) {
  const { link, say, hasPython } = usePage();
  const { view, model, index, frame, settings } = cursor;
  const names = (Object.keys(PANELS) as PanelName[]).filter((name) =>
    name === "moments"
      ? view.moment
      : model.totalsOnly
      ? name === "notes"
      : hasPython || (name !== "charts" && name !== "teach" && (name !== "coach" || view.review))
  );
  // On a phone no panel is open until one is chosen. Where there is room, the first is.
  const chosen = names.find((name) => name === link.query.panel);
  const Panel = PANELS[chosen ?? names[0]];
  const toggle = (name: PanelName) => {
    const closes = name === chosen && (name === "help" || isNarrow());
    link.setQuery({ panel: closes ? undefined : name });
  };
  const node = useKeys((event) => {
    const action = actionFor(event, cursor, link, () => toggle("help"));
    action?.();
    return Boolean(action);
  });
  const isNarrow = () => getComputedStyle(node.current!).getPropertyValue("--pp-narrow") !== "";
  const wheel = useWheel(cursor);
  const caption = cursor.caption(index) + (model.marks.note.includes(index) ? " ✎" : "");
  const isLong = caption.length > (link.lang === "ko" ? 55 : 90) * (innerWidth < 760 ? 1 : 1.6);
  const shown = useRef(index);
  const via = model.between(shown.current, index);
  shown.current = index;
  // After a mouse click on a button, space should play and not press the button again.
  const refocus = (event: MouseEvent) => {
    const onButton = event.detail && (event.target as Element).closest("button");
    if (onButton && !focused(node.current)?.matches("textarea, input[type=text]")) {
      node.current?.closest<HTMLElement>(".pp")?.focus({ preventScroll: true });
    }
  };
  return (
    <div ref={node} class="pp-fits pp-board" data-panel={chosen} onClick={refocus}>
      <Heading cursor={cursor} />
      {model.totalsOnly ? <FinalTotals cursor={cursor} /> : (
        <div class="pp-main" onWheel={wheel}>
          <Table
            game={model.game}
            frame={frame}
            badge={model.game.perspective === "hindsight" ? say("worked_out") : undefined}
            via={via}
            pace={Math.min(1200, 320 * via.length) / (cursor.playing ? Math.max(1, settings.speed) : 1)}
            bottom={typeof model.game.perspective === "number" ? model.game.perspective : 0}
            spokenOf={chosen === "coach" ? coachedSeat(cursor, link.query.player) : undefined}
            marked={settings.playable ? frame.scene.playable : []}
            openPile={() => link.setQuery({ panel: "pile" })}
          />
          <div class="pp-caption" role="status" aria-live="polite" data-long={isLong}>
            {caption}
          </div>
          <Controls cursor={cursor} />
          <Timeline cursor={cursor} />
        </div>
      )}
      <div class="pp-side">
        <Tabs names={names} chosen={chosen} toggle={toggle} />
        <div
          key={chosen}
          class="pp-panel"
          tabIndex={0}
          role="group"
          data-name="panel"
          aria-label={say(`tab_${chosen ?? names[0]}`)}
        >
          <Panel cursor={cursor} />
        </div>
      </div>
    </div>
  );
}
