// Small helpers for flat, outlined art.
import type { Box } from "./geometry.ts";
import { svg } from "./svg.ts";

export const INK = "#33202a";

/** A path, its fill, and its outline's colour and width if they are not the usual ones. */
export type Shape = [d: string, fill: string, stroke?: string, width?: number];

export function oval(x: number, y: number, rx: number, ry = rx) {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** Circles, each as x, y and radius. */
export function dots(...circles: [number, number, number][]) {
  return circles.map((circle) => oval(...circle)).join("");
}

export function star(x: number, y: number, radius: number) {
  const points = Array.from({ length: 10 }, (_, n) => {
    const r = n % 2 ? radius * 0.5 : radius;
    const angle = (n * Math.PI) / 5;
    return `${(x + r * Math.sin(angle)).toFixed(1)} ${(y - r * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join(" ")}z`;
}

const drawn = new WeakMap<Shape[], SVGGElement>();

/** The shapes with their origin at (x, y). Each list is built once and then copied. */
export function art(shapes: Shape[], x = 0, y = 0, scale = 1) {
  if (!drawn.has(shapes)) {
    const paths = shapes.map(([d, fill, stroke, width]) => svg("path", { d, fill, stroke, "stroke-width": width }));
    const outline = { stroke: INK, "stroke-width": 1.1, "stroke-linejoin": "round", "stroke-linecap": "round" };
    drawn.set(shapes, svg("g", outline, ...paths));
  }
  const copy = drawn.get(shapes)!.cloneNode(true) as SVGGElement;
  copy.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  return copy;
}

export function panel({ x, y, w, h }: Box, kind: string, rx: number, more: Record<string, unknown> = {}) {
  return svg("rect", { class: `pp-${kind}`, x, y, width: w, height: h, rx, ...more });
}
