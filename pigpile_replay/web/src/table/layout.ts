// Where seats and heaps go. It depends on the width and the names alone, so nothing jumps while scrubbing.
import { wrap } from "./text.ts";

export const NAME = { size: 14, weight: 700, line: 17 };
const [GAP, PAD, HAND_HEIGHT, MIDDLE_HEIGHT] = [10, 9, 74, 124];

/**
 * Seats as [row, column, columns in that row], clockwise from the bottom. The heaps lie under row 0.
 */
const RINGS: Record<string, number[][]> = {
  3: [[1, 0, 1], [0, 0, 2], [0, 1, 2]],
  4: [[1, 0, 2], [0, 0, 2], [0, 1, 2], [1, 1, 2]],
  5: [[1, 0, 2], [0, 0, 3], [0, 1, 3], [0, 2, 3], [1, 1, 2]],
  6: [[1, 1, 3], [1, 0, 3], [0, 0, 3], [0, 1, 3], [0, 2, 3], [1, 2, 3]],
  narrow5: [[2, 0, 1], [1, 0, 2], [0, 0, 2], [0, 1, 2], [1, 1, 2]],
  narrow6: [[2, 0, 2], [1, 0, 2], [0, 0, 2], [0, 1, 2], [1, 1, 2], [2, 1, 2]],
};

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}
export type Layout = ReturnType<typeof layOut>;

export function layOut(players: string[], width: number, bottom: number) {
  const size = players.length;
  const ring = (width < 560 && RINGS[`narrow${size}`]) || RINGS[size];
  const columns = Math.max(...ring.map((place) => place[2]));
  const margin = width < 480 ? 4 : GAP;
  const w = Math.min(400, (width - margin * (columns + 1)) / columns);
  const names = players.map((name) => wrap(name, w - 2 * PAD - 58, NAME.size, NAME.weight));
  const head = PAD + NAME.line * Math.max(...names.map((lines) => lines.length));
  const inside = seatInside(w, head);
  const rowY = (row: number) => margin + row * (inside.h + margin) + (row ? MIDDLE_HEIGHT : 0);
  const seats = players.map((_, seat) => {
    const [row, column, inRow] = ring[(seat - bottom + size) % size];
    const gap = (width - inRow * w) / (inRow + 1);
    const box = { x: gap + column * (w + gap), y: rowY(row), w, h: inside.h };
    const within = (part: Box) => ({ ...part, x: box.x + part.x, y: box.y + part.y });
    return {
      box,
      name: names[seat],
      slots: within(inside.slots),
      hand: within(inside.hand),
      status: within(inside.status),
    };
  });
  const height = Math.max(...seats.map(({ box }) => box.y + box.h)) + margin;
  return { width, height, seats, sideBySide: inside.sideBySide, ...heaps(width, margin * 1.5 + inside.h) };
}

function seatInside(w: number, head: number) {
  const inner = w - 2 * PAD;
  if (inner >= 300) {
    const y = head + 25;
    return {
      sideBySide: true,
      h: y + HAND_HEIGHT + PAD - 2,
      status: { x: PAD, y: head + 2, w: inner, h: 18 },
      slots: { x: PAD, y, w: 108, h: HAND_HEIGHT },
      hand: { x: PAD + 120, y, w: inner - 120, h: HAND_HEIGHT },
    };
  }
  const slots = { x: PAD, y: head + 4, w: Math.min(96, inner * 0.5), h: 58 };
  return {
    sideBySide: false,
    h: head + 64 + HAND_HEIGHT + PAD - 2,
    status: { x: PAD + slots.w + 6, y: head + 4, w: inner - slots.w - 6, h: 56 },
    slots,
    hand: { x: PAD, y: head + 64, w: inner, h: HAND_HEIGHT },
  };
}

function heaps(width: number, y: number) {
  const span = Math.min(width - 8, 640);
  const tight = span < 480;
  const at = (share: number, w: number, h: number) => {
    return { x: (width - span) / 2 + span * share - w / 2, y: y + 54 - h / 2, w, h };
  };
  const [w, h] = tight ? [36, 50] : [45, 63];
  return {
    tight,
    middle: { x: (width - span) / 2, y, w: span, h: MIDDLE_HEIGHT },
    compass: at(0.1, span * 0.2 - 4, 44),
    draw: at(0.28, w, h),
    pile: tight ? at(0.515, 88, 58) : at(0.51, Math.min(136, span * 0.25), 84),
    wash: at(0.745, w, h),
    pen: at(0.91, span * 0.16, 44),
  };
}
