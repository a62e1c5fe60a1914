// A game's dashboard at full width. A click on a mark opens the board beside it, or on a phone over its lower part.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, IconButton, SpoilersSwitch } from "../../shell/controls.tsx";
import { useKeys, usePrevious } from "../../shell/hooks.ts";
import { type MenuAction, useMenuGroup } from "../../shell/menu-entries.ts";
import { saveFile, usePage } from "../../shell/page.ts";
import type { Cursor, PanelProps } from "../cursor.ts";
import { actionFor } from "../keys.ts";
import { Contents, DashboardHeading } from "./contents.tsx";
import type { Visit } from "./game-chart.tsx";
import { LoadingNote, useGameCharts } from "./loading.tsx";
import { useKeptPlace } from "./place.ts";

const SCROLLING_KEYS = ["ArrowUp", "ArrowDown"];

/** `children` are the table and its controls. */
export function DashboardScreen({ cursor, children }: PanelProps & { children: ComponentChildren }) {
  const { link, say, hasPython } = usePage();
  const { model, view } = cursor;
  const loaded = useGameCharts(cursor, useFurthest(cursor));
  const { charts } = loaded;
  const hasTable = !model.totalsOnly;
  const isOpen = hasTable && link.query.board === "1";
  const { scroller, scrolled, hold } = useKeptPlace(isOpen);
  useOpeningFromPython(cursor);
  const save: MenuAction = {
    name: "save-report",
    label: say("save_report"),
    choose: () => saveFile(link, { do: "report" }),
  };
  const hide = { name: "hide-results", label: say("no_spoilers"), choose: () => link.choose({ spoilers: false }) };
  const entries = hasPython && !loaded.isTooEarly ? [save] : [];
  if (link.spoilers) entries.push(hide);
  useMenuGroup({ entries });

  const open: Visit = (seq, from) => {
    hold(from);
    cursor.pause();
    link.setQuery({ board: 1, seq: model.seqs[model.indexOf(seq)] }, isOpen ? "replace" : "push");
  };
  const visit = hasTable ? open : undefined;

  function close() {
    cursor.pause();
    link.setQuery({ board: undefined });
  }

  const node = useKeys((event) => {
    if (!isOpen || SCROLLING_KEYS.includes(event.key)) return false;
    const action = event.key === "Escape" ? close : actionFor(event, cursor, link, () => {});
    action?.();
    return Boolean(action);
  });
  const toBoard = () => link.setQuery({ panel: undefined, board: undefined }, "push");
  return (
    <div ref={node} class="pp-fits pp-with-board" data-open={isOpen}>
      <div ref={scroller} class="pp-charts-scroller" onScroll={scrolled}>
        <div class="pp-game-dashboard">
          <DashboardHeading name={view.name} charts={charts} visit={visit}>
            <Button name="to-board" class={isOpen ? undefined : "pp-primary"} onClick={toBoard}>
              {say("to_board")}
            </Button>
          </DashboardHeading>
          <div class="pp-bar pp-one-line pp-charts-note">
            {!link.spoilers && <SpoilersSwitch />}
            <LoadingNote loaded={loaded} />
          </div>
          {charts && <Contents charts={charts} seq={isOpen ? cursor.frame.scene.seq : undefined} visit={visit} />}
        </div>
      </div>
      {isOpen && (
        <section class="pp-side-board" aria-label={say("to_board")}>
          <div class="pp-bar pp-one-line">
            <strong class="pp-heading">{say("round", { n: Math.max(1, cursor.frame.facts.round) })}</strong>
            <Button name="whole-board" class="pp-quiet" onClick={toBoard}>{say("whole_board")}</Button>
            <IconButton name="close-board" icon="close" label={say("close")} onClick={close} />
          </div>
          {children}
        </section>
      )}
    </div>
  );
}

/** With no spoilers, a click on an early mark must not take away the charts of rounds that the reader has seen. */
function useFurthest({ frame, model }: Cursor) {
  const { spoilers } = usePage().link;
  const [seen, setSeen] = useState(0);
  const furthest = Math.max(seen, frame.scene.seq);
  useLayoutEffect(() => setSeen(spoilers ? 0 : furthest), [spoilers, furthest]);
  return spoilers ? model.last : model.indexOf(furthest);
}

/** Setting a widget's `seq` shows that moment, as it does on any board. */
function useOpeningFromPython({ index, model }: Cursor) {
  const { link } = usePage();
  const before = usePrevious({ index, model });
  useLayoutEffect(() => {
    const wasMoved = index !== before.index && model === before.model && !link.query.follow;
    if (wasMoved && link.host.kind === "notebook") link.setQuery({ board: 1 });
  }, [index]);
}
