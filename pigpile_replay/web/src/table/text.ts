// SVG does not fit text to a box, so it is measured and fitted here.
import { splitGraphemes } from "unicode-segmenter/grapheme";
import { type Box, centre, centred } from "./geometry.ts";
import { panel } from "./shapes.ts";
import { svg } from "./svg.ts";

export const FONT = 'system-ui, -apple-system, "Segoe UI", "Noto Sans CJK KR", "Malgun Gothic", sans-serif';
const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const SMALLEST = 10;
const measured = new Map<string, number>();

export function widthOf(text: string, size: number, weight = 400) {
  const key = `${weight} ${size} ${text}`;
  if (!measured.has(key)) {
    ruler.font = `${weight} ${size}px ${FONT}`;
    measured.set(key, ruler.measureText(text).width);
  }
  return measured.get(key) ?? 0;
}

/** The text, or as much of it as fits before an ellipsis. */
function shorten(text: string, room: number, size: number, weight: number) {
  if (widthOf(text, size, weight) <= room + 0.5) return text;
  let kept = "";
  for (const segment of splitGraphemes(text)) {
    if (widthOf(`${kept}${segment}…`, size, weight) > room) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

interface Style {
  size?: number;
  smallest?: number;
  weight?: number;
  anchor?: string;
  room?: number;
  kind?: string;
  fill?: string;
}

/** One line whose middle is at height `y`. To fit `room` it is made smaller, and then shorter. */
export function label(words: string | number, x: number, y: number, style: Style = {}) {
  const { size = 12, smallest = SMALLEST, weight = 400, anchor = "start", room = Infinity, kind = "chalk", fill } =
    style;
  const text = String(words).replace(/\s+/g, " ");
  const fitted = Math.min(size, Math.max(smallest, Math.floor((2 * size * room) / widthOf(text, size, weight)) / 2));
  return svg("text", {
    x,
    y: y + fitted * 0.36,
    class: `pp-${kind}`,
    fill,
    "font-size": fitted,
    "font-weight": weight,
    "text-anchor": anchor,
  }, shorten(text, room, fitted, weight));
}

export function pillWidth(text: string | number, size: number) {
  return widthOf(String(text), size, 700) + size * 0.8;
}

/** Bold words on a rounded label, in the middle of `box`. */
export function pill(text: string | number, box: Box, kind: string, size = 11) {
  const h = Math.min(box.h, size + 4);
  const w = Math.min(box.w, Math.max(h, pillWidth(text, size)));
  const [x, y] = centre(box);
  return [
    panel(centred(box, w, h), kind, h / 2),
    label(text, x, y, { size, weight: 700, anchor: "middle", room: w - 4, kind: `on-${kind}` }),
  ];
}
