// The one table that the replay, the lessons, play, the recorder and the saved page all draw.
import { html, setChildren, svg, watchWidth } from "../dom.js";
import { arrange, patch, setAttributes } from "../patch.js";
import { describe } from "./describe.js";
import { dress, pressed, stackCount, transform } from "./dress.js";
import { drawFelt, drawMiddle, drawRing, drawSeat } from "./furniture.js";
import { layOut } from "./layout.js";
import { placeCards } from "./spots.js";
import { FONT } from "./text.js";

/** @typedef {import("./spots.js").Spot} Spot */
/**
 * @typedef {object} Showing
 * @property {Frame} frame
 * @property {import("./furniture.js").Telling} telling
 * @property {Frame[]} [via] the positions that lead to it, for the cards to move through
 * @property {number} [pace] milliseconds for that movement
 * @property {number} [bottom] the seat nearest the reader
 * @property {number[]} [marked] ids of cards to point out
 * @property {string[]} [heaps] things in the middle to point out
 * @property {{ids: number[], chosen: number[], click: (id: number, stack: number[]) => void}} [choice] cards to click
 * @property {() => void} [openPile]
 */

const WASHED_SHOWN = 5; // the rest are buried for good
const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const WIDEST = 880; // past this the table is magnified, for a projector

export class Table {
  constructor() {
    this.furniture = svg("g");
    this.cards = svg("g");
    this.counts = svg("g");
    this.svg = svg(
      "svg",
      { class: "pp-table", role: "group", "font-family": FONT },
      this.furniture,
      this.cards,
      this.counts,
    );
    this.description = html("div", { class: "pp-unseen" });
    this.node = html("div", { class: "pp-stage" }, this.svg, this.description);
    /** @type {Map<number, SVGGElement>} */
    this.drawn = new Map();
    /** @type {Animation[]} */
    this.moving = [];
    this.describing = 0;
    this.width = 720;
    this.layoutKey = "";
    this.layout = layOut(["", "", ""], this.width, 0);
    this.close = watchWidth(this.node, (width) => {
      this.width = Math.min(Math.max(width, 320), WIDEST);
      if (this.showing) this.show({ ...this.showing, via: [] });
    });
  }

  /** @param {Showing} showing */
  show(showing) {
    this.showing = showing;
    const { frame, telling, bottom = 0 } = showing;
    const key = JSON.stringify([telling.reel.players, this.width, bottom]);
    if (key !== this.layoutKey) [this.layoutKey, this.layout] = [key, layOut(telling.reel.players, this.width, bottom)];
    const { layout } = this;
    setAttributes(this.svg, { viewBox: `0 0 ${layout.width} ${layout.height}`, "aria-label": telling.say("table") });
    this.svg.dataset.seq = String(frame.scene.seq);
    // With its size given, a change inside the table never makes the page around it lay out again.
    setAttributes(this.node, { style: `aspect-ratio: ${layout.width} / ${layout.height}` });
    clearTimeout(this.describing);
    this.describing = window.setTimeout(() => this.description.textContent = describe(frame, telling), 300);
    const seats = layout.seats.map((_, seat) => drawSeat(frame, layout, telling, seat));
    const rings = (showing.heaps ?? []).map((heap) => drawRing(layout, heap));
    patch(this.furniture, svg("g", {}, drawFelt(layout), ...seats, drawMiddle(frame, layout, telling.say), ...rings));
    const spots = [...placeCards(frame, layout).values()].slice(
      Math.max(0, (frame.zones.wash?.length ?? 0) - WASHED_SHOWN),
    );
    this.showCards(spots, showing);
    setChildren(
      this.counts,
      ...spots.map((spot) => stackCount(spot, showing.choice?.chosen)),
      this.pileButton(showing),
    );
  }

  /** @param {Spot[]} spots @param {Showing} showing */
  showCards(spots, showing) {
    const { frame, via = [], pace = 300 } = showing;
    const route = STILL.matches
      ? []
      : via.filter((step) => step.deal === frame.deal).map((step) => placeCards(step, this.layout));
    for (const animation of this.moving.splice(0)) animation.cancel();
    const before = this.drawn;
    this.drawn = new Map();
    const nodes = spots.map((spot) => {
      const node = before.get(spot.card.id) ?? this.newCard(spot.card.id);
      this.drawn.set(spot.card.id, node);
      dress(node, spot, showing);
      return node;
    });
    arrange(this.cards, nodes);
    spots.forEach((spot, n) => {
      if (route.every((step) => samePlace(step.get(spot.card.id), spot))) return;
      const path = [...route.map((step) => step.get(spot.card.id) ?? this.layout.draw), spot].map(transform);
      this.moving.push(nodes[n].animate(path.map((step) => ({ transform: step, easing: "ease-in-out" })), pace));
    });
  }

  /** @param {number} id */
  newCard(id) {
    const click = () => {
      const { choice, frame } = /** @type {Showing} */ (this.showing);
      if (choice?.ids.includes(id)) choice.click(id, placeCards(frame, this.layout).get(id)?.stack ?? [id]);
    };
    return svg("g", { "data-id": id, "data-name": `card-${id}`, onclick: click, onkeydown: pressed(click) });
  }

  /** @param {Showing} showing */
  pileButton({ openPile, telling }) {
    if (!openPile) return null;
    const { x, y, w, h } = this.layout.pile;
    const hit = { class: "pp-hit", x, y, width: w, height: h, onclick: openPile };
    return svg("rect", hit, svg("title", {}, telling.say("open_pile")));
  }
}

/** @param {Spot | undefined} one @param {Spot} other */
function samePlace(one, other) {
  return one?.x === other.x && one.y === other.y && one.w === other.w;
}
