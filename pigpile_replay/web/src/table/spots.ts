// Where each card lies in one position.
import type { Card, Frame } from "../frames.ts";
import type { Box, Layout } from "./layout.ts";
import { CARD } from "./card.ts";

export interface Spot {
  card: Card;
  zone: string;
  x: number;
  y: number;
  w: number;
  stack?: number[];
  showing?: "top" | "left";
}

const RATIO = CARD.h / CARD.w;
const GAP = 3;

/** Spots by card id, in drawing order. */
export function placeCards(frame: Frame, layout: Layout) {
  const cards = (zone: string) => frame.zones[zone] ?? [];
  /** */
  const spots: Spot[] = cards("wash").map((card) => ({ ...layout.wash, card, zone: "wash" }));
  layout.seats.forEach(({ slots, hand }, seat) => {
    const w = slots.w / 3 - GAP;
    // Each face-up card lies on its Slop card, low enough to leave that one's figure showing.
    const drop = slots.h - w * RATIO - 1;
    for (const [zone, y] of ([[`s${seat}`, slots.y], [`u${seat}`, slots.y + drop]] as const)) {
      const showing = zone[0] === "s" ? "top" : undefined;
      for (const card of cards(zone)) spots.push({ card, zone, x: slots.x + card.slot * (w + GAP), y, w, showing });
    }
    spots.push(...placeHand(cards(`h${seat}`), `h${seat}`, hand));
  });
  spots.push(...placePile(cards("pile"), layout.pile));
  return new Map(spots.map((spot) => [spot.card.id, spot]));
}

/** The top three are fanned out, since they decide a wash. */
function placePile(cards: Card[], box: Box) {
  const w = box.h / RATIO;
  const step = (box.w - w) / 2;
  const fanned = Math.min(cards.length, 3);
  const left = box.x + ((3 - fanned) * step) / 2;
  return cards.map((card, n) => {
    const x = left + Math.max(0, n - (cards.length - fanned)) * step;
    return ({
      card,
      zone: "pile",
      x,
      y: box.y,
      w,
      showing: n < cards.length - 1 ? "left" : undefined,
    } as Spot);
  });
}

/** Side by side while they can be read; past that, cards alike share a counted stack. */
function placeHand(cards: Card[], zone: string, box: Box) {
  const sorted = [...cards].sort((a, b) => (a.face || 99) - (b.face || 99) || a.id - b.id);
  let stacks = sorted.map((card) => [card]);
  if (grid(stacks.length, box).w < 22) {
    const faces = [...new Set(sorted.map((card) => card.face))];
    stacks = faces.map((face) => sorted.filter((card) => card.face === face));
  }
  const { w, columns, rows } = grid(stacks.length, box);
  const top = box.y + (box.h - rows * (w * RATIO + GAP) + GAP) / 2;
  return stacks.flatMap((stack, n) => {
    const [x, y] = [box.x + (n % columns) * (w + GAP), top + Math.floor(n / columns) * (w * RATIO + GAP)];
    return stack.map((card) => ({ card, zone, x, y, w, stack: stack.map(({ id }) => id) }));
  });
}

/** One row or two, whichever gives the larger cards. */
function grid(count: number, box: Box) {
  const [one, two] = [1, 2].map((rows) => {
    const columns = Math.max(1, Math.ceil(count / rows));
    const w = Math.min(48, (box.w + GAP) / columns - GAP, ((box.h + GAP) / rows - GAP) / RATIO);
    return { w, columns, rows };
  });
  return one.w >= two.w ? one : two;
}
