// The move list. Only the round in view is spelled out, so a hundred rounds cost no more than one.
import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FaultMarks } from "../review/verdicts.tsx";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Cursor, PanelProps } from "./cursor.ts";
import { noteText } from "./notes.tsx";

export function MovesPanel({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const list = useRef<HTMLDivElement>(null);
  const { model, horizon, view } = cursor;
  const open = Math.max(1, cursor.frame.facts.round);
  const rounds = useMemo(() =>
    model.marks.round.filter((start) => model.turnStart(start) <= horizon).map((start) => {
      const n = model.frames[start].facts.round;
      return (
        <Fragment key={n}>
          <Button
            name={`round-${n}`}
            class="pp-round"
            aria-expanded={n === open}
            tabIndex={-1}
            onClick={() => cursor.visit(start)}
          >
            {say("round", { n })}
          </Button>
          {n === open && rowsOf(cursor, n)}
        </Fragment>
      );
    }), [model, open, horizon, link.lang, view.review]);
  const current = Math.min(model.stopFor(cursor.index), horizon);
  // A step within a round changes one attribute, and no row is drawn again.
  useLayoutEffect(() => {
    const row = list.current!.querySelector<HTMLElement>(`[data-name="move-${current}"]`);
    const panel = list.current!.parentElement!;
    row?.setAttribute("aria-current", "step");
    if (row) keepInView(row, panel);
    return () => row?.removeAttribute("aria-current");
  }, [rounds, current]);
  return <div ref={list}>{rounds}</div>;
}

/** Not scrollIntoView, which would move the notebook too. The list rests while the row is well inside it. */
function keepInView(row: HTMLElement, panel: HTMLElement) {
  const [top, room] = [row.offsetTop - panel.scrollTop, panel.clientHeight - row.offsetHeight];
  if (top < room * 0.15 || top > room * 0.85) panel.scrollTop = row.offsetTop - room * 0.3;
}

function rowsOf(cursor: Cursor, round: number) {
  const { model, horizon } = cursor;
  let turn = 0;
  return model.stops.filter((stop) => model.frames[stop].facts.round === round && model.turnStart(stop) <= horizon).map(
    (stop) => {
      const [start, end] = [model.turnStart(stop), Math.min(stop, horizon)];
      const { seat, kind } = model.frames[stop].scene;
      const notes = model.notes.filter((note) => note.index >= start && note.index <= end);
      // The arrow keys walk the list, so its rows stay out of the tab order.
      return (
        <button
          type="button"
          key={stop}
          data-name={`move-${end}`}
          class={`pp-move pp-${kind}`}
          style={{ borderLeftColor: seat == null ? "transparent" : model.game.colours[seat] }}
          tabIndex={-1}
          onClick={() => cursor.visit(end)}
        >
          <span class="pp-aside">{seat == null ? "" : ++turn}</span>
          <span>
            {cursor.caption(end, true)}
            {cursor.view.review && <FaultMarks cursor={cursor} start={start} end={end} />}
            {notes.map((note, n) => <span key={n} class="pp-note">{noteText(note)}</span>)}
          </span>
        </button>
      );
    },
  );
}
