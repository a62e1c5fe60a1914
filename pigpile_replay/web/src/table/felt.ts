// The table itself: a wooden rim, the felt, and the mud that the pile lies in.
import { type Box, centre, inset } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { art, dots, oval, panel, type Shape } from "./shapes.ts";
import { svg } from "./svg.ts";

const PUDDLE =
  "M-44-8C-54-28-38-46-20-42-8-54 16-52 24-42 42-46 52-26 45-10 55 6 50 30 34 34 28 50 4 50-6 44-22 52-42 44-41 28-54 20-52 0-44-8z" +
  oval(-45, 42, 3, 4) + oval(46, -43, 2.5, 3.5) + oval(44, 43, 2, 3);
const RIPPLES = "M-39-20q2-12 12-13M40 8q1 13-9 17M-36 14q0 9 6 13M29-33q8 2 9 11";
const TUFT: Shape[] = [["M-5 0-7-6M0 0V-8M5 0 7-6", "none", "#ffffff26", 1.8]];
const DAISY: Shape[] = [
  [dots([-3, -1, 2.2], [3, -1, 2.2], [0, -3.4, 2.2], [-2, 2.6, 2.2], [2, 2.6, 2.2]), "#ffffff40", "none"],
  [dots([0, 0, 1.6]), "#ffd44790", "none"],
];

export function drawFelt(layout: Layout) {
  const { width, height, rim, heaps } = layout;
  const whole = { x: 0, y: 0, w: width, h: height };
  const round = rim * 1.6 + 9;
  const pile = heaps.pile.art;
  const [x, y] = centre(pile);
  const spill = Math.min(heaps.pile.cell.w, pile.w * 1.3) + 8;
  return [
    panel(inset(whole, 0.5), "rim", round),
    panel(inset(whole, rim * 0.35), "grain", round - rim * 0.35, { "stroke-dasharray": "130 14 40 9 210 22" }),
    panel(inset(whole, rim * 0.68), "grain", round - rim * 0.68, { "stroke-dasharray": "60 30 170 12 90 45" }),
    panel(inset(whole, rim), "felt", round - rim),
    panel(inset(whole, rim * 1.3), "shade", round - rim * 1.3, { "stroke-width": rim * 0.6 }),
    svg(
      "g",
      { transform: `translate(${x} ${y}) scale(${spill / 100} ${pile.h / 94})` },
      svg("path", { class: "pp-mud", d: PUDDLE }),
      svg("path", { class: "pp-ripple", d: RIPPLES }),
    ),
    ...meadow(layout),
  ];
}

/** Grass and daisies wherever nothing else stands. */
function meadow({ width, height, seats, tray, heaps }: Layout) {
  const taken = [
    ...[...seats, ...(tray ? [tray] : [])].map(({ box }) => box),
    ...Object.values(heaps).map(({ cell }) => cell),
  ];
  return Array.from({ length: 70 }, (_, n) => {
    // Steps of irrational length scatter evenly, and the same way every time.
    const x = 28 + ((n * 0.7549) % 1) * (width - 56);
    const y = 28 + ((n * 0.5698) % 1) * (height - 56);
    const isClearOf = (box: Box) =>
      x < box.x - 14 || x > box.x + box.w + 14 || y < box.y - 16 || y > box.y + box.h + 22;
    return taken.every(isClearOf) && art(n % 3 ? TUFT : DAISY, x, y);
  });
}
