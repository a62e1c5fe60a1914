// Which card a key stands for, at the recorder and at the table.
import { WILD } from "./card.ts";

/** By position on the keyboard, so that they work with a Korean layout too. */
const KEYS: Record<string, number> = {
  Digit0: 10,
  Numpad0: 10,
  Minus: 11,
  NumpadSubtract: 11,
  Equal: 12,
  NumpadAdd: 12,
  KeyW: WILD,
};

export function digitOfKey(code: string) {
  return Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) || undefined;
}

export function cardOfKey(code: string): number | undefined {
  return digitOfKey(code) ?? KEYS[code];
}
