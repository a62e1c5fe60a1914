// A seat: its mat, its name plate and its state in words.
import { pig } from "./card.ts";
import type { Frame } from "./frames.ts";
import { beside, type Box, centre, inset, RATIO } from "./geometry.ts";
import { redraw, setAttributes } from "./patch.ts";
import { CHAMPION, PIG } from "./pigs.ts";
import type { SeatLayout } from "./seat-layout.ts";
import { art, panel } from "./shapes.ts";
import type { TableWords } from "./showing.ts";
import { svg } from "./svg.ts";
import { label, pill, pillWidth, widthOf } from "./text.ts";

const WORDS_FROM = 60; // the least width that holds a badge

export type SeatState = ReturnType<typeof seatState>;

/** All that the drawing of a seat depends on. `rest` has the most needed words first. */
export function seatState({ facts, zones }: Frame, { game, say, text, hands }: TableWords, seat: number) {
  const n = ["h", "u", "s"].reduce((sum, zone) => sum + (zones[zone + seat]?.length ?? 0), 0);
  const [prize, whyWon] = facts.won?.[seat] ?? [];
  const isScored = whyWon !== undefined;
  const winner = facts.winners.includes(seat);
  const moving = facts.turn === seat;
  const rest = n ? [say("cards", { n })] : [];
  if (hands && n && !isScored) rest.unshift(say("in_hand", { n: zones[`h${seat}`]?.length ?? 0 }));
  if (isScored) rest.unshift(text(whyWon));
  else if (facts.dealer === seat) rest.push(say("dealer"));
  let badge = "";
  if (isScored) badge = say("pigs_won", { n: prize });
  else if (facts.winners.length) badge = winner ? say("winner") : "";
  else if (facts.out.includes(seat)) badge = say(`out_${facts.out.indexOf(seat) + 1}`);
  else if (moving) badge = say(facts.bonus ? "bonus_play" : "to_move");
  const name = game.players[seat];
  const colour = game.colours[seat];
  const pigs = facts.pigs[seat];
  return {
    name,
    colour,
    pigs,
    badge,
    rest,
    moving,
    winner,
    empty: !n,
    handless: !zones[`h${seat}`]?.length,
    prize,
    whenLent: say("in_tray"),
  };
}

export function newSeat() {
  return svg("g", { class: "pp-seat" }, svg("title"), svg("rect"), svg("g"), svg("g"), svg("g"));
}

/** Each part is drawn only when it changes. `lent` means that the seat's cards are in the tray. */
export function updateSeat(node: SVGGElement, place: SeatLayout, state: SeatState, { lent = false } = {}) {
  const [title, mat, plateGroup, wordsGroup, cardsGroup] = node.children;
  const { box, plate, cards } = place;
  const { name, colour, pigs, badge, rest, moving, winner, empty, handless, prize } = state;
  const summary = [name, badge, ...rest].filter(Boolean).join(" · ");
  if (title.textContent !== summary) title.textContent = summary;
  setAttributes(mat, {
    class: moving || winner ? "pp-mat pp-moving" : "pp-mat",
    x: `${box.x}`,
    y: `${box.y}`,
    width: `${box.w}`,
    height: `${box.h}`,
    rx: `${Math.min(10, box.h / 3)}`,
  });
  redraw(
    plateGroup,
    [name, colour, pigs, winner],
    () => plate ? drawPlate(plate, state) : [panel(inset(box, 2), "band", 8, { stroke: colour })],
  );
  const cardless = lent || empty;
  // A seat with no lines for words can use the room that its cards have left.
  const vacant = cardless && !place.lines.length && cards.w >= WORDS_FROM;
  redraw(wordsGroup, [badge, rest, lent, empty, moving], () => {
    if (vacant && badge) return pill(badge, cards, "badge");
    if (vacant) return lent ? pill(state.whenLent, cards, "notice") : [];
    return cardless && cards.w < WORDS_FROM ? drawMark(cards, state) : drawWords(place.lines, state);
  });
  const hasRoomForPrize = (empty || (winner && handless)) && !place.counted && !vacant;
  redraw(cardsGroup, [cardless, empty, winner && handless, prize], () => [
    ...(cardless ? [] : drawSlots(place)),
    hasRoomForPrize && drawPrize(empty ? cards : place.hand, state),
  ]);
}

