// The recorder's cards: a usual move is one tap or key.
import { html } from "../dom.js";
import { button } from "../inputs.js";
import { cardName, looseCard, WILD } from "../table/card.js";
import { actions } from "./live.js";

/** @typedef {{card: number, most: number, fits: boolean}} Key */

/** By position on the keyboard, so that they work with a Korean layout too. @type {Record<string, number>} */
const KEYS = { Digit0: 10, Numpad0: 10, Minus: 11, NumpadSubtract: 11, Equal: 12, NumpadAdd: 12, KeyW: WILD };

export class Keypad {
  /** @param {import("./live.js").Live} live @param {(cards: number[], take: boolean) => Promise<unknown>} enter */
  constructor(live, enter) {
    this.live = live;
    this.enter = enter;
    this.count = 1;
    this.wilds = 0;
    /** The face-up cards tapped so far. @type {number[]} */
    this.laid = [];
    this.anyCard = false;
  }

  reset() {
    Object.assign(this, { count: 1, wilds: 0, laid: [], anyCard: false });
  }

  /** @param {Partial<Keypad>} change */
  set(change) {
    Object.assign(this, change);
    this.live.redraw();
  }

  /** @param {number} card */
  press(card) {
    const laying = this.live.now.keypad.zone === "laying";
    const cards = laying ? [...this.laid, card] : [...Array(this.count).fill(card), ...Array(this.wilds).fill(WILD)];
    if (laying && cards.length < 3) return this.set({ laid: cards });
    this.reset();
    return this.enter(cards, false);
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  actionFor({ code, shiftKey }) {
    const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
    if (digit && shiftKey) return () => this.set({ count: digit });
    if (digit || code in KEYS) return () => this.live.now.keypad && this.press(digit || KEYS[code]);
    if (code === "KeyP") return () => this.live.now.keypad && this.enter(this.onlyPickup() ?? [], true);
  }

  /** @returns {number[] | undefined} */
  onlyPickup() {
    const { pickups } = this.live.now.keypad;
    return pickups.length === 1 ? pickups[0] : undefined;
  }

  draw() {
    const { say, now, reel } = this.live;
    const pad = now.keypad;
    const prompt = html("strong", { class: "pp-prompt" }, say(`enter_${pad.zone}`, { name: reel.players[pad.seat] }));
    const most = this.anyCard ? 6 : Math.max(...pad.keys.map((/** @type {Key} */ key) => key.most));
    const several = pad.zone !== "laying" && pad.zone !== "slop";
    const counts = several && most > 1 && this.toggles("count", "how_many", 1, most, (n) => `×${n}`);
    const wilds = several && pad.wilds > 0 && this.toggles("wilds", "with_wilds", 0, pad.wilds, (n) => `+${n}W`);
    const laid = html("span", { class: "pp-spread pp-laid" }, ...this.laid.map((card) => looseCard(card, say)));
    const keys = pad.keys.map((/** @type {Key} */ key) => this.key(key));
    return [
      html("div", { class: "pp-bar pp-keypad-head" }, prompt, laid, counts, wilds),
      html("div", { class: `pp-keypad${pad.zone === "laying" ? "" : " pp-once"}` }, ...keys),
    ];
  }

  /** @param {Key} key */
  key({ card, most, fits }) {
    const { say } = this.live;
    const wanted = this.count + this.laid.filter((one) => one === card).length;
    const attributes = {
      "aria-label": cardName(card, say),
      class: !fits && "pp-misfit",
      disabled: most < wanted && !this.anyCard,
    };
    const node = button(`key-${card}`, "", () => this.press(card), attributes);
    node.append(looseCard(card, say));
    return node;
  }

  /** @param {"count" | "wilds"} name @param {string} word @param {number} from @param {number} to @param {(n: number) => string} label */
  toggles(name, word, from, to, label) {
    const buttons = Array.from({ length: to - from + 1 }, (_, step) => {
      const n = from + step;
      return button(`${name}-${n}`, label(n), () => this.set({ [name]: n }), {
        "aria-pressed": String(this[name] === n),
      });
    });
    return html("div", { class: "pp-group pp-toggles", role: "group", "aria-label": this.live.say(word) }, ...buttons);
  }

  /** @param {(Node | false)[]} more */
  pickupRow(...more) {
    const { say, now } = this.live;
    const pickups = now.keypad.pickups.map((/** @type {number[]} */ cards) => {
      const spelled = cards.map((card) => card === WILD ? "W" : card).join(" ");
      const label = cards.length ? say("take_with", { cards: spelled }) : say("takes");
      const name = ["take", ...cards].join("-");
      return button(name, label, () => this.enter(cards, true), { class: now.keypad.may_pick_up && "pp-primary" });
    });
    return actions(...(now.keypad.zone === "slop" ? [] : pickups), ...more);
  }
}
