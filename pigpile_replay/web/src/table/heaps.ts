// The things in the middle: the direction of play, the draw pile, the wash tub and the pen.
import type { Say } from "../language/words.ts";
import { cardArt } from "./card.ts";
import type { Frame } from "./frames.ts";
import { type Box, CARD, centre, centred, inset, RATIO } from "./geometry.ts";
import type { Heap } from "./heap-layout.ts";
import type { Layout } from "./layout.ts";
import { PIG } from "./pigs.ts";
import { art, dots, panel, type Shape } from "./shapes.ts";
import { type Child, svg } from "./svg.ts";
import { label, pill, pillWidth, widthOf } from "./text.ts";

// Each picture is 60 square, around the origin.
const ARROWS: Shape[] = [
  ["M-21-6A22 22 0 0 1 13-17.5M21 6A22 22 0 0 1-13 17.5", "none", "#fdf3d7", 5],
  ["M21-9 8-11 18-24zM-21 9-8 11-18 24z", "#fdf3d7", "#fdf3d7", 2],
];
const TUB: Shape[] = [
  ["M-26 2h52l-5 24q-21 5-42 0z", "#6fb7e8"],
  ["M-24 12q24 5 48 0M-22 21q22 5 44 0", "none", "#2f79b3", 1.6],
  ["M-27-1h54a3 3 0 0 1 0 6h-54a3 3 0 0 1 0-6z", "#dff1fc"],
  [
    dots([-20, -3, 5.5], [-12, -2, 4.5], [-4, 0, 3.5], [14, -1, 4], [21, -3, 5.5], [-24, -15, 2.4], [25, -17, 3], [
      27,
      -25,
      1.6,
    ]),
    "#fff",
    "none",
  ],
];
const STRAW: Shape[] = [["M-28 24Q-30-2 0-2T28 24z", "#e7bf5a"]];
const FENCE: Shape[] = [
  ["M-29 11h58v4.5h-58zM-29 20h58v4.5h-58z", "#c98f4e"],
  [[-27, -11, 5, 21].map((x) => `M${x} 28V8l3-3 3 3v20z`).join(""), "#e3ae6c"],
];
/** Back to front. The pen shows one more for every eight pigs. */
const HERD = [[0, -16], [-14, -9], [14, -9], [-9, 3], [10, 3]];

function picture(shapes: Shape[], box: Box) {
  const [x, y] = centre(box);
  return art(shapes, x, y, box.w / 60);
}

export function caption({ cell, captioned }: Heap, text: string, weight = 400) {
  const style = { anchor: "middle", room: cell.w - 2, weight };
  return captioned && label(text, cell.x + cell.w / 2, cell.y + cell.h - 6, style);
}

export function drawDirection(heap: Heap, direction: number, round: number, say: Say): Child[] {
  const [x, y] = centre(heap.art);
  const scale = heap.art.w / 60;
  const way = say(direction > 0 ? "clockwise" : "anticlockwise");
  const name = round ? say("round", { n: round }) : "";
  const roomy = widthOf(say("anticlockwise"), 10) <= heap.cell.w - 2;
  const wayIfItFits = roomy ? way : "";
  const hasSecondLine = round > 0 && roomy && heap.spare;
  const inside = { anchor: "middle", weight: 700, size: 19 * scale, room: 30 * scale };
  return [
    svg("title", {}, `${name} ${way}`.trim()),
    svg("g", { transform: `translate(${x} ${y}) scale(${direction * scale} ${scale})` }, art(ARROWS)),
    round > 0 && !heap.captioned && label(round, x, y, inside),
    caption(heap, name || wayIfItFits),
    hasSecondLine &&
    label(way, x, heap.cell.y + heap.cell.h + 7, { size: 10, anchor: "middle", kind: "faint" }),
  ];
}

/** The top card of the draw pile. */
export function drawPlace({ art }: Heap) {
  return centred(art, (art.h * 0.92) / RATIO, art.h * 0.92);
}

/** `thickness` is the number of backs to draw. */
export function drawDrawPile(heap: Heap, thickness: number, say: Say): Child[] {
  const top = drawPlace(heap);
  const backs = Array.from({ length: thickness }, (_, n) => {
    const depth = (thickness - 1 - n) * top.w * 0.045;
    const transform = `translate(${top.x - depth} ${top.y + depth * 0.6}) scale(${top.w / CARD.w})`;
    return svg("g", { transform }, ...cardArt(0, say, depth ? "bare" : "plain").slice(1));
  });
  return [
    svg("title", {}, say("draw_pile")),
    caption(heap, say("draw_pile")),
    !thickness && panel(top, "gap", 5),
    ...backs,
  ];
}

export function drawPilePlace(heap: Heap, held: number, say: Say): Child[] {
  const gap = inset(centred(heap.art, heap.art.h / RATIO, heap.art.h), 2);
  return [panel(gap, "gap", 6), caption(heap, held ? `${say("pig_pile")} · ${held}` : say("pig_pile"), 700)];
}

export function drawTub(heap: Heap, say: Say): Child[] {
  return [svg("title", {}, say("washed")), picture(TUB, heap.art)];
}

export function drawPen(heap: Heap, herd: number, say: Say): Child[] {
  const [x, y] = centre(heap.art);
  const scale = heap.art.w / 60;
  const pigs = HERD.slice(HERD.length - herd).map(([dx, dy]) => art(PIG, x + dx * scale, y + dy * scale, scale * 0.72));
  const parts = [picture(STRAW, heap.art), ...pigs, picture(FENCE, heap.art)];
  return [svg("title", {}, say("pen")), svg("g", {}, ...parts), caption(heap, say("pen"))];
}

export function herdOf(pigs: number) {
  return Math.min(HERD.length, Math.ceil(pigs / 8));
}

/** How many each heap holds. */
export function drawCounts({ heaps }: Layout, { facts, zones }: Frame, { hasTub }: { hasTub: boolean }) {
  const held = zones.pile?.length ?? 0;
  const size = heaps.draw.art.w < 50 ? 11 : 13;
  const count = (n: number, x: number, bottom: number) => {
    const w = pillWidth(n, size) + 4;
    const h = size + 4;
    return svg("g", {}, ...pill(n, { x: x - w / 2, y: bottom - h, w, h }, "tally", size));
  };
  const foot = (n: number, { art }: Heap) => count(n, art.x + art.w / 2, art.y + art.h - 1);
  const { art: pile } = heaps.pile;
  return [
    foot(facts.draw, heaps.draw),
    hasTub && foot(facts.washed, heaps.washed),
    foot(facts.pen, heaps.pen),
    held > 3 && !heaps.pile.captioned && count(held, pile.x + pile.w * 0.12, pile.y + pile.h - 1),
  ];
}

/** A ring around one of the things in the middle, with its caption. */
export function drawRing({ heaps }: Layout, name: string) {
  const { cell } = heaps[name as keyof typeof heaps] ?? heaps.direction;
  return panel(inset(cell, -1, -3), "ring", 10);
}
