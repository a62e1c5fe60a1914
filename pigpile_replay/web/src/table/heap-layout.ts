// Where the things in the middle go.
import { below, type Box, centred, clamp, RATIO } from "./geometry.ts";

/** The pile's width in card widths, with its top three fanned out. */
export const PILE_SPAN = 2.3;
const CAPTION = 15;
const BADGE = 18;
const SIDE = 56; // the least width that holds a caption

export interface Heap {
  /** The picture with its caption. */
  cell: Box;
  art: Box;
  captioned: boolean;
  /** There is room for another line under the caption. */
  spare: boolean;
}

function heap(room: Box, { w, h, captioned }: { w: number; h: number; captioned: boolean }): Heap {
  const cell = centred(room, room.w, h + (captioned ? CAPTION : 0));
  return { cell, art: centred({ ...cell, h }, w, h), captioned, spare: captioned && room.h - cell.h >= 22 };
}

/** In one row, or with two at each side of the pile if that makes the pile clearly larger. */
export function layOutHeaps(whole: Box, { badged }: { badged: boolean }) {
  const room = badged ? below(whole, BADGE) : whole;
  const captioned = room.h >= 66;
  const height = room.h - (captioned ? CAPTION : 0) - clamp(4, room.h * 0.12, 26);
  /** The width of the pile's cards, with so many other heaps in its row. */
  const cardBeside = (others: number) => Math.min(height / RATIO, (room.w - others * SIDE - 6) / PILE_SPAN, 96);
  const tall = room.h >= 116 && cardBeside(2) > cardBeside(4) * 1.25;
  const others = tall ? 2 : 4;
  const card = cardBeside(others);
  const pileWidth = card * PILE_SPAN + clamp(6, (room.w - card * PILE_SPAN - others * 64) / 2, 50);
  const w = Math.min((room.w - pileWidth) / others, 120);
  const tallest = tall ? room.h / 2 - CAPTION - 3 : Math.min(height, Math.max(card * 1.05, 44));
  const size = Math.min(w - 8, tallest, 84);
  const pile = centred(room, pileWidth, room.h);
  const side = (column: number, row: number) => {
    const out = tall ? 0 : 1 - row;
    const x = column ? pile.x + pile.w + out * w : pile.x - (out + 1) * w;
    const h = tall ? Math.min(room.h / 2, size + CAPTION + 14) : room.h;
    const y = tall ? room.y + room.h / 2 + (row - 1) * h : room.y;
    return heap({ x, y, w, h }, { w: size, h: size, captioned });
  };
  return {
    badge: { ...whole, h: BADGE - 2 },
    heaps: {
      direction: side(0, 0),
      draw: side(0, 1),
      pile: heap(pile, { w: card * PILE_SPAN, h: card * RATIO, captioned }),
      washed: side(1, 1),
      pen: side(1, 0),
    },
  };
}
