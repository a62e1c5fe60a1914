// How one card looks and behaves where it lies.
import { cardArt, cardName, type Look } from "./card.ts";
import { type Box, CARD, centre, centred, RATIO } from "./geometry.ts";
import { setAttributes } from "./patch.ts";
import { panel } from "./shapes.ts";
import type { Showing } from "./showing.ts";
import type { Spot, Tally } from "./spots.ts";
import { svg } from "./svg.ts";
import { label, pill, pillWidth } from "./text.ts";

const NAMED_FROM = 48; // the narrowest card on which a name can be read
const SMALL_BELOW = 30;
/** What each card was last drawn as. Most do not change in a step. */
const lastDrawn = new WeakMap<Element, { art: string; all: string }>();

export function transform({ x, y, w }: Pick<Spot, "x" | "y" | "w">) {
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

function lookOf({ card, zone, w, covered }: Spot): Look {
  if (zone.startsWith("s") && card.face) return "slop";
  if (covered === "wholly") return "bare";
  if (w < SMALL_BELOW) return covered ? "plain" : "small";
  return w >= NAMED_FROM && !covered ? "named" : "plain";
}

export function updateCard(node: SVGGElement, spot: Spot, { words, marked = [], choice }: Showing) {
  const { id, face } = spot.card;
  const look = lookOf(spot);
  const art = `${face} ${look} ${words.say("card_13")}`;
  const choosable = choice?.ids.includes(id);
  const chosen = choice?.chosen.includes(id);
  const all = [art, spot.zone, spot.x, spot.y, spot.w, choosable, chosen, marked.includes(id)].join();
  const was = lastDrawn.get(node);
  if (was?.all === all) return;
  lastDrawn.set(node, { art, all });
  if (was?.art !== art) node.replaceChildren(...cardArt(face, words.say, look));
  const attributes: Record<string, string | false | undefined> = {
    class: `pp-card${marked.includes(id) ? " pp-marked" : ""}${chosen ? " pp-chosen" : ""}`,
    style: `transform: ${transform(chosen ? { ...spot, y: spot.y - 3 } : spot)}`,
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

export function drawTally({ box, ids, lid }: Tally, chosen: number[] = []) {
  if (lid && box.h < 22) {
    const style = { size: 11, weight: 700, anchor: "middle" };
    const [x, y] = centre(box);
    return svg("g", { class: "pp-count" }, panel(box, "tally", 4), label(ids.length, x, y, style));
  }
  const picked = ids.filter((id) => chosen.includes(id)).length;
  const size = box.w < 30 ? 10 : 12;
  const times = `${picked ? `${picked}/` : "×"}${ids.length}`;
  const fitsWithSign = pillWidth(times, size) - 4 <= box.w;
  const text = fitsWithSign ? times : ids.length;
  const isLow = box.h < 30 && !lid;
  const h = size + (isLow ? 1 : 3);
  const count = pill(text, { ...box, y: box.y + box.h - h, h }, "tally", size);
  return svg("g", { class: "pp-count" }, ...(lid ? drawLid(box) : []), ...count);
}

/** A hand of backs, which hides the cards that it counts. */
function drawLid(box: Box) {
  const [x, y] = centre(box);
  const h = box.h - 2;
  const back = centred(box, Math.min(box.w - 2, h / RATIO), h);
  return [-10, 10, 0].map((turn) => panel(back, "lid", 3, { transform: `rotate(${turn} ${x} ${y + h / 2})` }));
}
