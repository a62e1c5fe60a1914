// SVG does not wrap text, so it is measured and wrapped here.
import { svg } from "../dom.js";

export const FONT = 'system-ui, -apple-system, "Segoe UI", "Noto Sans CJK KR", "Malgun Gothic", sans-serif';
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @type {Map<string, number>} */
const measured = new Map();

/** @param {string} text @param {number} size @param {number} weight */
export function widthOf(text, size, weight = 400) {
  const key = `${weight} ${size} ${text}`;
  if (!measured.has(key)) {
    ruler.font = `${weight} ${size}px ${FONT}`;
    measured.set(key, ruler.measureText(text).width);
  }
  return measured.get(key) ?? 0;
}

/** Lines of at most `width`, broken at a space where there is one. @param {string} text @param {number} width @param {number} size @param {number} weight */
export function wrap(text, width, size, weight = 400) {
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

/**
 * One line, made smaller if it would be wider than `room`.
 * @param {string | number} text @param {number} x @param {number} y
 * @param {{size?: number, weight?: number, anchor?: string, room?: number, kind?: string}} style
 */
export function label(text, x, y, { size = 12, weight = 400, anchor = "start", room = Infinity, kind = "ink" } = {}) {
  const fitted = Math.min(size, (size * room) / widthOf(String(text), size, weight));
  const attributes = { x, y, class: `pp-${kind}`, "font-size": fitted, "font-weight": weight, "text-anchor": anchor };
  return svg("text", attributes, text);
}
