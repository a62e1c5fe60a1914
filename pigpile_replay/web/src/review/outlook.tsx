// Each player's expected pigs through the round shown.
import { useMemo } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { countUpTo } from "../frames.ts";
import { Button } from "../shell/controls.tsx";
import { usePage, useWidth } from "../shell/page.ts";
import type { ReviewView } from "../types.ts";

const [HEIGHT, TOP, FLOOR, LEFT, RIGHT] = [110, 8, 102, 20, 10];
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "4 4", "14 4"];

export function Outlook({ cursor, review }: PanelProps & { review: ReviewView }) {
  const { say } = usePage();
  const [track, width] = useWidth<HTMLDivElement>();
  const { model, frame } = cursor;
  const { players, colours } = model.game;
  const points = useMemo(() => review.outlook.filter(([, round]) => round === frame.facts.round), [
    review,
    frame.facts.round,
  ]);
  const shown = points.slice(0, countUpTo(points.map(([seq]) => seq), model.seqs[cursor.horizon]));
  const x = (n: number) => LEFT + ((width - LEFT - RIGHT) * n) / Math.max(1, points.length - 1);
  const y = (pigs: number) => FLOOR - ((FLOOR - TOP) * pigs) / 3;
  const line = (d: string, seat: number) => (
    <path key={seat} d={d} fill="none" stroke={colours[seat]} stroke-width={2} stroke-dasharray={DASHES[seat]} />
  );
  const turning = review.turning_points.filter(([index]) => shown.includes(review.outlook[index]));
  const plot = useMemo(() => (
    <g>
      {[0, 1, 2, 3].map((pigs) => (
        <g key={pigs}>
          <path class="pp-rule" d={`M${LEFT} ${y(pigs)}H${Math.max(LEFT, width - RIGHT)}`} />
          <text class="pp-soft" x={6} y={y(pigs) + 4} font-size={12}>{pigs}</text>
        </g>
      ))}
      <g>
        {players.map((_, seat) =>
          line(
            shown.map(([, , pigs], n) => `${n ? "L" : "M"}${x(n).toFixed(1)} ${y(pigs[seat]).toFixed(1)}`).join(""),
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
            cy={y(review.outlook[index][2][seat])}
            r={6}
          />
        ))}
      </g>
    </g>
  ), [points, shown.length, width]);
  function scrub(event: PointerEvent) {
    if (event.type === "pointerdown") track.current!.setPointerCapture(event.pointerId);
    if (!track.current!.hasPointerCapture(event.pointerId)) return;
    const share = (event.clientX - track.current!.getBoundingClientRect().left - LEFT) / (width - LEFT - RIGHT);
    cursor.visitSeq(points[Math.round(Math.min(1, Math.max(0, share)) * (points.length - 1))][0]);
  }
  const now = countUpTo(points.map(([seq]) => seq), frame.scene.seq) - 1;
  const title = say("outlook", { n: frame.facts.round });
  return (
    <div class="pp-outlook" hidden={!points.length}>
      <h3 title={say("outlook_how")}>{title}</h3>
      <div class="pp-track" ref={track} onPointerDown={scrub} onPointerMove={scrub}>
        <svg class="pp-plot" height={HEIGHT} role="img" aria-label={`${title}. ${say("outlook_how")}`}>{plot}</svg>
        <div class="pp-cursor" style={{ transform: `translateX(${x(Math.max(0, now))}px)` }} />
      </div>
      <div class="pp-legend">
        {players.map((name, seat) => (
          <span key={seat}>
            <svg width={28} height={8} aria-hidden="true">{line("M0 4h28", seat)}</svg>
            {name} {points[now]?.[2][seat].toFixed(1)}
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
