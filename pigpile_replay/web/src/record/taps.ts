// What a tap or key at the recorder means. The count belongs to the page, so no answer from Python can reset it.
import { cardOfKey, characterOf, countOfKey, type KeyPress } from "../table/card-keys.ts";
import { WILD } from "../table/card.ts";
import type { Enter } from "../types.ts";

export const MOST_ALIKE = 8;

export class Taps {
  count = 1;
  wilds = 0;
  /** The next card is a face-up one that goes with the pile. */
  withPile = false;
  /** Offer even the cards that cannot be there. */
  anyCard = false;

  card(card: number): Enter {
    const cards = [...Array(this.count).fill(card), ...Array(this.wilds).fill(WILD)];
    if (this.withPile) return this.pickup(cards);
    this.reset();
    return { do: "enter", cards };
  }

  pickup(cards: number[] = []): Enter {
    this.reset();
    return { do: "enter", cards, take: true };
  }

  reset() {
    Object.assign(this, new Taps());
  }

  /** Gives "prepared" for a key that only says something about the next card. */
  read(press: KeyPress): Enter | "prepared" | undefined {
    const count = countOfKey(press);
    const card = cardOfKey(press);
    const character = characterOf(press);
    if (count) this.count = count;
    else if (card) return this.card(card);
    else if (character === "x") this.count = this.count < MOST_ALIKE ? this.count + 1 : 1;
    else if (character === "p" && press.shiftKey) this.withPile = !this.withPile;
    else if (character === "p") return this.pickup();
    else return undefined;
    return "prepared";
  }
}
