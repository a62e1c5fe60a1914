// Boxes, and the proportions of a card.

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const CARD = { w: 50, h: 70 };
export const RATIO = CARD.h / CARD.w;
/** The figure lies in the top left corner, within this share of the card's width each way. */
export const CORNER = 0.6;
/** The narrowest card whose figure can be read. */
export const LEGIBLE = 21;
export const TOUCH = 44;

export function clamp(low: number, value: number, high: number) {
  return Math.max(low, Math.min(value, high));
}

export function inset({ x, y, w, h }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, w: w - 2 * across, h: h - 2 * down };
}

/** What is left of a box without its top. */
export function below(box: Box, top: number): Box {
  return { ...box, y: box.y + top, h: box.h - top };
}

/** What is left of a box without its left side. */
export function beside(box: Box, left: number): Box {
  return { ...box, x: box.x + left, w: box.w - left };
}

export function centre({ x, y, w, h }: Box) {
  return [x + w / 2, y + h / 2];
}

export function centred(box: Box, w: number, h: number): Box {
  return inset(box, (box.w - w) / 2, (box.h - h) / 2);
}
