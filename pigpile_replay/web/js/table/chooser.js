// Choosing cards by clicking them. Whether they make a move is for Python to say.
import { button } from "../inputs.js";

/** @typedef {{zone: string, cards: number[], slot: number, take: boolean}} Gesture */

/** @type {Record<string, string>} */
const ZONES = { h: "hand", u: "face_up", s: "slop" };

export class Chooser {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.letter = "h";
    /** @type {Card[]} */
    this.cards = [];
  }

  clear() {
    this.letter = "h";
    this.cards = [];
  }

  /** What the table needs to make a seat's cards clickable. @param {Frame} frame @param {number} seat */
  choice(frame, seat) {
    const own = Object.keys(ZONES).flatMap((letter) =>
      (frame.zones[letter + seat] ?? []).filter((card) => card.face || letter === "s").map((card) => ({ letter, card }))
    );
    /** @param {number} id @param {number[]} stack the cards alike that share its place */
    const click = (id, stack = [id]) => {
      const { letter } = own.filter(({ card }) => card.id === id)[0];
      if (letter !== this.letter || (letter === "s" && !this.has(id))) this.cards = [];
      this.letter = letter;
      // A stack gives one more card with each click, and then takes them all back.
      const more = own.find(({ card }) => card.id === stack.findLast((one) => !this.has(one)));
      this.cards = more ? [...this.cards, more.card] : this.cards.filter((card) => !stack.includes(card.id));
      this.changed();
    };
    return { ids: own.map(({ card }) => card.id), chosen: this.cards.map((card) => card.id), click };
  }

  /** @param {number} id */
  has(id) {
    return this.cards.some((card) => card.id === id);
  }

  /** @param {boolean} take @returns {Gesture} */
  gesture(take) {
    const cards = this.letter === "s" ? [] : this.cards.map((card) => card.face).sort((a, b) => a - b);
    return { zone: ZONES[this.letter], cards, slot: this.cards[0]?.slot ?? 0, take };
  }

  /** @param {Say} say @param {boolean} choosing the face-up cards @param {(gesture: Gesture) => void} act */
  buttons(say, choosing, act) {
    const word = choosing ? "lay_cards" : this.letter === "s" && this.cards.length ? "flip_card" : "play_cards";
    const attributes = { class: "pp-primary", disabled: !this.cards.length };
    return [
      button("play-cards", say(word), () => act(this.gesture(false)), attributes),
      !choosing && button("take-pile", say("take_pile"), () => act(this.gesture(true))),
    ];
  }
}
