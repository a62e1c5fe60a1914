// Each player's chance of winning through the game, or their expected pigs through the round shown.
import { useMemo } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { Button, Picker } from "../shell/controls.tsx";
import { useWidth } from "../shell/hooks.ts";
import { countUpTo } from "../shell/lists.ts";
import { usePage } from "../shell/page.ts";
import { clamp } from "../table/geometry.ts";
import type { ReviewView } from "../types.ts";

const HEIGHT = 110;
const TOP = 8;
const FLOOR = 102;
const LEFT = 38;
const RIGHT = 10;
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "4 4", "14 4"];

interface Point {
  seq: number;
  round: number;
  /** Both by seat. */
  pigs: number[];
  wins: number[];
}

interface Graph {
  name: "game" | "round";
  /** The heights of its rules. The last is the top. */
  ticks: number[];
  ringRadius: number;
  valuesOf: (point: Point) => number[];
  spell: (value: number, digits: number) => string;
}

const OF_GAME: Graph = {
  name: "game",
  ticks: [0, 0.5, 1],
  ringRadius: 4,
  valuesOf: (point) => point.wins,
  spell: (value) => `${Math.round(100 * value)}%`,
};
const OF_ROUND: Graph = {
  name: "round",
  ticks: [0, 1, 2, 3],
  ringRadius: 6,
  valuesOf: (point) => point.pigs,
  spell: (value, digits) => value.toFixed(digits),
};

interface TurningPoint {
  before: Point;
  point: Point;
  seat: number;
}

export function Outlook({ cursor, review }: PanelProps & { review: ReviewView }) {
  const { link, say } = usePage();
  const [track, width] = useWidth<HTMLDivElement>();
  const { model, frame } = cursor;
  const { players, colours } = model.game;
  const graph = link.query.graph === "round" ? OF_ROUND : OF_GAME;
  const onlyRound = graph === OF_ROUND ? frame.facts.round : undefined;
  const all = useMemo(() => review.outlook.map(([seq, round, pigs, wins]) => ({ seq, round, pigs, wins })), [review]);
  const points = useMemo(() => all.filter(({ round }) => onlyRound === undefined || round === onlyRound), [
    all,
    onlyRound,
  ]);
  const seqs = points.map(({ seq }) => seq);
  const shown = points.slice(0, countUpTo(seqs, model.seqs[cursor.horizon]));
  const turning = review.turning_points
    .map(([index, seat]) => ({ before: all[index - 1], point: all[index], seat }))
    .filter(({ point }) => shown.includes(point));
  const plotWidth = width - LEFT - RIGHT;
  const x = (n: number) => LEFT + (plotWidth * n) / Math.max(1, points.length - 1);
  const plot = useMemo(
    () => <Plot graph={graph} shown={shown} turning={turning} colours={colours} width={width} x={x} />,
    [points, shown.length, width],
  );
  function scrub(event: PointerEvent) {
    if (event.type === "pointerdown") track.current!.setPointerCapture(event.pointerId);
    if (!track.current!.hasPointerCapture(event.pointerId) || !points.length) return;
    const share = (event.clientX - track.current!.getBoundingClientRect().left - LEFT) / plotWidth;
    cursor.visitSeq(seqs[Math.round(clamp(0, share, 1) * (seqs.length - 1))]);
  }
  const now = countUpTo(seqs, frame.scene.seq) - 1;
  const titles = { game: say("chances"), round: say("outlook", { n: frame.facts.round || 1 }) };
  return (
    <div class="pp-outlook" hidden={!all.length}>
      <Picker<string>
        name="graph"
        label={say("graph")}
        choices={Object.entries(titles)}
        value={graph.name}
        set={(graph) => link.setQuery({ graph })}
      />
      <div class="pp-track" ref={track} onPointerDown={scrub} onPointerMove={scrub}>
        <svg class="pp-plot" height={HEIGHT} role="img" aria-label={`${titles[graph.name]}. ${say("outlook_how")}`}>
          {plot}
        </svg>
        <div class="pp-cursor" style={{ transform: `translateX(${x(Math.max(0, now))}px)` }} />
      </div>
      <div class="pp-legend">
        {players.map((name, seat) => (
          <span key={seat}>
            <svg width={28} height={8} aria-hidden="true">
              <SeatLine d="M0 4h28" seat={seat} colours={colours} />
            </svg>
            {name} {points[now] && graph.spell(graph.valuesOf(points[now])[seat], 1)}
          </span>
        ))}
      </div>
      <details>
        <summary>{say("turning_points", { n: turning.length })}</summary>
        <p class="pp-aside">{say("outlook_how")}</p>
        {turning.map(({ before, point, seat }, n) => (
          <Button
            key={point.seq}
            name={`turning-${n}`}
            class="pp-entry"
            onClick={() => cursor.visitSeq(point.seq)}
          >
            {say("turning_point", {
              name: players[seat],
              from: before.pigs[seat].toFixed(1),
              to: point.pigs[seat].toFixed(1),
            })}
          </Button>
        ))}
      </details>
    </div>
  );
}

interface PlotProps {
  graph: Graph;
  shown: Point[];
  turning: TurningPoint[];
  colours: string[];
  width: number;
  /** Where the nth point is. */
  x: (n: number) => number;
}

function Plot({ graph, shown, turning, colours, width, x }: PlotProps) {
  const y = (value: number) => FLOOR - ((FLOOR - TOP) * value) / graph.ticks.at(-1)!;
  const heightOf = (point: Point, seat: number) => y(graph.valuesOf(point)[seat]);
  const startsRound = (n: number) => n > 0 && shown[n].round !== shown[n - 1].round;
  const roundRules = [...shown.keys()].filter(startsRound).map((n) => `M${x(n)} ${TOP}V${FLOOR}`);
  function pathOf(seat: number) {
    const corners = shown.map((point, n) => `${x(n).toFixed(1)} ${heightOf(point, seat).toFixed(1)}`);
    return corners.length ? `M${corners.join("L")}` : "";
  }
  return (
    <g>
      {graph.ticks.map((value) => (
        <g key={value}>
          <path class="pp-rule" d={`M${LEFT} ${y(value)}H${Math.max(LEFT, width - RIGHT)}`} />
          <text class="pp-soft" x={LEFT - 4} y={y(value) + 4} font-size={11} text-anchor="end">
            {graph.spell(value, 0)}
          </text>
        </g>
      ))}
      <path class="pp-rule" d={roundRules.join("")} />
      <g>{colours.map((_, seat) => <SeatLine key={seat} d={pathOf(seat)} seat={seat} colours={colours} />)}</g>
      <g>
        {turning.map(({ point, seat }) => (
          <circle
            key={point.seq}
            class="pp-turning-point"
            cx={x(shown.indexOf(point))}
            cy={heightOf(point, seat)}
            r={graph.ringRadius}
          />
        ))}
      </g>
    </g>
  );
}

function SeatLine({ d, seat, colours }: { d: string; seat: number; colours: string[] }) {
  return <path d={d} fill="none" stroke={colours[seat]} stroke-width={2} stroke-dasharray={DASHES[seat]} />;
}
