// Which moment a click or a tap on a chart means.
import type { Drawn } from "./vega.ts";

const REACH = 22; // pixels; half a fingertip

/** What is read here of Vega's scene graph, in which marks and their items alternate. */
interface Node {
  marktype?: string;
  role?: string;
  items?: Node[];
  datum?: { seq?: unknown };
  bounds?: { x1: number; x2: number; y1: number; y2: number };
}

function seqOf(item?: Node | null) {
  return Number.isInteger(item?.datum?.seq) ? item!.datum!.seq as number : undefined;
}

function* itemsWithSeq(mark: Node): Generator<Node> {
  for (const item of mark.items ?? []) {
    if (mark.marktype === "group") { for (const inner of item.items ?? []) yield* itemsWithSeq(inner); }
    // Each point of a line has the bounds of the whole line.
    else if (mark.marktype !== "line" && mark.marktype !== "area" && seqOf(item) !== undefined) yield item;
  }
}

/** The seq of the mark that was hit, or else of the nearest within reach, since many are smaller than a finger. */
export function seqAt(view: Drawn["view"], event: MouseEvent, hit?: Node | null) {
  if (seqOf(hit) !== undefined) return seqOf(hit);
  const box = view.container()!.querySelector("svg")!.getBoundingClientRect();
  const [[left, top], padding] = [view.origin(), view.padding() as { left: number; top: number }];
  const [x, y] = [event.clientX - box.left - left - padding.left, event.clientY - box.top - top - padding.top];
  let [nearest, least]: [Node | undefined, number] = [undefined, REACH];
  for (const item of itemsWithSeq((view.scenegraph() as unknown as { root: Node }).root)) {
    const { x1, x2, y1, y2 } = item.bounds!;
    const distance = Math.hypot(Math.max(x1 - x, 0, x - x2), Math.max(y1 - y, 0, y - y2));
    if (distance <= least) [nearest, least] = [item, distance];
  }
  return seqOf(nearest);
}
