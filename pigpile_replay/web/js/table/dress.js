// How one card looks and behaves where it lies.
import { svg } from "../dom.js";
import { setAttributes } from "../patch.js";
import { CARD, cardArt, cardName, coveredArt } from "./card.js";
import { label } from "./text.js";

/** @typedef {import("./spots.js").Spot} Spot */
/** @typedef {import("./table.js").Showing} Showing */

const NAMED_FROM = 38; // the narrowest card on which a name can be read
/** What each card was last dressed as. Most do not change in a step. @type {WeakMap<Element, {look: string, all: string}>} */
const worn = new WeakMap();

/** @param {Spot | Box} place */
export function transform({ x, y, w }) {
  return `translate(${x}px, ${y}px) scale(${w / CARD.w})`;
}

/** @param {() => void} click */
export function pressed(click) {
  return (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    click();
  };
}

/** @param {SVGGElement} node @param {Spot} spot @param {Showing} showing */
export function dress(node, spot, { telling, marked = [], choice }) {
  const { id, face } = spot.card;
  const [named, covered] = [spot.w >= NAMED_FROM, face > 0 && spot.showing];
  const look = `${face} ${named} ${covered} ${telling.say("card_13")}`;
  const [choosable, chosen] = [choice?.ids.includes(id), choice?.chosen.includes(id)];
  const [was, all] = [
    worn.get(node),
    [look, spot.zone, spot.x, spot.y, spot.w, choosable, chosen, marked.includes(id)].join(),
  ];
  if (was?.all === all) return;
  worn.set(node, { look, all });
  if (was?.look !== look) {
    node.replaceChildren(...(covered ? coveredArt(face, telling.say, covered) : cardArt(face, telling.say, named)));
  }
  /** @type {Record<string, string | false | undefined>} */
  const attributes = {
    class: `pp-card${marked.includes(id) ? " pp-marked" : ""}${chosen ? " pp-chosen" : ""}`,
    style: `transform: ${transform(chosen ? { ...spot, y: spot.y - 6 } : spot)}`,
    "data-face": String(face),
    "data-zone": spot.zone,
    role: choosable && "button",
    tabindex: choosable && "0",
    "aria-label": choosable && cardName(face, telling.say),
    "aria-pressed": choosable && String(chosen),
    "aria-hidden": !choosable && "true",
  };
  setAttributes(node, attributes);
}

/** @param {Spot} spot @param {number[]} chosen */
export function stackCount({ card, x, y, w, stack = [] }, chosen = []) {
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
