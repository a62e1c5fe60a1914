// The deck, on a 50 by 70 grid. Plain numbers are pale with a dark figure; special cards are dark and carry a sign.
import type { Say } from "../language/words.ts";
import { CARD_COLOURS } from "../types.ts";
import { CARD } from "./geometry.ts";
import { PIG, PIGS } from "./pigs.ts";
import { art, dots, INK, oval, type Shape, star } from "./shapes.ts";
import { svg } from "./svg.ts";

export const WILD = 13;

const BACK = "#8c2a55";

/** A barred ring, bubbles, a U-turn and a star, each 16 wide. */
const SIGNS: Record<number, Shape[]> = {
  4: [[oval(0, 0, 6) + "M-4 4 4-4", "none", "#fff", 2.4]],
  8: [[dots([-2.5, 2.5, 4.4], [3.8, -4, 3], [5, 4.5, 1.6]), "#8fd3ff", "#fff", 1.4]],
  11: [["M5 7V-2a4 4 0 0 0-8 0V2", "none", "#7dffa8", 2.8], ["M-7.5 2h9L-3 8z", "#7dffa8", "none"]],
  13: [[star(0, 0.5, 8), "#ffd447", "none"]],
};
export const SPECIAL_CARDS = Object.keys(SIGNS).map(Number);

const RAINBOW = ["#ff5d5d", "#ffb340", "#ffe95c", "#55dd8a"].map((colour, n): Shape => {
  const r = 21 - 2.6 * n;
  return [`M${25 - r} 67V52a${r} ${r} 0 0 1 ${2 * r} 0V67`, "none", colour, 2.7];
});
const HALO: Shape[] = [[oval(26, 48, 19), "#ffffff70", "none"]];
const SNOUT: Shape[] = [
  [oval(0, 0, 11, 8), "#f7a6bf", "none"],
  [oval(-4, 0, 1.8, 3) + oval(4, 0, 1.8, 3), BACK, "none"],
];
const TRELLIS: Shape[] = [[
  "M3 13 13 3M3 33 33 3M3 53 47 9M9 67 47 29M29 67 47 49M47 13 37 3M47 33 17 3M47 53 3 9M41 67 3 29M21 67 3 49",
  "none",
  "#b04a78",
  1.2,
], [oval(25, 35, 15.5), BACK, "#f7a6bf", 1.3]];

/**
 * `named` adds a special card's name. `small` has a figure as wide as the card. `slop` is a back whose figure is known.
 * `bare` has no picture, for a card that lies out of sight.
 */
export type Look = "named" | "plain" | "small" | "slop" | "bare";

/** A pig's face, 24 wide, around (x, y). */
export function pig(x: number, y: number, scale = 1) {
  return art(PIG, x, y + scale, scale * 0.74);
}

export function cardName(face: number, say: Say) {
  if (!face || face === WILD) return say(`card_${face}`);
  return face in SIGNS ? `${face} · ${say(`card_${face}`)}` : String(face);
}

export function cardArt(face: number, say: Say, look: Look): SVGElement[] {
  const faceDown = !face || look === "slop";
  const edge = svg("rect", {
    class: "pp-edge",
    width: CARD.w,
    height: CARD.h,
    rx: 6,
    fill: faceDown ? "#f6d3df" : "#fff",
    stroke: INK,
  });
  const blank = [
    svg("title", {}, cardName(face, say)),
    edge,
    svg("rect", { x: 2.5, y: 2.5, width: 45, height: 65, rx: 4, fill: faceDown ? BACK : CARD_COLOURS[face] }),
  ];
  if (!face) return look === "bare" ? blank : [...blank, art(TRELLIS), art(SNOUT, 25, 35)];
  const sign = SIGNS[face];
  const figure = figureOf(face, { fill: faceDown || sign ? "#fff" : INK, large: look === "small" });
  if (look === "bare") return [...blank, figure];
  if (look === "slop") {
    edge.setAttribute("stroke-dasharray", "5 4");
    return [...blank, art(SNOUT, 25, 48), figure];
  }
  if (look === "small") return [...blank, sign ? art(sign, 25, 53, 1.5) : art(PIGS[face], 25, 55, 0.68), figure];
  if (!sign) return [...blank, art(HALO), art(PIGS[face], 26, 50.8, 0.93), figure];
  const named = look === "named";
  return [
    ...blank,
    ...(face === WILD ? [art(RAINBOW)] : []),
    named ? art(PIGS[face], 25, 43.5, 0.78) : art(PIGS[face], 25, 50.8, 0.93),
    art(sign, 39, 14, face < 10 ? 1 : 0.9),
    figure,
    ...(named ? ribbon(say(`card_${face}`)) : []),
  ];
}

function figureOf(face: number, { fill, large }: { fill: string; large: boolean }) {
  const wide = face > 9;
  const inCorner = wide ? 16.5 : 14;
  return svg("text", {
    class: "pp-figure",
    x: large ? 25 : inCorner,
    y: large ? 37 : 26,
    fill,
    "font-family": '"Arial Rounded MT Bold", Arial, "Liberation Sans", sans-serif',
    "font-size": large ? 42 : 29,
    "font-weight": 700,
    "text-anchor": "middle",
    textLength: wide && (large ? 40 : 26),
    lengthAdjust: wide && "spacingAndGlyphs",
  }, face === WILD ? "W" : face);
}

function ribbon(name: string) {
  const fit = name.length > 4 && { textLength: 42, lengthAdjust: "spacingAndGlyphs" };
  return [
    svg("path", { d: "M2 57h46v8q0 3-4 3H6q-4 0-4-3z", fill: "#fff" }),
    svg(
      "text",
      { x: 25, y: 66, fill: INK, "font-size": 8.6, "font-weight": 700, "text-anchor": "middle", ...fit },
      name,
    ),
  ];
}
