// The pile's size through the whole game, to click and drag along.
import { useMemo, useState } from "preact/hooks";
import type { Say } from "../language/words.ts";
import { useWidth } from "../shell/hooks.ts";
import { countUpTo } from "../shell/lists.ts";
import { usePage } from "../shell/page.ts";
import { clamp } from "../table/geometry.ts";
import type { Opening, PanelProps } from "./cursor.ts";
import type { GameModel } from "./model.ts";

const HEIGHT = 52;
const TOP = 15;
const FLOOR = 42;
const SIDE = 8;

/** Each kind of mark has a shape of its own. */
export const SHAPES: Record<string, string> = {
  pickup: "m-3.5-3h7l-3.5 6z",
  wash: "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  out: "m0-4.5 4 4.5-4 4.5-4-4.5z",
  note: "m-3.5-3.5h7v7h-7z",
  declared: "m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z",
};

export function Timeline({ cursor }: PanelProps<Opening>) {
  const { link, say } = usePage();
  const [track, width] = useWidth<HTMLDivElement>();
  const [hovered, setHovered] = useState<number>();
  const { model, index, horizon } = cursor;
  const x = (n: number) => SIDE + ((width - 2 * SIDE) * n) / Math.max(1, model.last);
  const snapped = (n: number) => cursor.settings.byTurn ? model.stopFor(n) : n;
  const plot = useMemo(() => width > 0 && drawPlot(model, horizon, width, x, say), [model, horizon, width, link.lang]);
  function point(event: PointerEvent) {
    const share = (event.clientX - track.current!.getBoundingClientRect().left - SIDE) / (width - 2 * SIDE);
    const under = snapped(Math.round(clamp(0, share, 1) * model.last));
    if (event.type === "pointerdown") track.current!.setPointerCapture(event.pointerId);
    if (track.current!.hasPointerCapture(event.pointerId)) cursor.visit(under);
    setHovered(event.pointerType === "touch" ? undefined : under);
  }
  const tip = hovered !== undefined && hovered <= horizon && model.frames[hovered];
  return (
    <div
      class="pp-timeline pp-track"
      ref={track}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={() => setHovered(undefined)}
    >
      <svg class="pp-plot" height={HEIGHT} role="img" aria-label={say("timeline")}>{plot}</svg>
      <div class="pp-cursor" style={{ transform: `translateX(${x(index)}px)` }} />
      <input
        type="range"
        min={0}
        max={model.last}
        value={index}
        data-name="slider"
        aria-label={say("slider")}
        aria-valuetext={cursor.caption(index)}
        onInput={(event) => cursor.visit(snapped(event.currentTarget.valueAsNumber))}
      />
      {tip && (
        <div class="pp-tip" style={{ left: `${x(hovered)}px`, translate: `${-100 * x(hovered) / width}%` }}>
          <strong>{say("moment", { round: tip.facts.round, n: tip.zones.pile?.length ?? 0 })}</strong>
          <div>{cursor.caption(hovered)}</div>
        </div>
      )}
    </div>
  );
}

function drawPlot(model: GameModel, horizon: number, width: number, x: (index: number) => number, say: Say) {
  const sizes = model.frames.slice(0, horizon + 1).map((frame) => frame.zones.pile?.length ?? 0);
  const tallest = sizes.reduce((most, size) => Math.max(most, size), 8);
  const y = (size: number) => Math.round(FLOOR - ((FLOOR - TOP) * size) / tallest);
  const columns = new Map<number, number>(); // the tallest pile in each column of pixels
  for (const [n, size] of sizes.entries()) {
    const column = Math.round(x(n));
    columns.set(column, Math.max(size, columns.get(column) ?? 0));
  }
  const outline = [...columns].map(([left, size]) => `H${left}V${y(size)}`).join("");
  /** The marks that may be shown, thinned out so that they stay apart. */
  const spaced = (indexes: number[], gap: number) => {
    const kept: number[] = [];
    for (const n of indexes.slice(0, countUpTo(indexes, horizon))) {
      const last = kept.at(-1);
      if (last === undefined || x(n) - x(last) >= gap) kept.push(n);
    }
    return kept;
  };
  const marks = Object.entries(SHAPES).map(([mark, shape]) => {
    const onPile = mark === "pickup" || mark === "wash";
    const d = spaced(model.marks[mark], onPile ? 9 : 8).map((n) => {
      const top = onPile ? y(sizes[n - 1]) - 1 : FLOOR + 5;
      return `M${x(n).toFixed(1)} ${top}${shape}`;
    });
    return <path key={mark} class={`pp-mark-${mark}`} d={d.join("")} />;
  });
  const roomy = width / model.marks.round.length > 70;
  const rounds = spaced(model.marks.round, 34).map((n) => {
    const left = x(model.turnStart(n));
    return (
      <g key={n}>
        <path class="pp-rule" d={`M${left} 2V${FLOOR}`} />
        {left < width - 30 && (
          <text class="pp-soft" x={left + 4} y={10} font-size={11}>
            {say(roomy ? "round" : "round_short", { n: model.frames[n].facts.round })}
          </text>
        )}
      </g>
    );
  });
  return (
    <g>
      {rounds}
      <path class="pp-area" d={`M${SIDE} ${FLOOR}${outline}V${FLOOR}z`} />
      {marks}
    </g>
  );
}
