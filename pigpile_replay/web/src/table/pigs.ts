// The pigs. A head is 30 wide, around the origin.
import { dots, INK, oval, type Shape, star } from "./shapes.ts";

const SKIN = "#ffc9d6";
const SNOUT = "#f78fae";
const WHITE = "#fff";
const GOLD = "#ffcf33";
const RED = "#e23b3b";
const NOSTRILS = oval(-2.2, 3.4, 0.9, 1.4) + oval(2.2, 3.4, 0.9, 1.4);

const EARS: Shape = ["M-13-4Q-18-10-15-15-8-15-5-11zM13-4Q18-10 15-15 8-15 5-11z", SNOUT];
const HEAD: Shape = [oval(0, 0, 15, 12.8), SKIN];
const NOSE: Shape = [oval(0, 3.4, 6.2, 4.4), SNOUT];
const EYES: Shape = [NOSTRILS + dots([-6.5, -3, 1.7], [6.5, -3, 1.7]), INK, "none"];
const HAPPY: Shape = ["M-8.6-2.4q2-3 4 0M4.6-2.4q2-3 4 0M-2.2 2.6v1.6M2.2 2.6v1.6", "none", INK, 1.5];
const SMILE: Shape = ["M-3 9.4q3 2 6 0", "none"];

function body(clothes: string): Shape {
  return ["M-15 18Q-15 7 0 7T15 18z", clothes];
}

function dressed(clothes: string, eyes: Shape, ...things: Shape[]): Shape[] {
  return [body(clothes), EARS, HEAD, NOSE, eyes, ...things];
}

/** The token that is won. */
export const PIG: Shape[] = [EARS, HEAD, NOSE, EYES];

const CROWN: Shape[] = [
  ["M-9-9.5-11.5-22-5-16.5 0-24 5-16.5 11.5-22 9-9.5Q0-12-9-9.5z", GOLD],
  [dots([0, -15, 1.8], [-6, -13, 1.1], [6, -13, 1.1]), RED, "none"],
];
export const CHAMPION: Shape[] = [EARS, HEAD, NOSE, HAPPY, SMILE, ...CROWN];

