// What a tap or key at the recorder means. The count belongs to the page, so no answer from Python can reset it.
import { cardOfKey, digitOfKey } from "../table/card-keys.ts";
import { WILD } from "../table/card.ts";
import type { Enter, Keypad } from "../types.ts";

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
    const [digit, card] = [digitOfKey(code), cardOfKey(code)];
    if (digit && shiftKey) {
      this.count = digit;
      return "count";
    }
    if (card) return this.card(card);
    if (code === "KeyP") {
      return { do: "enter", cards: keypad?.pickups.length === 1 ? keypad.pickups[0] : [], take: true };
    }
  }
}
