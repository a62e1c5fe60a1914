// SVG does not wrap text, so it is measured and wrapped here.
import { svg } from "../dom.ts";

export const FONT = 'system-ui, -apple-system, "Segoe UI", "Noto Sans CJK KR", "Malgun Gothic", sans-serif';
const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const measured: Map<string, number> = new Map<string, number>();

export function widthOf(text: string, size: number, weight: number = 400) {
  const key = `${weight} ${size} ${text}`;
  if (!measured.has(key)) {
    ruler.font = `${weight} ${size}px ${FONT}`;
    measured.set(key, ruler.measureText(text).width);
  }
  return measured.get(key) ?? 0;
}

/** Lines of at most `width`, broken at a space where there is one. */
export function wrap(text: string, width: number, size: number, weight: number = 400) {
  const lines = [""];
  for (const { segment } of new Intl.Segmenter().segment(text.replace(/\s+/g, " ").trim())) {
    const line = lines[lines.length - 1];
    if (!line || widthOf(line + segment, size, weight) <= width) lines[lines.length - 1] += segment;
    else {
      const space = segment === " " ? line.length : line.lastIndexOf(" ");
      const [kept, moved] = space > 0 ? [line.slice(0, space), line.slice(space + 1)] : [line, ""];
      lines.splice(-1, 1, kept, (moved + segment).trimStart());
    }
  }
  return lines;
}

/** One line, made smaller if it would be wider than `room`. */
export function label(
  text: string | number,
  x: number,
  y: number,
  { size = 12, weight = 400, anchor = "start", room = Infinity, kind = "ink" }: {
    size?: number;
    weight?: number;
    anchor?: string;
    room?: number;
    kind?: string;
  } = {},
) {
  const fitted = Math.min(size, (size * room) / widthOf(String(text), size, weight));
  const attributes = { x, y, class: `pp-${kind}`, "font-size": fitted, "font-weight": weight, "text-anchor": anchor };
  return svg("text", attributes, text);
}