/** By card face. */
export const PIGS: Record<number, Shape[]> = {
  // A baby, with a curl and a dummy
  1: dressed(WHITE, EYES, ["M0-12.5c-5-4-1-9 2.5-7s0 5-1.5 3", "none", INK, 1.4], [oval(0, 10, 4.6, 2.4), "#4db5f0"], [
    oval(0, 12.5, 2.6),
    "none",
    "#1668a8",
    1.6,
  ]),
  // A party
  2: dressed("#2f9fe0", HAPPY, SMILE, ["M-3-11.5 8-26 10.5-8.5Q3-8-3-11.5z", "#2f9fe0"], [
    "M1.5-15.5 9-13M5-20l3.2 1.2",
    "none",
    WHITE,
    1.8,
  ], [oval(8, -26, 2.3), GOLD]),
  // A farmer
  3: dressed("#3f6fc4", EYES, SMILE, [oval(0, -10, 19, 3.8), "#f2c866"], [
    "M-9-11q0-10 9-10t9 10q-9 3-18 0z",
    "#f2c866",
  ], [
    "M-8-12.5q8 2.6 16 0",
    "none",
    RED,
    2.4,
  ], ["M4 9.5 16 6m-3 1 2-3.5M14 7l4 1", "none", "#8a5a14", 1.3]),
  // Tied up
  4: dressed(SKIN, [NOSTRILS + "M-8.5-5l3.5 2-3.5 2M8.5-5 5-3l3.5 2", "none", INK, 1.3], [
    "M-16 9.5q16 4 32-1M-16 14q16 4 32-1M15 9c8-9 8 2 0 1l4 6",
    "none",
    INK,
    4.6,
  ], ["M-16 9.5q16 4 32-1M-16 14q16 4 32-1M15 9c8-9 8 2 0 1l4 6", "none", "#f5cf7a", 2.8]),
  // A sailor
  5: dressed("#1f3f8f", EYES, SMILE, ["M-9-10-13-17Q0-23 13-17L9-10z", WHITE], ["M-9.5-12.5h19v3.6h-19z", "#1f3f8f"], [
    oval(0, -20.5, 2.2),
    RED,
  ], ["M-9 13l5 3M9 13l-5 3", "none", WHITE, 1.6]),
  // A wizard
  6: dressed("#4a35a8", EYES, SMILE, [oval(0, -9.5, 16, 3.2), "#4a35a8"], [
    "M-8-10Q-2-22 6-26L15-23 7-21 9-10Q0-8-8-10z",
    "#5b45c9",
  ], [star(1.5, -15, 3.8), GOLD, "none"]),
  // A pirate
  7: dressed(
    WHITE,
    EYES,
    SMILE,
    ["M-14-5Q-12-15 0-15T14-5Q0-10-14-5zM14-6l6-2-1 6z", "#25304a"],
    [
      dots([-6, -11, 1.1], [0, -12, 1.1], [6, -11, 1.1]),
      WHITE,
      "none",
    ],
    [oval(6.8, -2.6, 3.4, 3) + "M-1-7.5 14.5 1", INK],
    ["M-11 14h22", "none", RED, 2],
  ),
  // In the bath
  8: [EARS, HEAD, NOSE, HAPPY, [dots([-5, -13, 3.6], [5, -13.5, 3.4], [0, -15.5, 4.4]), WHITE, "none"], [
    "M-19 10h38q0 8-6 8h-26q-6 0-6-8z",
    "#d8ecf7",
  ], [dots([-16, 8, 4], [-10, 10, 3.2], [10, 10, 3.2], [16, 8, 4], [-18, -1, 1.8], [19, -3, 1.6]), WHITE, "none"]],
  // A cook
  9: dressed(WHITE, HAPPY, SMILE, [
    "M-7.5-9.5v-5c-8-2-4-11 2-7.5 2-5 9-5 11 0 6-3.5 10 5.5 2 7.5v5q-7.5-2-15 0z",
    WHITE,
  ], [
    "M0 14l-6-2.5v5.5zl6-2.5v5.5z",
    RED,
  ]),
  // A gentleman
  10: dressed("#2b2b3a", EYES, ["M-7-11-8-22H8L7-11h5v2.4h-24V-11z", "#2b2b3a"], ["M-6.2-12.8H6.2", "none", RED, 2.4], [
    oval(6.5, -3, 3.7) + "M10.2-3q3 6 1 13",
    "none",
    "#9a6a00",
    1.3,
  ], ["M0 8.5Q-6 13-11 7-5 9 0 7.5 5 9 11 7 6 13 0 8.5z", INK]),
  // In a ewe's clothing
  11: [
    [
      dots(
        ...Array.from({ length: 11 }, (_, n): [number, number, number] => [
          Math.round(14 * Math.sin(n * 0.571)),
          Math.round(-12.5 * Math.cos(n * 0.571)),
          5.4,
        ]),
      ),
      WHITE,
    ],
    [oval(0, 0, 16, 14.5), WHITE, "none"],
    [oval(-15, -2, 5.5, 2.6) + oval(15, -2, 5.5, 2.6), "#4b3a44"],
    [oval(0, 1, 11.8, 10.8), SKIN],
    NOSE,
    EYES,
    [dots([-5, -10, 3.6], [0, -9.5, 3.8], [5, -10, 3.6]), WHITE, "none"],
  ],
  // A king
  12: dressed("#b3203f", EYES, SMILE, ...CROWN, ["M-12 13.5q12 5 24 0", "none", WHITE, 2.6]),
  // A rock star
  13: dressed(
    INK,
    EYES,
    ["M-6-11-9-20-3-16 0-24 3-16 9-20 6-11Q0-13-6-11z", "#35e0c2"],
    [
      star(-6.8, -3.5, 7) + star(6.8, -3.5, 7),
      GOLD,
    ],
    [dots([-6.8, -3.3, 2.2], [6.8, -3.3, 2.2]), INK, "none"],
    ["M-4 8.8q4 6 8 0z", "#a3123c"],
  ),
};
