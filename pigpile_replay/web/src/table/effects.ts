// What is seen only while it happens: bubbles for a wash, a count for a pickup, pigs running to their winner.
import type { Frame } from "./frames.ts";
import { centre } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { PIG } from "./pigs.ts";
import { pigOnPlate } from "./seats.ts";
import { art, oval, type Shape } from "./shapes.ts";
import { seatsOf } from "./spots.ts";
import { svg } from "./svg.ts";
import { pill } from "./text.ts";

const BUBBLE: Shape[] = [[oval(0, 0, 10), "#bfe6ffb0", "#fff", 1.4], ["M-6-2a6 6 0 0 1 4-4", "none", "#fff", 1.8]];
const MOST_RUNNING = 4; // pigs to one seat

export interface Effect {
  node: SVGElement;
  keyframes: Keyframe[];
  /** Both in milliseconds. */
  delay: number;
  duration: number;
}

function at(x: number, y: number, scale: number, opacity = 1) {
  return { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity };
}

/** For a move forward through `frames`, in which each leg takes `leg` milliseconds. */
export function effectsOf(frames: Frame[], layout: Layout, leg: number): Effect[] {
  return frames.slice(1).flatMap((frame, n) => {
    const before = frames[n];
    if (frame.scene.seq < before.scene.seq) return [];
    return effectsOfStep(before, frame, layout).map((effect) => ({ ...effect, delay: effect.delay + n * leg }));
  });
}

function effectsOfStep(before: Frame, frame: Frame, layout: Layout) {
  if (frame.scene.kind === "washed") return bubbles(layout);
  if (frame.scene.kind === "picked_up") return pickup(before, frame, layout);
  return runningPigs(before, frame, layout);
}

function bubbles({ heaps }: Layout): Effect[] {
  const pile = heaps.pile.art;
  const [tubX, tubY] = centre(heaps.washed.art);
  return Array.from({ length: 9 }, (_, n) => {
    const x = pile.x + (pile.w * n) / 9;
    const y = pile.y + pile.h * (0.2 + ((n * 0.618) % 1) * 0.7);
    const size = (pile.h / 70) * (0.8 + (n % 3) * 0.35);
    const keyframes = [at(x, y, 0), at(x + 8, y - 8, size), at(tubX + (n - 4) * 5, tubY - y % 30, size * 0.6, 0.2)];
    return { node: svg("g", {}, art(BUBBLE)), keyframes, delay: n * 25, duration: 800 };
  });
}

function pickup(before: Frame, frame: Frame, layout: Layout): Effect[] {
  const seat = frame.scene.seat ?? 0;
  const held = ({ zones }: Frame) => zones[`h${seat}`]?.length ?? 0;
  const [fromX, fromY] = centre(layout.heaps.pile.art);
  const [x, y] = centre(layout.seats[seat].cards);
  const node = svg("g", {}, ...pill(`+${held(frame) - held(before)}`, { x: -40, y: -15, w: 80, h: 30 }, "alarm", 22));
  const keyframes = [at(fromX, fromY, 0.4), at(x, y, 1.15), at(x, y, 1), at(x, y, 1), at(x, y - 8, 1, 0)];
  return [{ node, keyframes, delay: 0, duration: 1300 }];
}

function runningPigs(before: Frame, frame: Frame, layout: Layout): Effect[] {
  const [fromX, fromY] = centre(layout.heaps.pen.art);
  return seatsOf(frame, layout).flatMap(({ plate, box }, seat) => {
    const pigs = frame.facts.pigs[seat];
    const [x, y] = pigOnPlate(plate ?? box, pigs);
    return Array.from({ length: Math.min(MOST_RUNNING, pigs - before.facts.pigs[seat]) }, (_, n) => ({
      node: svg("g", {}, art(PIG)),
      keyframes: [at(fromX, fromY, 0.6), at((fromX + x) / 2, (fromY + y) / 2 - 20, 1.4), at(x, y, 0.55)],
      delay: n * 190 + seat * 40,
      duration: 900,
    }));
  });
}
