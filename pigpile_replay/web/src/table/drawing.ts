// The one table that the replay, the lessons, play, the recorder and the saved page all draw.
import { type Child, svg, watchSize } from "../dom.ts";
import type { Scene } from "../types.ts";
import { drawTally, pressed, updateCard } from "./card-node.ts";
import { describe } from "./describe.ts";
import { effectsOf } from "./effects.ts";
import { drawFelt } from "./felt.ts";
import * as heaps from "./heaps.ts";
import { type Layout, layOut, type Needs } from "./layout.ts";
import { mayMove, Motion } from "./motion.ts";
import { arrange, redraw, setAttributes } from "./patch.ts";
import { newSeat, seatState, updateSeat } from "./seats.ts";
import type { Showing } from "./showing.ts";
import { placeCards, type Placing, seatsOf } from "./spots.ts";
import { FONT, pill } from "./text.ts";

const EVERY_FACE = 13;
const FEW_FACES = 5; // in a lesson's hand, or known in an opponent's

export class TableDrawing {
  private under = svg("g");
  private cards = svg("g");
  private over = svg("g", { class: "pp-over" });
  private effects = svg("g", { class: "pp-effects", "aria-hidden": "true" });
  private hitTitle = svg("title");
  private hit = svg("rect", { class: "pp-hit", onclick: () => this.showing?.openPile?.() }, this.hitTitle);
  private svg = svg(
    "svg",
    { class: "pp-table", role: "group", "font-family": FONT },
    this.under,
    this.cards,
    this.over,
    this.effects,
  );
  private description = Object.assign(document.createElement("div"), { className: "pp-unseen" });
  private motion = new Motion(this.effects);
  private parts = new Map<string, SVGGElement>();
  private drawn = new Map<number, SVGGElement>();
  private describing?: ReturnType<typeof setTimeout>;
  private size = { width: 720, height: 480 };
  private layoutKey = "";
  private layout!: Layout;
  private placing!: Placing;
  private showing?: Showing;
  /** The first scene of the game in which the reader last had a choice. */
  private playedIn?: Scene;
  readonly close: () => void;

  /** It fills `stage`, whose size is set by the screen around it. */
  constructor(stage: HTMLElement) {
    stage.append(this.svg, this.description);
    this.close = watchSize(stage, (width, height) => {
      this.size = { width, height: height || width * 0.6 };
      if (this.showing) this.show({ ...this.showing, via: [] });
    });
  }

  show(showing: Showing) {
    this.showing = showing;
    const { frame, words } = showing;
    this.fit(showing);
    setAttributes(this.svg, { "aria-label": words.say("table"), "data-seq": String(frame.scene.seq) });
    clearTimeout(this.describing);
    this.describing = setTimeout(() => this.description.textContent = describe(frame, words), 300);
    const traySeat = seatForTray(showing);
    this.placing = placeCards(frame, this.layout, traySeat);
    this.showSeats(showing, traySeat);
    this.showHeaps(showing);
    this.showCards(showing);
    this.showPileButton(showing);
    this.move(showing, traySeat);
  }

  /** Lay the table out afresh if its needs have changed. */
  private fit({ words: { game, say, hands }, bottom = 0, choice, badge }: Showing) {
    // The seat stays large between the reader's turns.
    if (choice) this.playedIn = game.scenes[0];
    const playing = this.playedIn === game.scenes[0] || (Boolean(hands) && game.perspective === bottom);
    const different = playing || game.source === "lesson" ? FEW_FACES : EVERY_FACE;
    const needs: Needs = { ...this.size, players: game.players.length, bottom, playing, different, badged: !!badge };
    const key = JSON.stringify([needs, say("table")]);
    if (key === this.layoutKey) return;
    [this.layoutKey, this.layout] = [key, layOut(needs)];
    this.svg.setAttribute("viewBox", `0 0 ${this.layout.width} ${this.layout.height}`);
    this.parts.clear();
    this.under.replaceChildren(...drawFelt(this.layout).filter((node) => node !== false));
    this.over.replaceChildren();
  }

  private group(layer: SVGGElement, name: string, make: () => SVGGElement) {
    if (!this.parts.has(name)) this.parts.set(name, layer.appendChild(make()));
    return this.parts.get(name)!;
  }

  /** A group that is drawn again only when what it `depends` on changes. */
  private part(layer: SVGGElement, name: string, depends: unknown[], draw: () => Child[]) {
    redraw(this.group(layer, name, () => svg("g", { class: `pp-${name}` })), depends, draw);
  }

  private showSeats({ frame, words }: Showing, traySeat: number) {
    const { tray, touchSeat } = this.layout;
    const scored = Boolean(frame.facts.won);
    seatsOf(frame, this.layout).forEach((place, seat) => {
      const state = seatState(frame, words, seat);
      const node = this.group(this.under, `seat-${seat}`, () => newSeat("seat"));
      const inTray = tray && seat === traySeat;
      // Table cards to touch make way for the hand, so they have no fixed slots.
      updateSeat(node, seat === touchSeat ? { ...place, slots: undefined } : place, state, inTray && !scored);
      setAttributes(node, { "data-seat": String(seat) });
      node.toggleAttribute("data-turn", state.moving);
      if (!inTray) return;
      const trayNode = this.group(this.under, "tray", () => newSeat("tray"));
      updateSeat(trayNode, tray, { ...state, empty: state.empty || scored });
      setAttributes(trayNode, { "data-of": String(seat) });
    });
  }

