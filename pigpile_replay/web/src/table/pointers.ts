// Moves drawn on the cards: a frame and a sign on each card, and an arrow to or from the pile.
import type { ComparedMove } from "../types.ts";
import type { Frame } from "./frames.ts";
import { type Box, centre, inset, RATIO } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { panel } from "./shapes.ts";
import { type Placing, seatsOf } from "./spots.ts";
import { svg } from "./svg.ts";

type Point = number[];
/** What shows of a card. */
type Showing = Box & { isUnderRow?: boolean };
const HEAD = 15;
const SHAFT = 3; // half its width
export const SIGN = 9; // its radius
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

/** A good move lies on top of another, and every sign on top of both. An arrow passes behind the `labels`. */
export function drawPointers(moves: ComparedMove[], frame: Frame, layout: Layout, placing: Placing, labels: Box[]) {
  const taken: Point[] = [];
  const signs: Element[] = [];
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
    const places = (cards.length ? cards : [own]).map((box) => placeForSign(box, taken));
    taken.push(...places);
    signs.push(svg("g", { class: `pp-signs pp-${tone}` }, ...places.map((place) => drawSign(place, SIGNS[tone]))));
    return svg(
      "g",
      { class: `pp-pointer pp-${tone}`, "data-role": role, "data-cards": cards.length ? faces.join(" ") : false },
      ...cards.map((box) => panel(box, "pointed", box.w / 8)),
      arrow && drawArrow(arrow === "to_pile" ? [atCard, atPile] : [atPile, atCard], labels),
    );
  });
  const isGood = (node: Element) => node.classList.contains("pp-good");
  return [...pointers.filter((node) => !isGood(node)), ...pointers.filter(isGood), ...signs];
}

/** Where these cards lie. Cards in one stack give one box. */
function boxesOf(zone: string, faces: number[], frame: Frame, placing: Placing) {
  const wanted = [...faces];
  const boxes = new Map<string, Showing>();
  for (const { id, face } of frame.zones[zone] ?? []) {
    const box = wanted.includes(face) && boxOf(id, placing);
    if (!box) continue;
    wanted.splice(wanted.indexOf(face), 1);
    boxes.set(`${box.x} ${box.y}`, box);
  }
  return [...boxes.values()];
}

/** The part of a card that the next one in its hand, and the next row, leave showing. */
export function boxOf(id: number | undefined, { spots }: Placing): Showing | undefined {
  const spot = spots.get(id ?? -1);
  if (!spot) return;
  const { x, y, w, zone } = spot;
  const inZone = [...spots.values()].filter((other) => other.zone === zone);
  const toTheRight = inZone.filter((other) => other.y === y && other.x > x);
  const onTop = inZone.filter((other) => other.y > y && other.y < y + w * RATIO && Math.abs(other.x - x) < w);
  return {
    x,
    y,
    w: Math.min(w, ...toTheRight.map((other) => other.x - x)),
    h: Math.min(w * RATIO, ...onTop.map((other) => other.y - y)),
    isUnderRow: onTop.length > 0,
  };
}

/** The point on a box's edge that faces another box. */
function edgeTowards(box: Box, other: Box, side: number): Point {
  const [x, y] = centre(box);
  const [otherX, otherY] = centre(other);
  const isBeside = Math.abs(otherY - y) < (box.h + other.h) / 2;
  if (isBeside) return [x + Math.sign(otherX - x) * box.w / 2, y + side * box.h / 5];
  return [x + side * box.w / 5, y + Math.sign(otherY - y) * box.h / 2];
}

function drawArrow([[fromX, fromY], [toX, toY]]: Point[], labels: Box[]) {
  const length = Math.hypot(toX - fromX, toY - fromY);
  const degrees = Math.atan2(toY - fromY, toX - fromX) * 180 / Math.PI;
  const neck = Math.max(0, length - HEAD);
  const pointAt = (along: number) => [fromX + (toX - fromX) * along / length, fromY + (toY - fromY) * along / length];
  const isClear = (along: number) => !labels.some((box) => holds(inset(box, -SHAFT, 0), pointAt(along)));
  const shaft = stretches(neck, isClear).map(([start, end]) => `M${start} ${-SHAFT}H${end}V${SHAFT}H${start}z`);
  return svg("path", {
    class: "pp-arrow",
    d: `${shaft.join("")}M${neck}-9L${neck + HEAD} 0L${neck} 9z`,
    transform: `translate(${fromX} ${fromY}) rotate(${degrees})`,
  });
}

function holds({ x, y, w, h }: Box, [pointX, pointY]: Point) {
  return pointX >= x && pointX <= x + w && pointY >= y && pointY <= y + h;
}

/** The start and end of each clear part of the way from 0 to `length`. */
function stretches(length: number, isClear: (along: number) => boolean) {
  const found: number[][] = [];
  for (let along = 0; along < length; along++) {
    if (!isClear(along)) continue;
    const end = Math.min(along + 1, length);
    const last = found.at(-1);
    if (last?.[1] === along) last[1] = end;
    else found.push([along, end]);
  }
  return found;
}

/** On the bottom edge, where it hides no figure, or just above another move's sign that is there. */
export function placeForSign({ x, y, w, h, isUnderRow }: Showing, taken: Point[]): Point {
  // On the edge of a row that another overlaps, it would seem to mark the card below.
  const [across, down] = isUnderRow ? [x + w - SIGN, y + h - SIGN] : [x + w / 2, y + h - 2];
  const isTaken = taken.some(([otherX, otherY]) => Math.hypot(otherX - across, otherY - down) < 2 * SIGN);
  return [across, isTaken ? down - 2 * SIGN : down];
}

function drawSign([x, y]: Point, d: string) {
  return svg(
    "g",
    { class: "pp-sign", transform: `translate(${x} ${y})` },
    svg("circle", { r: SIGN }),
    svg("path", { d }),
  );
}
