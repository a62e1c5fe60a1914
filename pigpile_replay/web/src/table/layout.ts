// Where the seats go. No card has a say in it, so nothing jumps while scrubbing.
import { below, type Box, centred, clamp, inset, LEGIBLE } from "./geometry.ts";
import { layOutHeaps } from "./heap-layout.ts";
import { compactSeat, openSeat, smallestCard } from "./seat-layout.ts";

export interface Needs {
  /** The stage, in CSS pixels. */
  width: number;
  height: number;
  players: number;
  bottom: number;
  /** The reader plays the bottom seat, which then has room for cards to touch. */
  playing: boolean;
  /** How many different cards a seat must be able to show, or else it is compact. */
  different: number;
  badged: boolean;
}

interface Plan {
  /** Clockwise from the bottom. */
  boxes: Box[];
  middle: Box;
  /** Shows the cards of one compact seat at a time. */
  tray?: Box;
}

export type Layout = ReturnType<typeof layOut>;

/** Seats that hold 13 cards to touch, in two rows and in one. */
const TWO_TOUCH_ROWS = 141;
const ONE_TOUCH_ROW = 125;

export function layOut(needs: Needs) {
  const { players, bottom, playing } = needs;
  // A large stage is magnified, for a projector.
  const scale = Math.max(
    Math.min(1, needs.width / 340, needs.height / 176),
    Math.min(needs.width / 880, needs.height / 520),
  );
  const width = needs.width / scale;
  const height = needs.height / scale;
  const small = width < 500 || height < 340;
  const rim = small ? 4 : 9;
  const gap = gapOf(width, height);
  const felt = inset({ x: 0, y: 0, w: width, h: height }, rim + (small ? 3 : 7));
  const isLegible = (box: Box) => smallestCard(openSeat(box), needs.different) >= LEGIBLE;
  const showsEveryCard = (plan?: Plan) => plan && plan.middle.h >= 60 && plan.boxes.every(isLegible);
  const open = [ring(felt, gap, needs), rows(felt, gap, needs, { compact: false })].find(showsEveryCard);
  const plan = open ?? (playing ? rows(felt, gap, needs, { compact: true }) : aroundTray(felt, gap, players));
  const seats = ({ scored }: { scored: boolean }) =>
    plan.boxes.map((_, seat) => {
      const place = (seat - bottom + players) % players;
      const isReaders = playing && place === 0;
      const layOutSeat = open || isReaders ? openSeat : compactSeat;
      return layOutSeat(plan.boxes[place], { scored });
    });
  return {
    width,
    height,
    rim,
    touchSeat: playing ? bottom : undefined,
    seats: seats({ scored: false }),
    scoredSeats: seats({ scored: true }),
    tray: plan.tray && openSeat(plan.tray),
    ...layOutHeaps(plan.middle, needs),
  };
}

/** Between one seat and the next. */
function gapOf(width: number, height: number) {
  if (height < 340) return 3;
  return width < 500 ? 5 : 7;
}

/** Boxes side by side, each at most `widest`. */
function row(band: Box, count: number, gap: number, widest: number) {
  const cell = (band.w + gap) / count;
  return Array.from(
    { length: count },
    (_, n) => centred({ ...band, x: band.x + n * cell, w: cell - gap }, Math.min(widest, cell - gap), band.h),
  );
}

function bottomSeat(felt: Box, playing: boolean) {
  const touchRows = felt.w >= 750 ? ONE_TOUCH_ROW : TWO_TOUCH_ROWS;
  const touch = felt.h < 280 ? felt.h * 0.42 : touchRows;
  const h = clamp(playing ? touch : 76, felt.h * 0.29, 170);
  return centred(below(felt, felt.h - h), Math.min(felt.w, playing ? 770 : 580), h);
}

/** One seat at each side of the middle, and the rest along the top. */
function ring(felt: Box, gap: number, { players, playing }: Needs): Plan | undefined {
  const narrowest = players === 4 ? 700 : 520;
  if (players < 4 || felt.w < narrowest) return;
  const own = bottomSeat(felt, playing);
  const upper = { ...felt, h: felt.h - own.h - gap };
  const top = { ...upper, h: Math.min(140, (upper.h - gap) * 0.47) };
  const band = below(upper, top.h + gap);
  const w = clamp(136, (felt.w - 2 * gap - 260) * (players === 4 ? 0.33 : 0.37), 280);
  // With one seat at the top, the side seats have the corners too.
  const side = players === 4
    ? centred(upper, upper.w, Math.min(upper.h, 210))
    : inset(band, 0, Math.max(0, band.h / 2 - 100));
  const middle = inset(band, w + gap, 0);
  const tops = row(players === 4 ? inset(top, w + gap, 0) : top, players - 3, gap, 360);
  return { boxes: [own, { ...side, w }, ...tops, { ...side, x: side.x + side.w - w, w }], middle };
}

/** The other seats above the middle, in one row or two. */
function rows(felt: Box, gap: number, { players, playing }: Needs, { compact }: { compact: boolean }): Plan {
  const own = bottomSeat(felt, playing);
  const count = players > 4 ? 2 : 1;
  const free = felt.h - own.h - (count + 1) * gap;
  const oneRowsPart = compact ? 0.42 : 0.58;
  const seatsPart = count > 1 ? 0.6 : oneRowsPart;
  const share = (free * seatsPart) / count;
  const h = compact ? compactHeight(share) : Math.min(share, 170);
  const tops = row({ ...felt, h }, count > 1 ? players - 3 : players - 1, gap, 400);
  const sides = count > 1 ? [tops[0], tops.at(-1)!].map((box) => ({ ...box, y: box.y + h + gap })) : [];
  return {
    boxes: [own, ...sides.slice(0, 1), ...tops, ...sides.slice(1)],
    middle: { ...below(felt, count * (h + gap)), h: free - count * h },
  };
}

/** Compact seats along the top and the bottom, with the middle and the tray between them. */
function aroundTray(felt: Box, gap: number, players: number): Plan {
  const free = felt.h - 3 * gap;
  const h = compactHeight(free * 0.19);
  const trayHeight = Math.min(150, (free - 2 * h) * 0.51);
  const lowCount = players < 5 ? players - 2 : 3;
  const tops = row({ ...felt, h }, players - lowCount, gap, 220);
  const lows = row(below(felt, felt.h - h), lowCount, gap, 220);
  const middle = { ...below(felt, h + gap), h: free - 2 * h - trayHeight };
  const tray = centred({ ...felt, y: middle.y + middle.h + gap, h: trayHeight }, Math.min(felt.w, 620), trayHeight);
  const boxes = lowCount === 3 ? [lows[1], lows[0], ...tops, lows[2]] : [lows[0], ...tops, ...lows.slice(1)];
  return { boxes, middle, tray };
}

/** Room for a name and table cards, or else for the name alone. */
function compactHeight(share: number) {
  return share < 40 ? 21 : clamp(45, share, 84);
}