export function drawSlots({ slots }: SeatLayout) {
  if (!slots) return [];
  const { x, y, w, next: [nextX, nextY] } = slots;
  return [0, 1, 2].map((n) => panel(inset({ x: x + n * nextX, y: y + n * nextY, w, h: w * RATIO }, 1), "slot", w / 9));
}

/** Where a plate's pig is, for won pigs to run to. */
export function pigOnPlate(plate: Box, pigs: number) {
  return [plate.x + plate.w - widthOf(String(pigs), plateText(plate), 700) - 7 - plate.h * 0.42, plate.y + plate.h / 2];
}

function plateText(plate: Box) {
  return plate.h < 20 ? 12 : 14;
}

function drawPlate(plate: Box, { name, colour, pigs, winner }: SeatState) {
  const [x, y] = pigOnPlate(plate, pigs);
  const style = { size: plateText(plate), weight: 700, fill: inkOn(colour) };
  const room = x - plate.h * 0.45 - plate.x - 7;
  return [
    panel(plate, "plate", Math.min(7, plate.h / 3), { fill: colour }),
    label(name, plate.x + 5, y, { ...style, smallest: 11, room, kind: "name" }),
    winner ? art(CHAMPION, x, y + 2, plate.h / 42) : pig(x, y, plate.h / 30),
    label(pigs, plate.x + plate.w - 5, y, { ...style, anchor: "end", kind: "pigs" }),
  ];
}

/** Black or white, whichever stands out more from a #rrggbb colour. */
function inkOn(colour: string) {
  const [r, g, b] = [1, 3, 5].map((at) => ((parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 ? "#000" : "#fff";
}

/** The badge, then as many of the lesser words as fit. */
function drawWords(lines: Box[], { badge, rest, prize }: SeatState) {
  if (!lines.length) return [];
  const [first] = lines;

  const w = badge ? Math.min(first.w, pillWidth(badge, 11)) : 0;
  const line = lines[1] ?? beside(first, badge ? w + 5 : 2);
  const fits = (text: string, size: number) => widthOf(text, size) <= line.w;
  const mostThatFit = rest.map((_, n) => rest.slice(0, n + 1).join(" · ")).findLast((text) => fits(text, 11));
  const [mostNeeded = ""] = rest;
  const isWorthSqueezing = fits(mostNeeded, 10) || (prize !== undefined && line.w > 90);
  const words = mostThatFit ?? (isWorthSqueezing ? mostNeeded : "");
  return [
    ...(badge ? pill(badge, { ...first, w }, "badge") : []),
    words && label(words, line.x, line.y + line.h / 2, { room: line.w, kind: "faint" }),
  ].filter(Boolean);
}

/** What stands for the badge in a seat with no room for words. */
function drawMark(box: Box, { moving, empty, prize }: SeatState) {
  if (prize !== undefined) return pill(`+${prize}`, box, "badge");
  const [x, y] = centre(box);
  if (!moving && !empty) return [svg("circle", { class: "pp-notice", cx: x, cy: y, r: 4 })]; // its cards are in the tray
  const d = moving ? `M${x - 4} ${y - 6}l10 6-10 6z` : `M${x - 6} ${y}l4 5 8-9-8 6z`;
  return [svg("path", { class: "pp-badge", d })];
}

/** Where its cards were, a seat shows what it has won. */
export function drawPrize(box: Box, { prize = 0, winner }: SeatState) {
  const count = winner ? 1 : Math.min(prize, 3);
  const scale = Math.min(box.h / (winner ? 42 : 32), box.w / (38 * count), 1.6);
  const [x, y] = centre(box);
  if (count === 0) return false;
  const shape = winner ? CHAMPION : PIG;
  const top = y + (winner ? 5 : 1) * scale;
  const pigs = Array.from({ length: count }, (_, n) => art(shape, x + (n - (count - 1) / 2) * 38 * scale, top, scale));
  return svg("g", {}, ...pigs);
}
