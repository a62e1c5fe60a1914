// Which mark a click or a tap on a chart means.
import type { Drawn } from "./vega.ts";

const REACH = 22; // pixels; half a fingertip

export type Datum = Record<string, unknown>;

/** What is read here of Vega's scene graph, in which marks and their items alternate. */
interface Node {
  marktype?: string;
  role?: string;
  mark?: Node;
  items?: Node[];
  datum?: Datum;
  x?: number;
  y?: number;
  bounds?: { x1: number; x2: number; y1: number; y2: number };
}

/** Each point of a line has the bounds of the whole line, and a hit on it gives the first. */
function isLine(mark?: Node) {
  return mark?.marktype === "line" || mark?.marktype === "area" || mark?.marktype === "trail";
}

/** Each item that has a datum, with its distance from a point that is given within the mark's group. */
function* distances(mark: Node, x: number, y: number): Generator<[Node, number]> {
  for (const item of mark.items ?? []) {
    const left = item.x ?? 0;
    const top = item.y ?? 0;
    if (mark.marktype === "group") {
      for (const inner of item.items ?? []) yield* distances(inner, x - left, y - top);
    } else if (item.datum) {
      const { x1, x2, y1, y2 } = isLine(mark) ? { x1: left, x2: left, y1: top, y2: top } : item.bounds!;
      yield [item, Math.hypot(Math.max(x1 - x, 0, x - x2), Math.max(y1 - y, 0, y - y2))];
    }
  }
}

/** The datum of the mark that was hit, or else of the nearest within reach, since many are smaller than a finger. */
export function datumAt(
  view: Drawn["view"],
  event: MouseEvent,
  hit: Node | null | undefined,
  counts: (datum: Datum, role?: string) => boolean,
) {
  const isHit = Boolean(hit?.datum && hit.mark?.marktype !== "group" && counts(hit.datum, hit.mark?.role));
  if (isHit && !isLine(hit!.mark)) return hit!.datum;
  const box = view.container()!.querySelector("svg")!.getBoundingClientRect();
  const [left, top] = view.origin();
  const padding = view.padding() as { left: number; top: number };
  const x = event.clientX - box.left - left - padding.left;
  const y = event.clientY - box.top - top - padding.top;
  const { root } = view.scenegraph() as unknown as { root: Node };
  let nearest: Datum | undefined;
  let least = isHit ? Infinity : REACH;
  for (const [{ datum, mark }, distance] of distances(root, x, y)) {
    if (distance <= least && counts(datum!, mark?.role)) {
      nearest = datum;
      least = distance;
    }
  }
  return nearest;
}
