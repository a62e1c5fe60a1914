// The one table that the replay, the lessons, play, the recorder and the saved page all draw.
import { html, setChildren, svg, watchWidth } from "../dom.js";
import { CARD, cardArt, cardName, coveredArt } from "./card.js";
import { describe } from "./describe.js";
import { drawFelt, drawMiddle, drawRing, drawSeat } from "./furniture.js";
import { layOut } from "./layout.js";
import { placeCards } from "./spots.js";
import { FONT, label } from "./text.js";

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

const NAMED_FROM = 38; // the narrowest card on which a name can be read
const WIDEST = 880; // past this the table is magnified, for a projector
const transform = (/** @type {Spot | Box} */ { x, y, w }) => `translate(${x}px, ${y}px) scale(${w / CARD.w})`;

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
    /** @type {Map<string, SVGGElement>} */
    this.drawn = new Map();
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
    this.svg.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    this.svg.setAttribute("aria-label", telling.say("table"));
    this.svg.dataset.seq = String(frame.scene.seq);
    this.description.textContent = describe(frame, telling);
    const seats = layout.seats.map((_, seat) => drawSeat(frame, layout, telling, seat));
    const rings = (showing.heaps ?? []).map((heap) => drawRing(layout, heap));
    setChildren(this.furniture, drawFelt(layout), ...seats, drawMiddle(frame, layout, telling.say), ...rings);
    const spots = [...placeCards(frame, layout).values()];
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
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const route = still
      ? []
      : via.filter((step) => step.deal === frame.deal).map((step) => placeCards(step, this.layout));
    for (const animation of this.cards.getAnimations({ subtree: true })) animation.cancel();
    const before = this.drawn;
    this.drawn = new Map();
    const nodes = spots.map((spot) => {
      const key = `${frame.deal}:${spot.card.id}`;
      const node = before.get(key) ?? this.newCard(spot.card.id);
      this.drawn.set(key, node);
      dress(node, spot, showing);
      return node;
    });
    if (nodes.length !== this.cards.children.length || nodes.some((node, n) => node !== this.cards.children[n])) {
      this.cards.replaceChildren(...nodes);
    }
    spots.forEach((spot, n) => {
      const path = [...route.map((step) => step.get(spot.card.id) ?? this.layout.draw), spot].map(transform);
      if (new Set(path).size < 2) return;
      nodes[n].animate(path.map((step) => ({ transform: step, easing: "ease-in-out" })), pace);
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

/** @param {() => void} click */
function pressed(click) {
  return (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    click();
  };
}

/** @param {SVGGElement} node @param {Spot} spot @param {Showing} showing */
function dress(node, spot, { telling, marked = [], choice }) {
  const { id, face } = spot.card;
  const [named, covered] = [spot.w >= NAMED_FROM, face > 0 && spot.showing];
  const look = `${face} ${named} ${covered} ${telling.say("card_13")}`;
  if (node.dataset.look !== look) {
    node.replaceChildren(...(covered ? coveredArt(face, telling.say, covered) : cardArt(face, telling.say, named)));
  }
  const choosable = choice?.ids.includes(id);
  const chosen = choice?.chosen.includes(id);
  /** @type {Record<string, string | false | undefined>} */
  const attributes = {
    class: `pp-card${marked.includes(id) ? " pp-marked" : ""}${chosen ? " pp-chosen" : ""}`,
    style: `transform: ${transform(chosen ? { ...spot, y: spot.y - 6 } : spot)}`,
    "data-look": look,
    "data-face": String(face),
    "data-zone": spot.zone,
    role: choosable && "button",
    tabindex: choosable && "0",
    "aria-label": choosable && cardName(face, telling.say),
    "aria-pressed": choosable && String(chosen),
    "aria-hidden": !choosable && "true",
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) node.removeAttribute(name);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

/** @param {Spot} spot @param {number[]} chosen */
function stackCount({ card, x, y, w, stack = [] }, chosen = []) {
  if (stack.length < 2 || card.id !== stack.at(-1)) return null;
  const picked = stack.filter((id) => chosen.includes(id)).length;
  const bottom = y + (w * CARD.h) / CARD.w;
  return svg(
    "g",
    { class: "pp-count" },
    svg("rect", { class: "pp-badge", x, y: bottom - 10, width: w, height: 11, rx: 3 }),
    label(`${picked ? `${picked}/` : "×"}${stack.length}`, x + w / 2, bottom - 1, {
      size: 10,
      weight: 700,
      anchor: "middle",
      room: w,
      kind: "badge-text",
    }),
  );
}
