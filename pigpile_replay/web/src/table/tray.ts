// On a small table the seats only count their hands, and a tray in the middle spreads one seat's cards.
import type { Say } from "../language/words.ts";
import { pressed } from "./card-node.ts";
import { redraw, setAttributes } from "./patch.ts";
import type { SeatLayout } from "./seat-layout.ts";
import { drawPrize, drawSlots, type SeatState } from "./seats.ts";
import { panel } from "./shapes.ts";
import type { Showing } from "./showing.ts";
import { svg } from "./svg.ts";
import { label, widthOf } from "./text.ts";

/** The seat that the words are about, or whose cards are pointed out, or that is to move, or that has done best. */
export function seatForTray({ frame: { facts, zones, scene }, spokenOf, marked = [], bottom = 0 }: Showing) {
  const holds = (seat: number) => [..."hus"].some((zone) => zones[zone + seat]?.some(({ id }) => marked.includes(id)));
  const pointedAt = spokenOf ?? [facts.turn ?? bottom, ...facts.pigs.keys()].find(holds);
  const lastToAct = facts.won ? facts.out[0] : scene.seat;
  return pointedAt ?? facts.turn ?? facts.winners[0] ?? lastToAct ?? bottom;
}

/** It has its seat's colour but no name plate, so that it does not look like one more player. */
export function updateTray(
  node: SVGGElement,
  place: SeatLayout,
  state: SeatState,
  { hasCards, say }: { hasCards: boolean; say: Say },
) {
  const { name, colour, winner, handless, prize } = state;
  const showsCards = hasCards && !state.empty;
  redraw(node, [name, colour, showsCards, winner && handless, prize], () => [
    panel(place.box, "mat pp-tray-mat", Math.min(10, place.box.h / 3), { style: `stroke: ${colour}` }),
    ...drawHeading(place, showsCards ? say("cards_of", { name }) : name, say("tap_a_seat")),
    ...(showsCards ? drawSlots(place) : []),
    (!showsCards || (winner && handless)) && drawPrize(showsCards ? place.hand : place.cards, state),
  ]);
}

function drawHeading({ plate, cards }: SeatLayout, whose: string, hint: string) {
  if (!plate) return [];
  const y = plate.y + plate.h / 2;
  const hintWidth = widthOf(hint, 11);
  const hasHint = cards.w - hintWidth > 100;
  const room = cards.w - (hasHint ? hintWidth + 14 : 4);
  return [
    label(whose, cards.x + 2, y, { size: 13, smallest: 11, weight: 700, room }),
    hasHint && label(hint, cards.x + cards.w - 2, y, { size: 11, anchor: "end", kind: "faint" }),
  ];
}

/** It lies over a seat, and brings that seat's cards to the tray. */
export function newSeatButton(seat: number, click: () => void) {
  const attributes = { class: "pp-seat-button", "data-name": `show-seat-${seat}`, role: "button", tabindex: 0 };
  return svg("g", { ...attributes, onclick: click, onkeydown: pressed(click) }, svg("rect", { class: "pp-hit" }));
}

export function updateSeatButton(
  node: SVGGElement,
  { box }: SeatLayout,
  { name, inTray, say }: { name: string; inTray: boolean; say: Say },
) {
  setAttributes(node, { "aria-label": say("show_cards_of", { name }), "aria-pressed": String(inTray) });
  setAttributes(node.firstElementChild!, { x: `${box.x}`, y: `${box.y}`, width: `${box.w}`, height: `${box.h}` });
}
