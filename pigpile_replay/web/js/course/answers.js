// An exercise's controls. Each answer becomes a key, under which Python has left its verdict.
import { html } from "../dom.js";
import { button } from "../inputs.js";
import { Chooser } from "../table/chooser.js";

export class Answers {
  /** @param {Say} say @param {() => void} changed */
  constructor(say, changed) {
    this.say = say;
    this.changed = changed;
    this.chooser = new Chooser(() => this.give(null));
    /** @type {number[]} */
    this.pigs = [];
    /** The key of the answer last given. @type {string | null} */
    this.key = null;
    this.hinted = false;
  }

  /** @param {string | null} key */
  give(key) {
    this.key = key;
    this.changed();
  }

  /** @param {Exercise} exercise */
  verdict(exercise) {
    return this.key === null ? null : exercise.verdicts[this.key];
  }

  /** @param {Exercise} exercise @param {Frame} frame */
  choice({ kind, seat }, frame) {
    const choice = this.chooser.choice(frame, seat);
    if (kind !== "find") return kind === "move" ? choice : undefined;
    const zoneOf = (/** @type {number} */ id) => {
      return Object.keys(frame.zones).filter((zone) => frame.zones[zone].some((card) => card.id === id))[0];
    };
    return { ...choice, click: (/** @type {number} */ id) => this.give(zoneOf(id)[0]) };
  }

  /** @param {Exercise} exercise */
  controls(exercise) {
    const { kind, choices = [], choosing = false } = exercise;
    if (kind === "choice") return choices.map((text, n) => button(`choice-${n}`, text, () => this.give(String(n))));
    if (kind === "pigs") return this.pigControls(exercise);
    if (kind === "find") return [html("span", { class: "pp-aside" }, this.say("click_a_card"))];
    const buttons = this.chooser.buttons(this.say, choosing, (gesture) => {
      this.chooser.clear();
      this.give(keyOf(gesture));
    });
    return [...buttons, html("span", { class: "pp-aside" }, this.say("choose_cards"))];
  }

  /** @param {Exercise} exercise */
  pigControls({ reel, verdicts }) {
    const groups = reel.players.map((name, seat) => {
      const numbers = [0, 1, 2, 3].map((n) => {
        const pick = () => {
          this.pigs[seat] = n;
          this.give(null);
        };
        return button(`pigs-${seat}-${n}`, String(n), pick, { "aria-pressed": String(this.pigs[seat] === n) });
      });
      const attributes = { class: "pp-group pp-share", role: "group", "aria-label": this.say("pigs_for", { name }) };
      return html("div", attributes, html("strong", {}, name), ...numbers);
    });
    const keys = reel.players.map((_, seat) => `${seat} ${this.pigs[seat]}`);
    const check = () => this.give(keys.find((key) => !verdicts[key].right) ?? keys[0]);
    const disabled = keys.some((key) => !(key in verdicts));
    return [...groups, button("check", this.say("check"), check, { class: "pp-primary", disabled })];
  }
}

/** @param {import("../table/chooser.js").Gesture} gesture */
function keyOf({ zone, cards, slot, take }) {
  if (take) return ["take", ...(zone === "face_up" ? cards : [])].join(" ");
  return zone === "slop" ? `s ${slot}` : [zone === "hand" ? "h" : "u", ...cards].join(" ");
}
