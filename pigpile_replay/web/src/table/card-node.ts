// How one card looks and behaves where it lies.
import { svg } from "../dom.ts";
import { setAttributes } from "./patch.ts";
import { CARD, cardArt, cardName, coveredArt } from "./card.ts";
import type { Box } from "./layout.ts";
import type { Showing } from "./showing.ts";
import type { Spot } from "./spots.ts";
import { label } from "./text.ts";

const NAMED_FROM = 38; // the narrowest card on which a name can be read
/** What each card was last drawn as. Most do not change in a step. */
const lastDrawn: WeakMap<Element, { look: string; all: string }> = new WeakMap<
  Element,
  { look: string; all: string }
>();

export function transform({ x, y, w }: Spot | Box) {
  return `translate(${x}px, ${y}px) scale(${w / CARD.w})`;
}

export function pressed(click: () => void) {
  return (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    click();
  };
}

export function updateCard(node: SVGGElement, spot: Spot, { words, marked = [], choice }: Showing) {
  const { id, face } = spot.card;
  const [named, covered] = [spot.w >= NAMED_FROM, face > 0 && spot.showing];
  const look = `${face} ${named} ${covered} ${words.say("card_13")}`;
  const [choosable, chosen] = [choice?.ids.includes(id), choice?.chosen.includes(id)];
  const [was, all] = [
    lastDrawn.get(node),
    [look, spot.zone, spot.x, spot.y, spot.w, choosable, chosen, marked.includes(id)].join(),
  ];
  if (was?.all === all) return;
  lastDrawn.set(node, { look, all });
  if (was?.look !== look) {
    node.replaceChildren(...(covered ? coveredArt(face, words.say, covered) : cardArt(face, words.say, named)));
  }
  const attributes: Record<string, string | false | undefined> = {
    class: `pp-card${marked.includes(id) ? " pp-marked" : ""}${chosen ? " pp-chosen" : ""}`,
    style: `transform: ${transform(chosen ? { ...spot, y: spot.y - 6 } : spot)}`,
    "data-face": String(face),
    "data-zone": spot.zone,
    role: choosable && "button",
    tabindex: choosable && "0",
    "aria-label": choosable && cardName(face, words.say),
    "aria-pressed": choosable && String(chosen),
    "aria-hidden": !choosable && "true",
  };
  setAttributes(node, attributes);
}

export function stackCount({ card, x, y, w, stack = [] }: Spot, chosen: number[] = []) {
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
