// Everything on the table but the cards in play: seats, labels, the draw pile, direction and pen.
import { svg } from "../dom.ts";
import { CARD, cardArt, pig } from "./card.ts";
import type { Frame } from "../frames.ts";
import type { Say } from "../words.ts";
import type { TableWords } from "./showing.ts";
import { type Box, type Layout, NAME } from "./layout.ts";
import { label, widthOf } from "./text.ts";

function panel({ x, y, w, h }: Box, kind: string, rx: number) {
  return svg("rect", { class: `pp-${kind}`, x, y, width: w, height: h, rx });
}

export function drawSeat(frame: Frame, layout: Layout, words: TableWords, seat: number) {
  const { box, name } = layout.seats[seat];
  const moving = frame.facts.turn === seat;
  const pigs = frame.facts.pigs[seat];
  const right = box.x + box.w - 9;
  return svg(
    "g",
    { class: "pp-seat", "data-seat": seat, "data-turn": moving },
    panel(box, moving ? "mat pp-moving" : "mat", 10),
    svg("circle", { cx: box.x + 14, cy: box.y + 16, r: 5.5, fill: words.game.colours[seat] }),
    ...name.map((line, n) => label(line, box.x + 24, box.y + 21 + n * NAME.line, { ...NAME, kind: "ink pp-name" })),
    pig(right - widthOf(String(pigs), 14, 700) - 12, box.y + 16, 0.72),
    label(pigs, right, box.y + 21, { size: 14, weight: 700, anchor: "end", kind: "ink pp-pigs" }),
    ...drawStatus(frame, layout, words, seat),
  );
}

/** A badge, and some lesser words. */
export function seatStatus({ facts, zones }: Frame, { say, text, hands }: TableWords, seat: number) {
  const n = ["h", "u", "s"].reduce((sum, zone) => sum + (zones[zone + seat]?.length ?? 0), 0);
  const count = n ? [say("cards", { n })] : [];
  if (hands && n && !facts.won) count.push(say("in_hand", { n: zones[`h${seat}`]?.length ?? 0 }));
  if (facts.won) {
    const [pigs, why] = facts.won[seat];
    return { badge: say("pigs_won", { n: pigs }), rest: [text(why), ...count] };
  }
  let badge = "";
  if (facts.winners.length) badge = facts.winners.includes(seat) ? say("winner") : "";
  else if (facts.out.includes(seat)) badge = say(`out_${facts.out.indexOf(seat) + 1}`);
  else if (facts.turn === seat) badge = `▶ ${say(facts.bonus ? "bonus_play" : "to_move")}`;
  return { badge, rest: facts.dealer === seat ? [...count, say("dealer")] : count };
}

function drawStatus(frame: Frame, layout: Layout, words: TableWords, seat: number) {
  const box = layout.seats[seat].status;
  const { badge, rest } = seatStatus(frame, words, seat);
  const w = badge ? Math.min(box.w, widthOf(badge, 12, 700) + 14) : 0;
  const x = box.x + box.w - w;
  const style = { weight: 700, anchor: "middle", room: w - 8, kind: "badge-text" };
  const parts = badge ? [panel({ x, y: box.y, w, h: 18 }, "badge", 9), label(badge, x + w / 2, box.y + 13, style)] : [];
  if (layout.sideBySide) {
    return [...parts, label(rest.join(" · "), box.x, box.y + 13, { room: box.w - w - 6, kind: "soft" })];
  }
  const soft = { anchor: "end", room: box.w, kind: "soft" };
  return [
    ...parts,
    ...rest.map((line, n) => label(line, box.x + box.w, box.y + 30 + n * (rest.length > 2 ? 13 : 16), soft)),
  ];
}

export function drawMiddle({ facts, zones }: Frame, layout: Layout, say: Say) {
  const { middle, compass, draw, pile, wash, pen } = layout;
  const room = middle.w * 0.18;
  /** Where it is tight, the count goes under the name. */
  const caption = (box: Box, word: string, count: number | string = "") => {
    const main = word === "pig_pile";
    const style = { anchor: "middle", room: room * (main ? 1.35 : 0.92), weight: main ? 700 : 400 };
    const lines = layout.tight ? [say(word), count] : [`${say(word)} ${count}`];
    return svg(
      "g",
      {},
      ...lines.map((line, n) => label(line, box.x + box.w / 2, middle.y + (layout.tight ? 102 + 15 * n : 114), style)),
    );
  };
  const pileWidth = (pile.h * CARD.w) / CARD.h;
  const [cx, cy] = [compass.x + compass.w / 2, compass.y + compass.h / 2];
  const arrow = "M-12 12A17 17 0 1 1 12 12M19.5 11.5 12 12l.5-7.5";
  const back = { transform: `translate(${draw.x} ${draw.y}) scale(${draw.w / CARD.w})` };
  return svg(
    "g",
    {},
    svg("path", { class: "pp-arrow", d: arrow, transform: `translate(${cx} ${cy + 4}) scale(${facts.direction} 1)` }),
    facts.round > 0 && label(say("round", { n: facts.round }), cx, cy - 24, { anchor: "middle", weight: 700, room }),
    caption(compass, facts.direction > 0 ? "clockwise" : "anticlockwise"),
    facts.draw ? svg("g", back, ...cardArt(0, say, false).slice(1)) : panel(draw, "gap", 5),
    caption(draw, "draw_pile", facts.draw),
    !zones.pile?.length && panel({ ...pile, x: pile.x + (pile.w - pileWidth) / 2, w: pileWidth }, "gap", 7),
    caption(pile, "pig_pile", zones.pile?.length ?? 0),
    panel(wash, "gap", 5),
    caption(wash, "washed", facts.washed),
    ...drawPen(pen, facts.pen),
    caption(pen, "pen", facts.pen),
  );
}

function drawPen(box: Box, pigs: number) {
  const [x, y] = [box.x + box.w / 2, box.y + box.h / 2];
  const fence = "M-22 6h44M-22 15h44M-18 0v21M-6 0v21M6 0v21M18 0v21";
  return [
    pigs > 0 && pig(x, y - 8, 1.3),
    svg("path", { class: "pp-fence", d: fence, transform: `translate(${x} ${y})` }),
  ];
}

/** A ring around one of the things in the middle, with its label. */
export function drawRing({ middle, pile, draw, pen, wash, compass }: Layout, heap: string) {
  const box = { pile, draw, pen, washed: wash }[heap] ?? compass;
  const w = middle.w * (heap === "pile" ? 0.26 : 0.185);
  return panel({ x: box.x + (box.w - w) / 2, y: middle.y + 2, w, h: middle.h - 4 }, "ring", 12);
}

export function drawFelt({ width, height }: Layout) {
  return panel({ x: 0, y: 0, w: width, h: height }, "felt", 14);
}
