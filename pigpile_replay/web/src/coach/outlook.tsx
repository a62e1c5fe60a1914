// Each player's chance of winning through the game, or their expected pigs through the round shown.
import { useMemo } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { Button, Picker } from "../shell/controls.tsx";
import { countUpTo } from "../shell/lists.ts";
import { usePage, useWidth } from "../shell/page.ts";
import type { ReviewView } from "../types.ts";

const [HEIGHT, TOP, FLOOR, LEFT, RIGHT] = [110, 8, 102, 38, 10];
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "4 4", "14 4"];

export function Outlook({ cursor, review }: PanelProps & { review: ReviewView }) {
  const { link, say } = usePage();
  const [track, width] = useWidth<HTMLDivElement>();
  const { model, frame } = cursor;
  const { players, colours } = model.game;
  const ofGame = link.query.graph !== "round";
  const round = ofGame ? 0 : frame.facts.round;
  const points = useMemo(() => review.outlook.filter((point) => ofGame || point[1] === round), [review, round]);
  const valueOf = ([, , pigs, wins]: typeof points[0], seat: number) => (ofGame ? wins : pigs)[seat];
  const spelled = (value: number, digits = 1) => ofGame ? `${Math.round(100 * value)}%` : value.toFixed(digits);
  const shown = points.slice(0, countUpTo(points.map(([seq]) => seq), model.seqs[cursor.horizon]));
  const x = (n: number) => LEFT + ((width - LEFT - RIGHT) * n) / Math.max(1, points.length - 1);
  const y = (value: number) => FLOOR - ((FLOOR - TOP) * value) / (ofGame ? 1 : 3);
  const line = (d: string, seat: number) => (
    <path key={seat} d={d} fill="none" stroke={colours[seat]} stroke-width={2} stroke-dasharray={DASHES[seat]} />
  );
  const turning = review.turning_points.filter(([index]) => shown.includes(review.outlook[index]));
  const plot = useMemo(() => (
    <g>
      {(ofGame ? [0, 0.5, 1] : [0, 1, 2, 3]).map((value) => (
        <g key={value}>
          <path class="pp-rule" d={`M${LEFT} ${y(value)}H${Math.max(LEFT, width - RIGHT)}`} />
          <text class="pp-soft" x={LEFT - 4} y={y(value) + 4} font-size={11} text-anchor="end">
            {spelled(value, 0)}
          </text>
        </g>
      ))}
      <path
        class="pp-rule"
        d={shown.map(([, round], n) => n && round !== shown[n - 1][1] ? `M${x(n)} ${TOP}V${FLOOR}` : "").join("")}
      />
      <g>
        {players.map((_, seat) =>
          line(
            shown.map((point, n) => `${n ? "L" : "M"}${x(n).toFixed(1)} ${y(valueOf(point, seat)).toFixed(1)}`).join(
              "",
            ),
            seat,
          )
        )}
      </g>
      <g>
        {turning.map(([index, seat]) => (
          <circle
            key={index}
            class="pp-turning-point"
            cx={x(shown.indexOf(review.outlook[index]))}
            cy={y(valueOf(review.outlook[index], seat))}
            r={ofGame ? 4 : 6}
          />
        ))}
      </g>
    </g>
  ), [points, shown.length, width]);
  function scrub(event: PointerEvent) {
    if (event.type === "pointerdown") track.current!.setPointerCapture(event.pointerId);
    if (!track.current!.hasPointerCapture(event.pointerId) || !points.length) return;
    const share = (event.clientX - track.current!.getBoundingClientRect().left - LEFT) / (width - LEFT - RIGHT);
    cursor.visitSeq(points[Math.round(Math.min(1, Math.max(0, share)) * (points.length - 1))][0]);
  }
  const now = countUpTo(points.map(([seq]) => seq), frame.scene.seq) - 1;
  const graphs = [["game", say("chances")], ["round", say("outlook", { n: frame.facts.round || 1 })]] as const;
  const [, title] = graphs[ofGame ? 0 : 1];
  return (
    <div class="pp-outlook" hidden={!review.outlook.length}>
      <Picker<string>
        name="graph"
        label={say("graph")}
        choices={[...graphs]}
        value={ofGame ? "game" : "round"}
        set={(graph) => link.setQuery({ graph })}
      />
      <div class="pp-track" ref={track} onPointerDown={scrub} onPointerMove={scrub}>
        <svg class="pp-plot" height={HEIGHT} role="img" aria-label={`${title}. ${say("outlook_how")}`}>{plot}</svg>
        <div class="pp-cursor" style={{ transform: `translateX(${x(Math.max(0, now))}px)` }} />
      </div>
      <div class="pp-legend">
        {players.map((name, seat) => (
          <span key={seat}>
            <svg width={28} height={8} aria-hidden="true">{line("M0 4h28", seat)}</svg>
            {name} {points[now] && spelled(valueOf(points[now], seat))}
          </span>
        ))}
      </div>
      <details>
        <summary>{say("turning_points", { n: turning.length })}</summary>
        <p class="pp-aside">{say("outlook_how")}</p>
        {turning.map(([index, seat], n) => {
          const [from, to] = [index - 1, index].map((one) => review.outlook[one][2][seat].toFixed(1));
          return (
            <Button
              key={index}
              name={`turning-${n}`}
              class="pp-entry"
              onClick={() => cursor.visitSeq(review.outlook[index][0])}
            >
              {say("turning_point", { name: players[seat], from, to })}
            </Button>
          );
        })}
      </details>
    </div>
  );
}
