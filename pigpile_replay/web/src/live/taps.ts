// What a tap or key at the recorder means. The count belongs to the page, so no answer from Python can reset it.
import type { Enter, Keypad } from "../types.ts";

const WILD = 13;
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

export class Taps {
  count = 1;
  wilds = 0;
  /** Offer even the cards that cannot be there. */
  anyCard = false;

  card(card: number): Enter {
    const cards = [...Array(this.count).fill(card), ...Array(this.wilds).fill(WILD)];
    Object.assign(this, new Taps());
    return { do: "enter", cards };
  }

  /** `keypad` is left out while it may be behind what has been entered. */
  read({ code, shiftKey }: { code: string; shiftKey: boolean }, keypad?: Keypad): Enter | "count" | undefined {
    const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
    if (digit && shiftKey) {
      this.count = digit;
      return "count";
    }
    if (digit || code in KEYS) return this.card(digit || KEYS[code]);
    if (code === "KeyP") {
      return { do: "enter", cards: keypad?.pickups.length === 1 ? keypad.pickups[0] : [], take: true };
    }
  }
}
