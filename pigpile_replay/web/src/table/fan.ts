// Spreading a hand over a box, in rows of cards that may overlap.
import { type Box, CORNER, RATIO, TOUCH } from "./geometry.ts";

const GAP = 3;
const WIDEST = 60;
const OVERLAP_FROM = 38;

export interface Fan {
  w: number;
  rows: number;
  columns: number;
  /** From one card to the next, and from one row to the next. */
  across: number;
  down: number;
}

function spread(count: number, box: Box, rows: number, width: (columns: number) => number): Fan {
  const columns = Math.max(1, Math.ceil(count / rows));
  const w = Math.min(WIDEST, width(columns));
  const across = columns > 1 ? Math.min(w + GAP, (box.w - w) / (columns - 1)) : w + GAP;
  const down = rows > 1 ? Math.min(w * RATIO + GAP, (box.h - w * RATIO) / (rows - 1)) : w * RATIO;
  return { w, rows, columns, across, down };
}

/** Another row has to give clearly larger cards. */
function best(fans: Fan[]) {
  return fans.reduce((one, other) => (other.w > one.w * 1.12 ? other : one));
}

/** The largest cards that leave every figure showing. */
export function fan(count: number, box: Box) {
  return best([1, 2, 3].map((rows) =>
    spread(count, box, rows, (columns) =>
      Math.min(
        Math.max(OVERLAP_FROM, (box.w + GAP) / columns - GAP),
        box.w / (1 + (columns - 1) * CORNER),
        box.h / (RATIO + rows - 1),
      ))
  ));
}

/** A fan in which a finger fits on every card, if there is one. */
export function touchFan(count: number, box: Box) {
  const fans = [1, 2, 3].map((rows) =>
    spread(count, box, rows, (columns) =>
      Math.min(
        Math.max(Math.min(TOUCH, box.w / columns), (box.w + GAP) / columns - GAP),
        box.h / (RATIO + rows - 1),
      ))
  ).filter(({ w }) => w >= TOUCH);
  return fans.length ? best(fans) : undefined;
}

/** Backs have no figure to show, so any number fit in one row. */
export function backsFan(count: number, box: Box): Fan {
  const one = spread(count, box, 1, () => Math.min(box.h / RATIO, box.w / 2.5, 44));
  return { ...one, across: Math.min(one.across, one.w * 0.45) };
}

/** The top left corner of the nth card. */
export function placeIn({ w, rows, columns, across, down }: Fan, box: Box, n: number) {
  return {
    x: box.x + (box.w - w - (columns - 1) * across) / 2 + (n % columns) * across,
    y: box.y + (box.h - w * RATIO - (rows - 1) * down) / 2 + Math.floor(n / columns) * down,
  };
}