  private showHeaps({ frame, words: { say }, heaps: ringed = [], badge, simple }: Showing) {
    const hasTub = !simple || frame.facts.washed > 0;
    const { layout, under, over } = this;
    const { direction, draw, pile, washed, pen } = layout.heaps;
    const [{ facts }, held] = [frame, frame.zones.pile?.length ?? 0];
    const [thickness, herd] = [Math.min(4, Math.ceil(facts.draw / 8)), heaps.herdOf(facts.pen)];
    this.part(
      under,
      "direction",
      [facts.direction, facts.round],
      () => heaps.drawDirection(direction, facts.direction, facts.round, say),
    );
    this.part(under, "draw", [thickness], () => heaps.drawDrawPile(draw, thickness, say));
    this.part(under, "pile", [held], () => heaps.drawPilePlace(pile, held, say));
    this.part(under, "pen", [herd], () => heaps.drawPen(pen, herd, say));
    this.part(under, "rings", ringed, () => ringed.map((name) => heaps.drawRing(layout, name)));
    this.part(under, "washed", [hasTub], () => [hasTub && heaps.caption(washed, say("washed"))]);
    // The tub is in front of the cards that stand in it.
    this.part(over, "tub", [hasTub], () => hasTub ? heaps.drawTub(washed, say) : []);
    this.part(
      over,
      "heap-counts",
      [facts.draw, facts.washed, facts.pen, held, hasTub],
      () => heaps.drawCounts(layout, frame, hasTub),
    );
    if (badge) this.part(over, "felt-badge", [badge], () => pill(badge, layout.badge, "notice"));
  }

  private showCards(showing: Showing) {
    const { spots, tallies } = this.placing;
    const before = this.drawn;
    this.drawn = new Map();
    for (const [id, spot] of spots) {
      const node = before.get(id) ?? this.newCard(id);
      this.drawn.set(id, node);
      updateCard(node, spot, showing);
    }
    arrange(this.cards, [...this.drawn.values()]);
    const chosen = showing.choice?.chosen;
    this.part(this.over, "tallies", [tallies, chosen], () => tallies.map((tally) => drawTally(tally, chosen)));
  }

  private newCard(id: number) {
    const click = () => {
      const choice = this.showing?.choice;
      if (choice?.ids.includes(id)) choice.click(id, this.placing.spots.get(id)?.stack ?? [id]);
    };
    return svg("g", { "data-id": id, "data-name": `card-${id}`, onclick: click, onkeydown: pressed(click) });
  }

  private showPileButton({ openPile, words }: Showing) {
    if (!openPile) return this.hit.remove();
    const { x, y, w, h } = this.layout.heaps.pile.cell;
    setAttributes(this.hit, { x: `${x}`, y: `${y}`, width: `${w}`, height: `${h}` });
    if (this.hitTitle.textContent !== words.say("open_pile")) this.hitTitle.textContent = words.say("open_pile");
    if (!this.hit.parentNode) this.svg.append(this.hit);
  }

  private move({ frame, via = [], pace = 300 }: Showing, traySeat: number) {
    this.motion.stop();
    const steps = via.filter((step) => step.deal === frame.deal);
    if (!steps.length || !mayMove()) return;
    // All with the same seat in the tray, so that a change of seat there moves no card.
    const route = steps.map((step) => placeCards({ ...step, facts: frame.facts }, this.layout, traySeat).spots);
    const drawPile = heaps.drawPlace(this.layout.heaps.draw);
    const tub = this.layout.heaps.washed.art;
    this.motion.moveCards(
      [...this.placing.spots].map(([id, spot]) => {
        const places = route.map((spots, n) =>
          spots.get(id) ?? (steps[n].zones.wash?.some((card) => card.id === id) ? { ...tub, w: tub.w / 2 } : drawPile)
        );
        return [this.drawn.get(id)!, [...places, spot]];
      }),
      pace,
    );
    this.motion.play(effectsOf([...steps, frame], this.layout, pace / steps.length));
  }
}

/** The tray is for the seat whose cards are pointed out, or else the one to move, or else the one that has done best. */
function seatForTray({ frame: { facts, zones, scene }, marked = [], bottom = 0 }: Showing) {
  const holds = (seat: number) => [..."hus"].some((zone) => zones[zone + seat]?.some(({ id }) => marked.includes(id)));
  const pointedAt = [facts.turn ?? bottom, ...facts.pigs.keys()].find(holds);
  return pointedAt ?? facts.turn ?? facts.winners[0] ?? (facts.won ? facts.out[0] : scene.seat) ?? bottom;
}
