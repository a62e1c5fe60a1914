// Moving the cards through the positions that lead to the one shown.
import { transform } from "./card-node.ts";
import type { Effect } from "./effects.ts";
import type { Spot } from "./spots.ts";

const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");
const MOST_IN_FLIGHT = 5; // from one place; more would cost a frame and look the same

type Place = Pick<Spot, "x" | "y" | "w">;

export function mayMove() {
  return !REDUCED.matches;
}

function placeKey({ x, y, w }: Place) {
  return `${x} ${y} ${w}`;
}

/** A card that only makes room for another is not animated: the eye should follow the one that was played. */
function isBeside(one: Place, other: Place) {
  return Math.abs(one.x - other.x) <= other.w * 1.1 && Math.abs(one.y - other.y) <= other.w * 0.3;
}

export class Motion {
  private running: Animation[] = [];

  /** Effects are drawn in `layer`. */
  constructor(private layer: SVGGElement) {}

  stop() {
    for (const animation of this.running.splice(0)) animation.cancel();
    this.layer.replaceChildren();
  }

  /** Each path ends where its card lies. Cards that leave one place go one after another, the top one first. */
  moveCards(paths: [SVGGElement, Place[]][], pace: number) {
    const leaving = new Map<string, number>();
    for (const [node, path] of [...paths].reverse()) {
      const from = placeKey(path[0]);
      if (path.every((place) => isBeside(place, path[0]))) continue;
      const ahead = leaving.get(from) ?? 0;
      leaving.set(from, ahead + 1);
      if (ahead >= MOST_IN_FLIGHT) continue;
      const keyframes = path.map((place) => ({ transform: transform(place), easing: "ease-in-out" }));
      this.running.push(node.animate(keyframes, { duration: pace, delay: ahead * pace * 0.06, fill: "backwards" }));
    }
  }

  play(effects: Effect[]) {
    for (const { node, keyframes, delay, duration } of effects) {
      node.setAttribute("opacity", "0");
      this.layer.append(node);
      const animation = node.animate(keyframes.map((one) => ({ ...one, easing: "ease-in-out" })), { delay, duration });
      animation.onfinish = () => node.remove();
      this.running.push(animation);
    }
  }
}
