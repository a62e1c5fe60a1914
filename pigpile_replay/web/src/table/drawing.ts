// The one table that the replay, the lessons, play, the recorder and the saved page all draw.
import { watchSize } from "../shell/browser.ts";
import type { Scene } from "../types.ts";
import { drawTally, pressed, updateCard } from "./card-node.ts";
import { describe } from "./describe.ts";
import { effectsOf } from "./effects.ts";
import { drawFelt } from "./felt.ts";
import { type Layout, layOut, type Needs } from "./layout.ts";
import { mayMove, Motion } from "./motion.ts";
import { arrange, redraw, setAttributes } from "./patch.ts";
import { drawPointers } from "./pointers.ts";
import { newSeat, seatState, updateSeat } from "./seats.ts";
import type { Showing } from "./showing.ts";
import { placeCards, type Placing, seatsOf } from "./spots.ts";
import { type Child, svg } from "./svg.ts";
import { FONT, pill } from "./text.ts";
import { newSeatButton, seatForTray, updateSeatButton, updateTray } from "./tray.ts";
import * as heaps from "./heaps.ts";

const EVERY_FACE = 13;
const FEW_FACES = 5; // in a lesson's hand, or known in an opponent's

export class TableDrawing {
  private under = svg("g");
  private cards = svg("g");
  private over = svg("g", { class: "pp-over" });
  private pointers = svg("g", { "aria-hidden": "true" });
  private seatButtons = svg("g");
  private effects = svg("g", { class: "pp-effects", "aria-hidden": "true" });
  private hitTitle = svg("title");
  private hit = svg("rect", { class: "pp-hit", onclick: () => this.showing?.openPile?.() }, this.hitTitle);
  private svg = svg(
    "svg",
    { class: "pp-table", role: "group", "font-family": FONT },
    this.under,
    this.cards,
    this.over,
    this.pointers,
    this.seatButtons,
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
  /** The seat that the reader has asked to see, until the table moves on. */
  private tapped?: number;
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
    const before = this.showing;
    const hasMovedOn = before?.frame.scene.seq !== showing.frame.scene.seq || before.spokenOf !== showing.spokenOf;
    if (hasMovedOn) this.tapped = undefined;
    this.showing = showing;
    const { frame, words } = showing;
    this.fit(showing);
    setAttributes(this.svg, { "aria-label": words.say("table"), "data-seq": String(frame.scene.seq) });
    clearTimeout(this.describing);
    this.describing = setTimeout(() => this.description.textContent = describe(frame, words), 300);
    const traySeat = this.tapped ?? seatForTray(showing);
    // After a round the tray shows what was won, unless the reader asks for cards.
    const trayHoldsCards = !frame.facts.won || this.tapped !== undefined;
    const lender = this.layout.tray && trayHoldsCards ? traySeat : undefined;
    this.placing = placeCards(frame, this.layout, lender);
    this.showSeats(showing, traySeat, lender);
    this.showHeaps(showing);
    this.showCards(showing);
    this.showPointers(showing);
    this.showPileButton(showing);
    this.move(showing, lender);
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
    this.layoutKey = key;
    this.layout = layOut(needs);
    this.svg.setAttribute("viewBox", `0 0 ${this.layout.width} ${this.layout.height}`);
    this.parts.clear();
    this.under.replaceChildren(...drawFelt(this.layout).filter((node) => node !== false));
    this.over.replaceChildren();
    this.seatButtons.replaceChildren();
  }

  private group(layer: SVGGElement, name: string, make: () => SVGGElement) {
    if (!this.parts.has(name)) this.parts.set(name, layer.appendChild(make()));
    return this.parts.get(name)!;
  }

  /** A group that is drawn again only when what it `depends` on changes. */
  private part(layer: SVGGElement, name: string, depends: unknown[], draw: () => Child[]) {
    redraw(this.group(layer, name, () => svg("g", { class: `pp-${name}` })), depends, draw);
  }

  private showSeats({ frame, words }: Showing, traySeat: number, lender?: number) {
    const { tray, touchSeat } = this.layout;
    seatsOf(frame, this.layout).forEach((place, seat) => {
      const state = seatState(frame, words, seat);
      const lent = seat === lender;
      const node = this.group(this.under, `seat-${seat}`, newSeat);
      // Table cards to touch make way for the hand, so they have no fixed slots.
      updateSeat(node, seat === touchSeat ? { ...place, slots: undefined } : place, state, { lent });
      setAttributes(node, { "data-seat": String(seat) });
      node.toggleAttribute("data-turn", state.moving);
      if (!tray) return;
      const button = this.group(this.seatButtons, `button-${seat}`, () => newSeatButton(seat, () => this.tap(seat)));
      updateSeatButton(button, place, { name: state.name, inTray: lent, say: words.say });
      if (seat !== traySeat) return;
      const trayNode = this.group(this.under, "tray", () => svg("g", { class: "pp-tray" }));
      updateTray(trayNode, tray, state, { hasCards: lent, say: words.say });
      setAttributes(trayNode, { "data-of": String(seat) });
    });
  }

  private tap(seat: number) {
    this.tapped = seat;
    this.show({ ...this.showing!, via: [] });
  }

  private showHeaps({ frame, words: { say }, heaps: ringed = [], badge, simple }: Showing) {
    const hasTub = !simple || frame.facts.washed > 0;
    const { layout, under, over } = this;
    const { direction, draw, pile, washed, pen } = layout.heaps;
    const { facts } = frame;
    const held = frame.zones.pile?.length ?? 0;
    const thickness = Math.min(4, Math.ceil(facts.draw / 8));
    const herd = heaps.herdOf(facts.pen);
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
      () => heaps.drawCounts(layout, frame, { hasTub }),
    );
    if (badge) this.part(over, "felt-badge", [badge], () => pill(badge, layout.badge, "notice"));
  }

  private showPointers({ pointers = [], frame }: Showing) {
    // Measuring is slow, so only a table with a move on it does so.
    const words = pointers.length ? [...this.under.querySelectorAll("text")] : [];
    const labels = words.map((text) => text.getBBox()).map(({ x, y, width, height }) => ({
      x,
      y,
      w: width,
      h: height,
    }));
    this.pointers.replaceChildren(...drawPointers(pointers, frame, this.layout, this.placing, labels));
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

  private move({ frame, via = [], pace = 300 }: Showing, lender?: number) {
    this.motion.stop();
    const steps = via.filter((step) => step.deal === frame.deal);
    if (!steps.length || !mayMove()) return;
    // All with the same seat in the tray, so that a change of seat there moves no card.
    const route = steps.map((step) => placeCards({ ...step, facts: frame.facts }, this.layout, lender).spots);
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
