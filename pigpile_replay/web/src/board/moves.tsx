// The move list. Only the round in view is spelled out, so a hundred rounds cost no more than one.
import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { FaultMarks } from "../coach/verdicts.tsx";
import { Button } from "../shell/controls.tsx";
import { useWidth } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { Cursor, PanelProps } from "./cursor.ts";
import { Highlights } from "./highlights.tsx";
import { noteText } from "./notes.tsx";

const NEAR = 12; // rows on either side of the current one, which fill the panel

export function MovesPanel({ cursor }: PanelProps) {
  const { link, say } = usePage();
  // A notebook draws the list before it is in the page, and a phone while it is hidden. Then it has no width.
  const [list, width] = useWidth<HTMLDivElement>();
  const marker = useRef<HTMLDivElement>(null);
  const { model, horizon, view } = cursor;
  const showsHighlights = link.query.panel === "highlights";
  // The highlights unfold in place of a round, so that the list does not scroll away from them.
  const open = showsHighlights ? undefined : Math.max(1, cursor.frame.facts.round);
  const current = Math.min(model.stopFor(cursor.index), horizon);
  // All of a round's rows would take longer to lay out than the table, so those out of view wait for a pause.
  const [settled, setSettled] = useState(open);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(open), 150);
    return () => clearTimeout(timer);
  }, [open]);
  const around = settled === open ? undefined : current;
  function unfold(start: number) {
    if (showsHighlights) link.setQuery({ panel: "moves" });
    cursor.visit(start);
  }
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
            onClick={() => unfold(start)}
          >
            {say("round", { n })}
          </Button>
          {n === open && rowsOf(cursor, n, around)}
        </Fragment>
      );
    }), [model, open, around, horizon, link.lang, view.review]);
  // A step within a round moves the marker, which has a layer of its own, so no row is painted again.
  useLayoutEffect(() => {
    const row = list.current!.querySelector<HTMLElement>(`[data-name="move-${current}"]`);
    const panel = list.current!.parentElement!;
    row?.setAttribute("aria-current", "step");
    const top = row?.offsetTop ?? 0;
    const height = row?.offsetHeight ?? 0;
    if (row) keepInView(row, panel);
    if (showsHighlights) panel.scrollTop = 0;
    Object.assign(marker.current!.style, { transform: `translateY(${top}px)`, height: `${height}px` });
    return () => row?.removeAttribute("aria-current");
  }, [rounds, current, width]);
  return (
    <div ref={list}>
      <Highlights cursor={cursor} isOpen={showsHighlights} />
      {rounds}
      <div ref={marker} class="pp-move-marker" />
    </div>
  );
}

/** Not scrollIntoView, which would move the notebook too. The list rests while the row is well inside it. */
function keepInView(row: HTMLElement, panel: HTMLElement) {
  const top = row.offsetTop - panel.scrollTop;
  const room = panel.clientHeight - row.offsetHeight;
  if (top < room * 0.15 || top > room * 0.85) panel.scrollTop = row.offsetTop - room * 0.3;
}

/** All of them, or those near the index `around`. */
function rowsOf(cursor: Cursor, round: number, around?: number) {
  const { model, horizon } = cursor;
  let turn = 0;
  const stops = model.stops.filter((stop) =>
    model.frames[stop].facts.round === round && model.turnStart(stop) <= horizon
  );
  const middle = stops.findIndex((stop) => stop >= (around ?? 0));
  return stops.map(
    (stop, place) => {
      const start = model.turnStart(stop);
      const end = Math.min(stop, horizon);
      const { seat, kind } = model.frames[stop].scene;
      if (seat != null) turn++;
      const isFar = around !== undefined && Math.abs(place - middle) > NEAR;
      if (isFar) return null;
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
          <span class="pp-aside">{seat == null ? "" : turn}</span>
          <span>
            {cursor.turnCaption(end)}
            {cursor.view.review && <FaultMarks cursor={cursor} start={start} end={end} />}
            {notes.map((note, n) => <span key={n} class="pp-note">{noteText(note)}</span>)}
          </span>
        </button>
      );
    },
  );
}
