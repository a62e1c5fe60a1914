// Where the name, the words and the cards go within one seat.
import { fan, touchFan } from "./fan.ts";
import { below, beside, type Box, centred, clamp, CORNER, inset, LEGIBLE, RATIO, TOUCH } from "./geometry.ts";

export const LINE = 16;
const GAP = 3;
/** The height of a face-up card on its Slop card, in card widths. */
const PAIR = RATIO + CORNER;

/** The three places for table cards. Each pair of numbers is an offset across and down. */
export interface Slots {
  x: number;
  y: number;
  w: number;
  next: [number, number];
  faceUp: [number, number];
}

export interface SeatLayout {
  box: Box;
  plate?: Box;
  /** Lines for the seat's state in words. */
  lines: Box[];
  /** All the room for cards. */
  cards: Box;
  /** Without them, the table cards are counted with the hand. */
  slots?: Slots;
  hand: Box;
  /** The hand is one counted stack. */
  counted?: boolean;
}

function inRow(box: Box, w: number, drop = w * CORNER): Slots {
  return { x: box.x, y: box.y + (box.h - w * RATIO - drop) / 2, w, next: [w + GAP, 0], faceUp: [0, drop] };
}

function sideBySide(cards: Box, w: number, drop?: number) {
  return { slots: inRow(cards, w, drop), hand: beside(cards, 3 * (w + GAP) + Math.min(w / 4, cards.w / 40)) };
}

function oneAboveOther(cards: Box) {
  const w = Math.min((cards.w - 2 * GAP) / 3, Math.max(LEGIBLE, (cards.h * 0.46) / PAIR), 44);
  const top = centred({ ...cards, h: w * PAIR }, 3 * w + 2 * GAP, w * PAIR);
  return { slots: inRow(top, w), hand: below(cards, top.h + GAP) };
}

/** The width of the smallest card, with this many different ones in the hand. */
export function smallestCard({ slots, hand }: Pick<SeatLayout, "slots" | "hand">, different: number) {
  return Math.min(slots?.w ?? 0, fan(different, hand).w);
}

function insideOf(box: Box) {
  if (box.w > 400) return inset(box, 8, box.h > 110 ? 5 : 4);
  const isMiddling = box.w > 200 && box.w < 330;
  return inset(box, isMiddling ? 6 : 4, 4);
}

function linesUnderPlate(box: Box, { scored }: { scored: boolean }) {
  if (scored) return box.w < 250 ? 2 : 1;
  return box.h >= 112 ? 1 : 0;
}

/** A seat with every card showing. A scored round needs more lines, and takes them from the cards. */
export function openSeat(box: Box, { scored = false } = {}): SeatLayout {
  const inner = insideOf(box);
  const wide = box.w >= 330;
  const head = box.h < 100 ? 18 : 22;
  const plateWidth = wide ? Math.min(230, inner.w * 0.42) : inner.w;
  const plate = box.h < 66 ? undefined : { ...inner, w: plateWidth, h: head };
  const count = wide || !plate ? 0 : linesUnderPlate(box, { scored });
  const lines = wide && plate
    ? [centred({ ...beside(inner, plate.w + 6), h: head }, inner.w - plate.w - 6, LINE)]
    : Array.from({ length: count }, (_, n) => ({ ...below(inner, head + 2 + n * LINE), h: LINE }));
  const cards = below(inner, plate ? head + GAP + count * LINE : 0);
  const w = Math.min(cards.h / PAIR, clamp(LEGIBLE, cards.w / 8.6, 50));
  const side = sideBySide(cards, w);
  const stacked = oneAboveOther(cards);
  const isLargerStacked = smallestCard(stacked, 13) > smallestCard(side, 13);
  return { box, plate, lines, cards, ...(isLargerStacked ? stacked : side) };
}

/** A seat with its table cards small and its hand counted, or with a name and a count alone. */
export function compactSeat(box: Box, { scored = false } = {}): SeatLayout {
  if (box.h < 42) {
    const hand = centred(beside(box, box.w - 25), 22, 18);
    return { box, plate: { ...inset(box, 2), w: box.w - 28 }, lines: [], cards: hand, hand, counted: true };
  }
  const inner = inset(box, 3, 2);
  const plate = { ...inner, h: box.h < 60 ? 16 : 19 };
  const cards = below(inner, plate.h + 2);
  const h = Math.min(cards.h, 34);
  const hand = centred(beside(cards, cards.w - 28), 26, h);
  if (scored) {
    const lines = cards.h < 2 * LINE - 4 ? [{ ...cards, w: cards.w - 30 }] : [
      { ...cards, w: cards.w - 30, h: cards.h / 2 },
      below(cards, cards.h / 2),
    ];
    return { box, plate, lines, cards, hand: { ...hand, y: lines[0].y, h: Math.min(h, lines[0].h) }, counted: true };
  }
  const widest = (cards.w - 32) / 3 - GAP;
  const paired = Math.min(widest, cards.h / PAIR);
  const w = paired >= LEGIBLE ? paired : Math.min(widest, (cards.h - 2) / RATIO);
  const slots = inRow(cards, w, Math.min(w * CORNER, cards.h - w * RATIO));
  return { box, plate, lines: [], cards, slots, hand, counted: true };
}

/** The seat with cards large enough to touch. The table cards give way to a hand that needs the room. */
export function touchSeat(seat: SeatLayout, different: number): SeatLayout {
  const { cards } = seat;
  const pair = (w: number) => sideBySide(cards, w, clamp(0, cards.h - w * RATIO, w * 0.9));
  const short = Math.min(24, (cards.h / 3 - 1) / RATIO);
  const column: Slots = { x: cards.x, y: cards.y, w: short, next: [0, cards.h / 3], faceUp: [short * CORNER + 1, 0] };
  const widths = [TOUCH, 36, 24];
  const handIsEmpty = different === 0;
  if (handIsEmpty) widths.unshift(clamp(TOUCH, cards.h / PAIR, 56));
  const ways = [
    ...widths.filter((w) => w * PAIR <= cards.h + 0.01).map(pair),
    { slots: column, hand: beside(cards, short * (1 + CORNER) + 4) },
  ];
  return { ...seat, ...ways.find(({ slots, hand }) => slots.w >= LEGIBLE && touchFan(different, hand)) };
}
