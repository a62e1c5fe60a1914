// The cards' art, on a 50 by 70 grid.
import { svg } from "../dom.ts";
import type { Say } from "../words.ts";

export const CARD = { w: 50, h: 70 };
export const WILD = 13;

/** Each special card has a tint and a sign: a barred ring, bubbles, a U-turn, a star. */
const SPECIALS: Record<number, [string, string]> = {
  4: ["#ffe9b8", "M0-7a7 7 0 1 0 .01 0zM-5 5 5-5"],
  8: ["#d3ecff", "M-4-2a4.5 4.5 0 1 0 .01 0zM4-7a3 3 0 1 0 .01 0zM6 2a2 2 0 1 0 .01 0z"],
  11: ["#d9f3d3", "M6 7V-1a5 5 0 0 0-10 0V6M-8 2-4 6.5 0 2"],
  13: ["#f0dcff", "M0-8 2.3-2.7 8-2.3 3.7 1.5 5 7 0 4-5 7-3.7 1.5-8-2.3-2.3-2.7z"],
};
export const SPECIAL_CARDS = Object.keys(SPECIALS).map(Number);
const INK = "#2a2025";

/** A pig's face, 24 wide, around (x, y). */
export function pig(x: number, y: number, scale: number = 1) {
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})`, stroke: "#9c3d5c", "stroke-linejoin": "round" },
    svg("path", { d: "M-10-3-11-11-3-8zM10-3 11-11 3-8z", fill: "#f08fae" }),
    svg("ellipse", { rx: 11, ry: 9.5, fill: "#ffc2d4" }),
    svg("ellipse", { cy: 2.8, rx: 5, ry: 3.5, fill: "#f08fae" }),
    svg("path", { d: "M-4.5-3v.1M4.5-3v.1M-1.7 2.8v.1M1.7 2.8v.1", "stroke-width": 2, "stroke-linecap": "round" }),
  );
}

export function cardName(face: number, say: Say) {
  if (!face || face === WILD) return say(`card_${face}`);
  return face in SPECIALS ? `${face} · ${say(`card_${face}`)}` : String(face);
}

/** A small card leaves out the name, which could not be read. */
export function cardArt(face: number, say: Say, named: boolean) {
  const [tint, sign] = SPECIALS[face] ?? [face ? "#fffdf8" : "#c9557c"];
  const edge = svg("rect", { class: "pp-edge", width: CARD.w, height: CARD.h, rx: 6, fill: tint, stroke: "#6b5560" });
  const title = svg("title", {}, cardName(face, say));
  if (!face) {
    const frame = svg("rect", { x: 4, y: 4, width: 42, height: 62, rx: 4, fill: "none", stroke: "#f3b3c7" });
    return [title, edge, frame, pig(25, 36, 1.15)];
  }
  const figure = face === WILD ? "W" : face;
  if (!sign) return [title, edge, inked(figure, 46, 32)];
  const mark = svg("path", {
    d: sign,
    transform: named ? "translate(25 42) scale(.95)" : "translate(25 53) scale(1.4)",
    fill: "none",
    stroke: INK,
    "stroke-width": 1.9,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  if (!named) return [title, edge, inked(figure, 33, 32), mark];
  const name = inked(say(`card_${face}`), 63, 9);
  if ((name.textContent ?? "").length > 4) name.setAttribute("textLength", "44");
  name.setAttribute("lengthAdjust", "spacingAndGlyphs");
  return [title, edge, inked(figure, 29, 28), mark, name];
}

/** A card that is partly covered has a small figure where it still shows. */
export function coveredArt(face: number, say: Say, showing: "top" | "left") {
  const [title, edge] = cardArt(face, say, false);
  const figure = inked(face === WILD ? "W" : face, 20, showing === "top" ? 19 : 17);
  if (showing === "left") figure.setAttribute("x", "14.5");
  return [title, edge, figure];
}

function inked(text: string | number, y: number, size: number) {
  return svg("text", { x: 25, y, fill: INK, "font-size": size, "font-weight": 700, "text-anchor": "middle" }, text);
}
