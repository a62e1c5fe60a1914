// The coach's verdicts as small tags.
import type { Cursor } from "../board/cursor.ts";
import { usePage } from "../shell/page.ts";
import type { GradedMove } from "../types.ts";

const SIGNS = { best: "★", fine: "✓", slip: "?", blunder: "??" };

/** Those made from the frame `start` to the frame `end`. */
export function gradedBetween({ view, model }: Cursor, start: number, end: number) {
  return (view.review?.moves ?? []).filter(({ seq }) => seq >= model.seqs[start] && seq <= model.seqs[end]);
}

export function isFault({ verdict }: GradedMove) {
  return verdict === "slip" || verdict === "blunder";
}

export function VerdictTag({ move: { verdict } }: { move: GradedMove }) {
  return <span class={`pp-verdict-tag pp-${verdict}`}>{SIGNS[verdict]} {usePage().say(`verdict_${verdict}`)}</span>;
}

export function FaultMarks({ cursor, start, end }: { cursor: Cursor; start: number; end: number }) {
  return (
    <>{gradedBetween(cursor, start, end).filter(isFault).map((move) => <VerdictTag key={move.seq} move={move} />)}</>
  );
}
