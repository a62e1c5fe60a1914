// The one table that the replay, the lessons, play, the recorder and the saved page all draw.
import { setChildren, svg, watchSize } from "../dom.ts";
import { arrange, patch, setAttributes } from "./patch.ts";
import { describe } from "./describe.ts";
import { pressed, stackCount, transform, updateCard } from "./card-node.ts";
import { drawFelt, drawMiddle, drawRing, drawSeat } from "./seats-and-heaps.ts";
import { layOut } from "./layout.ts";
import { placeCards, type Spot } from "./spots.ts";
import type { Showing } from "./showing.ts";
import { FONT } from "./text.ts";

const WASHED_SHOWN = 5; // the rest are buried for good
const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const WIDEST = 880; // past this the table is magnified, for a projector

export class TableDrawing {
  private background = svg("g");
  private cards = svg("g");
  private counts = svg("g");
  private svg = svg(
    "svg",
    { class: "pp-table", role: "group", "font-family": FONT },
    this.background,
    this.cards,
    this.counts,
  );
  private description = Object.assign(document.createElement("div"), { className: "pp-unseen" });
  private drawn = new Map<number, SVGGElement>();
  private moving: Animation[] = [];
  private describing?: ReturnType<typeof setTimeout>;
  private width = 720;
  private layoutKey = "";
  private layout = layOut(["", "", ""], this.width, 0);
  private showing?: Showing;
  readonly close: () => void;

  /** It fills `stage`, whose size is set by the screen around it. */
  constructor(stage: HTMLElement) {
    stage.append(this.svg, this.description);
    this.close = watchSize(stage, (width) => {
      this.width = Math.min(Math.max(width, 320), WIDEST);
      if (this.showing) this.show({ ...this.showing, via: [] });
    });
  }

  show(showing: Showing) {
    this.showing = showing;
    const { frame, words, bottom = 0 } = showing;
    const key = JSON.stringify([words.game.players, this.width, bottom]);
    if (key !== this.layoutKey) [this.layoutKey, this.layout] = [key, layOut(words.game.players, this.width, bottom)];
    const { layout } = this;
    setAttributes(this.svg, { viewBox: `0 0 ${layout.width} ${layout.height}`, "aria-label": words.say("table") });
    this.svg.dataset.seq = String(frame.scene.seq);
    clearTimeout(this.describing);
    this.describing = setTimeout(() => this.description.textContent = describe(frame, words), 300);
    const seats = layout.seats.map((_, seat) => drawSeat(frame, layout, words, seat));
    const rings = (showing.heaps ?? []).map((heap) => drawRing(layout, heap));
    patch(this.background, svg("g", {}, drawFelt(layout), ...seats, drawMiddle(frame, layout, words.say), ...rings));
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

  showCards(spots: Spot[], showing: Showing) {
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
      updateCard(node, spot, showing);
      return node;
    });
    arrange(this.cards, nodes);
    spots.forEach((spot, n) => {
      if (route.every((step) => samePlace(step.get(spot.card.id), spot))) return;
      const path = [...route.map((step) => step.get(spot.card.id) ?? this.layout.draw), spot].map(transform);
      this.moving.push(nodes[n].animate(path.map((step) => ({ transform: step, easing: "ease-in-out" })), pace));
    });
  }

  newCard(id: number) {
    const click = () => {
      const { choice, frame } = this.showing as Showing;
      if (choice?.ids.includes(id)) choice.click(id, placeCards(frame, this.layout).get(id)?.stack ?? [id]);
    };
    return svg("g", { "data-id": id, "data-name": `card-${id}`, onclick: click, onkeydown: pressed(click) });
  }

  pileButton({ openPile, words }: Showing) {
    if (!openPile) return null;
    const { x, y, w, h } = this.layout.pile;
    const hit = { class: "pp-hit", x, y, width: w, height: h, onclick: openPile };
    return svg("rect", hit, svg("title", {}, words.say("open_pile")));
  }
}

function samePlace(one: Spot | undefined, other: Spot) {
  return one?.x === other.x && one.y === other.y && one.w === other.w;
}
