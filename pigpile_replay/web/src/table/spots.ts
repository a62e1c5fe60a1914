// Where each card lies in one position.
import type { Card, Frame } from "./frames.ts";
import { backsFan, type Fan, fan, placeIn, touchFan } from "./fan.ts";
import { type Box, centred, clamp, CORNER, LEGIBLE, RATIO } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { type SeatLayout, touchSeat } from "./seat-layout.ts";

export interface Spot {
  card: Card;
  zone: string;
  x: number;
  y: number;
  w: number;
  /** The cards alike that share this place. */
  stack?: number[];
  /** Other cards leave only its corner showing, or nothing. */
  covered?: "partly" | "wholly";
}

/** A number on some cards. `box` is what shows of them; a `lid` hides them. */
export interface Tally {
  box: Box;
  ids: number[];
  lid?: boolean;
}

export interface Placing {
  /** By card id, in drawing order. */
  spots: Map<number, Spot>;
  tallies: Tally[];
}

const WASHED_SHOWN = 6; // the rest are buried for good
const MOST_LOOSE = 13;

export function seatsOf({ facts }: Frame, layout: Layout) {
  return facts.won ? layout.scoredSeats : layout.seats;
}

/** If the layout has a tray, it holds the cards of `traySeat`. */
export function placeCards(frame: Frame, layout: Layout, traySeat?: number): Placing {
  const cards = (zone: string) => frame.zones[zone] ?? [];
  const tallies: Tally[] = [];
  const spots = placeWashed(cards("wash"), layout.heaps.washed.art);
  seatsOf(frame, layout).forEach((own, seat) => {
    const zone = `h${seat}`;
    const touch = seat === layout.touchSeat;
    let place = (seat === traySeat && layout.tray) || own;
    if (touch) place = touchSeat(place, new Set(cards(zone).map(({ face }) => face)).size);
    const hand = [...cards(zone)].sort(byFaceWithBacksLast);
    const table = [`s${seat}`, `u${seat}`].flatMap((zone) => cards(zone).map((card) => ({ card, zone })));
    const held = hand.map((card) => ({ card, zone }));
    if (place.slots) spots.push(...placeTableCards(table, place));
    const spread = place.counted ? undefined : spreadHand(hand, place.hand, { touch });
    if (spread) spots.push(...placeHand(spread, zone, place.hand, tallies));
    else spots.push(...placeUnderLid(place.slots ? held : [...table, ...held], place.hand, tallies));
  });
  spots.push(...placePile(cards("pile"), layout.heaps.pile.art));
  return { spots: new Map(spots.map((spot) => [spot.card.id, spot])), tallies };
}

function byFaceWithBacksLast(a: Card, b: Card) {
  const rank = (card: Card) => card.face || 99;
  return rank(a) - rank(b) || a.id - b.id;
}

type Held = Pick<Spot, "card" | "zone">;

function placeTableCards(table: Held[], { slots }: SeatLayout): Spot[] {
  const { x, y, w, next, faceUp } = slots!;
  const [nextX, nextY] = next;
  const underFaceUp = Math.max(...faceUp) < w * CORNER - 0.5 ? "wholly" : "partly";
  return table.map(({ card, zone }) => {
    const isFaceUp = zone.startsWith("u");
    const [shiftX, shiftY] = isFaceUp ? faceUp : [0, 0];
    const isUnder = !isFaceUp && table.some((other) => other.zone !== zone && other.card.slot === card.slot);
    return {
      card,
      zone,
      x: x + card.slot * nextX + shiftX,
      y: y + card.slot * nextY + shiftY,
      w,
      covered: isUnder ? underFaceUp : undefined,
    };
  });
}

/** Each card by itself while they stay large; past that, cards alike share a stack. Nothing if they cannot be read. */
function spreadHand(hand: Card[], box: Box, { touch }: { touch: boolean }): [Card[][], Fan] | undefined {
  const loose = hand.map((card) => [card]);
  if (!hand[0]?.face) return box.h >= LEGIBLE ? [loose, backsFan(hand.length, box)] : undefined;
  const faces = [...new Set(hand.map(({ face }) => face))];
  const stacks = faces.map((face) => hand.filter((card) => card.face === face));
  for (const groups of touch ? [loose, stacks] : []) {
    const touchable = groups.length <= MOST_LOOSE && touchFan(groups.length, box);
    if (touchable) return [groups, touchable];
  }
  const apart = fan(loose.length, box);
  const together = fan(stacks.length, box);
  const staysLarge = apart.w >= clamp(LEGIBLE, together.w, 30);
  if (loose.length <= MOST_LOOSE && staysLarge) return [loose, apart];
  return together.w >= LEGIBLE - 4 ? [stacks, together] : undefined;
}

function placeHand([stacks, spread]: [Card[][], Fan], zone: string, box: Box, tallies: Tally[]): Spot[] {
  const { w, across, down, columns } = spread;
  const partly = across < w - 1 || down < w * RATIO - 1 ? "partly" : undefined;
  return stacks.flatMap((cards, n) => {
    const at = placeIn(spread, box, n);
    const stack = cards.map(({ id }) => id);
    const last = n === stacks.length - 1;
    const showing = {
      ...at,
      w: last || n % columns === columns - 1 ? w : Math.min(w, across),
      h: n + columns < stacks.length ? Math.min(down, w * RATIO) : w * RATIO,
    };
    if (stack.length > 1) tallies.push({ box: showing, ids: stack });
    const backs = !stacks[0][0].face;
    if (backs && last && n > 2) tallies.push({ box: showing, ids: stacks.map(([{ id }]) => id) });
    // The card under the top one shows when that one is lifted.
    const buried = (depth: number) => depth > 1 || (backs && !last && across < w / 4);
    return cards.map((card, k) => ({
      card,
      zone,
      ...at,
      w,
      stack,
      covered: buried(cards.length - 1 - k) ? "wholly" : partly,
    }));
  });
}

function placeUnderLid(held: Held[], room: Box, tallies: Tally[]): Spot[] {
  const box = centred(room, Math.min(room.w, 26), Math.min(room.h, 34));
  const w = Math.min(box.w, box.h / RATIO) - 4;
  const { x, y } = centred(box, w, w * RATIO);
  if (held.length) tallies.push({ box, ids: held.map(({ card }) => card.id), lid: true });
  return held.map((one) => ({ ...one, x, y, w, covered: "wholly" }));
}

/** The top three are fanned out, since they decide a wash. */
function placePile(cards: Card[], box: Box): Spot[] {
  const w = box.h / RATIO;
  const step = (box.w - w) / 2;
  const fanned = Math.min(cards.length, 3);
  const left = box.x + ((3 - fanned) * step) / 2;
  return cards.map((card, n) => {
    const depth = cards.length - 1 - n;
    const x = left + Math.max(0, fanned - 1 - depth) * step;
    const spot: Spot = { card, zone: "pile", x, y: box.y, w };
    if (depth > 0) spot.covered = depth > 3 ? "wholly" : "partly";
    return spot;
  });
}

/** They stand in the tub. */
function placeWashed(cards: Card[], tub: Box): Spot[] {
  const w = tub.w * 0.46;
  return cards.slice(-WASHED_SHOWN).map((card, n, shown) => {
    const depth = Math.min(2, shown.length - 1 - n);
    const x = tub.x + tub.w * (0.38 - 0.12 * depth);
    const y = tub.y + tub.h * (0.04 + 0.05 * depth);
    return { card, zone: "wash", x, y, w, covered: "partly" };
  });
}
