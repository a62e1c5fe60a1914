// Moves drawn on the cards: a frame and a sign on each card, and an arrow to or from the pile.
import type { ComparedMove } from "../types.ts";
import type { Frame } from "./frames.ts";
import { type Box, centre, RATIO } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { panel } from "./shapes.ts";
import { type Placing, seatsOf } from "./spots.ts";
import { svg } from "./svg.ts";

type Point = number[];
const HEAD = 15;
const SIGN = 9; // its radius
/** The signs tell the moves apart for a reader who cannot tell the colours. */
const SIGNS = { good: "M-4.5 0l3 3.5 6-7", bad: "M-3.5-3.5l7 7m0-7l-7 7", neutral: "M-4 0h8" };
export const TONES = {
  better: "good",
  best: "good",
  fault: "bad",
  tried: "bad",
  played: "neutral",
  other: "neutral",
} as const;

/** A good move lies on top of another. */
export function drawPointers(moves: ComparedMove[], frame: Frame, layout: Layout, placing: Placing) {
  const pointers = moves.map(([role, , mover, faces, arrow], n) => {
    const tone = TONES[role];
    const zone = frame.zones[`h${mover}`]?.length ? `h${mover}` : `u${mover}`;
    const cards = boxesOf(zone, faces, frame, placing);
    const seat = seatsOf(frame, layout)[mover];
    const own = cards[0] ?? boxOf(frame.zones[zone]?.[0]?.id, placing) ?? seat.box;
    // Two moves may share a card and always share the pile, so each keeps to its own side.
    const side = moves.length > 1 ? 2 * n - 1 : 0;
    const { art, cell } = layout.heaps.pile;
    const pile = { ...art, h: cell.h }; // with its caption, which no arrow is to cover
    const atPile = edgeTowards(pile, own, side);
    const atCard = edgeTowards(own, pile, side);
    return svg(
      "g",
      { class: `pp-pointer pp-${tone}`, "data-role": role, "data-cards": cards.length ? faces.join(" ") : false },
      ...cards.map((box) => panel(box, "pointed", box.w / 8)),
      arrow && drawArrow(arrow === "to_pile" ? [atCard, atPile] : [atPile, atCard]),
      ...(cards.length ? cards : [own]).map((box) => drawSign(box, side, SIGNS[tone])),
    );
  });
  const isGood = (node: Element) => node.classList.contains("pp-good");
  return [...pointers.filter((node) => !isGood(node)), ...pointers.filter(isGood)];
}

/** Where these cards lie. Cards in one stack give one box. */
function boxesOf(zone: string, faces: number[], frame: Frame, placing: Placing) {
  const wanted = [...faces];
  const boxes = new Map<string, Box>();
  for (const { id, face } of frame.zones[zone] ?? []) {
    const box = wanted.includes(face) && boxOf(id, placing);
    if (!box) continue;
    wanted.splice(wanted.indexOf(face), 1);
    boxes.set(`${box.x} ${box.y}`, box);
  }
  return [...boxes.values()];
}

/** The part of a card that the next one in its hand leaves showing. */
function boxOf(id: number | undefined, { spots }: Placing): Box | undefined {
  const spot = spots.get(id ?? -1);
  if (!spot) return;
  const { x, y, w, zone } = spot;
  const toTheRight = [...spots.values()].filter((other) => other.zone === zone && other.y === y && other.x > x);
  return { x, y, w: Math.min(w, ...toTheRight.map((other) => other.x - x)), h: w * RATIO };
}

/** The point on a box's edge that faces another box. */
function edgeTowards(box: Box, other: Box, side: number): Point {
  const [x, y] = centre(box);
  const [otherX, otherY] = centre(other);
  const isBeside = Math.abs(otherY - y) < (box.h + other.h) / 2;
  if (isBeside) return [x + Math.sign(otherX - x) * box.w / 2, y + side * box.h / 5];
  return [x + side * box.w / 5, y + Math.sign(otherY - y) * box.h / 2];
}

function drawArrow([[fromX, fromY], [toX, toY]]: Point[]) {
  const length = Math.hypot(toX - fromX, toY - fromY);
  const degrees = Math.atan2(toY - fromY, toX - fromX) * 180 / Math.PI;
  const neck = Math.max(0, length - HEAD);
  return svg("path", {
    class: "pp-arrow",
    d: `M0-3H${neck}V-9L${neck + HEAD} 0L${neck} 9V3H0z`,
    transform: `translate(${fromX} ${fromY}) rotate(${degrees})`,
  });
}

/** On the bottom edge, where it hides no figure. */
function drawSign({ x, y, w, h }: Box, side: number, d: string) {
  const across = x + w / 2 + side * Math.min(SIGN, w / 4);
  return svg(
    "g",
    { class: "pp-sign", transform: `translate(${across} ${y + h - 2})` },
    svg("circle", { r: SIGN }),
    svg("path", { d }),
  );
}
