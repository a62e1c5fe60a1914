// Choosing cards by clicking them. Whether they make a move is for Python to say.
import type { Card, Frame } from "./frames.ts";
import type { Gesture } from "../types.ts";
import { WILD } from "./card.ts";
import type { Choice } from "./showing.ts";

const ZONES = { h: "hand", u: "face_up", s: "slop" } as const;
type Letter = keyof typeof ZONES;

export interface Selection {
  zone: Letter;
  cards: Card[];
}
export const NOTHING: Selection = { zone: "h", cards: [] };

/** What the table needs to make a seat's cards clickable. */
export function choiceFor(frame: Frame, seat: number, now: Selection, select: (next: Selection) => void): Choice {
  const own = (Object.keys(ZONES) as Letter[]).flatMap((zone) =>
    (frame.zones[zone + seat] ?? []).filter((card) => card.face || zone === "s").map((card) => ({ zone, card }))
  );
  const click = (id: number, stack: number[]) => {
    const { zone } = own.find(({ card }) => card.id === id)!;
    const isAnotherSlopCard = zone === "s" && now.cards[0]?.id !== id;
    const kept = zone !== now.zone || isAnotherSlopCard ? [] : now.cards;
    // A stack gives one more card with each click, and then takes them all back.
    const next = stack.findLast((one) => !kept.some((card) => card.id === one));
    const more = own.find(({ card }) => card.id === next);
    select({ zone, cards: more ? [...kept, more.card] : kept.filter((card) => !stack.includes(card.id)) });
  };
  return { ids: own.map(({ card }) => card.id), chosen: now.cards.map((card) => card.id), click };
}

/** After a card's key: one more of it, or else none. Another number starts afresh, unless cards may be `mixed`. */
export function withCard(
  frame: Frame,
  seat: number,
  now: Selection,
  face: number,
  { mixed }: { mixed: boolean },
): Selection {
  const zone = (Object.keys(ZONES) as Letter[]).find((letter) => frame.zones[letter + seat]?.length) ?? "h";
  const cards = frame.zones[zone + seat] ?? [];
  if (zone === "s") return { zone, cards: cards.slice(Math.min(face, cards.length) - 1).slice(0, 1) };
  if (!cards.some((card) => card.face === face)) return now;
  const kept = now.zone === zone ? now.cards.filter((card) => mixed || face === WILD || card.face === face) : [];
  const more = cards.find((card) => card.face === face && !kept.some(({ id }) => id === card.id));
  return { zone, cards: more ? [...kept, more] : kept.filter((card) => card.face !== face) };
}

export function gestureOf({ zone, cards }: Selection, { take }: { take: boolean }): Required<Gesture> {
  const faces = zone === "s" ? [] : cards.map((card) => card.face).sort((a, b) => a - b);
  return { zone: ZONES[zone], cards: faces, slot: cards[0]?.slot ?? 0, take };
}
