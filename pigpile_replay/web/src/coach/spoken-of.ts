// Which move the coach's panel speaks of.
import type { Cursor } from "../board/cursor.ts";
import type { Link } from "../link/link.ts";
import type { GradedMove } from "../types.ts";
import { gradedBetween } from "./verdicts.tsx";

/** The frame in which a move is still to be made. */
export function indexBefore({ model }: Cursor, move: GradedMove) {
  return model.indexOf(move.seq) - 1;
}

/** Show the table as the move's player faced it. The address keeps which move that is, and what led to it. */
export function face(cursor: Cursor, link: Link, move: GradedMove, from: "key_moments" | "faults") {
  cursor.pause();
  link.setQuery({ seq: cursor.model.seqs[indexBefore(cursor, move)], faced: move.seq, from });
}

/** The move that the reader has asked about, while the table still stands just before it. */
export function facedMove(cursor: Cursor, { query }: Link) {
  const move = cursor.view.review?.moves.find(({ seq }) => String(seq) === query.faced);
  return move && indexBefore(cursor, move) === cursor.index ? move : undefined;
}

/** The values of the move that is due, if they were asked for here. A correction or another perspective has new scenes. */
export function valuesHere({ settings: { evaluated }, frame }: Cursor) {
  return evaluated?.scene === frame.scene ? evaluated.values : undefined;
}

/** The seat that is yet to move, if the panel speaks of that and not of the step that led here. */
export function seatAboutToMove(cursor: Cursor, link: Link) {
  return (valuesHere(cursor) ?? facedMove(cursor, link))?.seat;
}

export function coachedSeat(cursor: Cursor, link: Link) {
  return seatAboutToMove(cursor, link) ?? gradedBetween(cursor, cursor.stepStart, cursor.index).at(0)?.seat;
}

/** The moves to draw on the cards. */
export function coachedMoves(cursor: Cursor, link: Link) {
  const best = valuesHere(cursor)?.lines?.lines[0].move;
  return facedMove(cursor, link)?.compared ?? (best && [best]);
}
