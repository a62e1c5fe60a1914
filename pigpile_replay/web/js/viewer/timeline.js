// The pile's size through the whole game, and the slider under it.
import { html, setChildren, svg, watchWidth } from "../dom.js";
import { countUpTo } from "../frames.js";

const [HEIGHT, TOP, FLOOR, SIDE] = [72, 17, 60, 8];

/** Each kind of mark has a shape of its own. @type {Record<string, string>} */
const SHAPES = {
  pickup: "m-3.5-3h7l-3.5 6z",
  wash: "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  out: "m0-4.5 4 4.5-4 4.5-4-4.5z",
  note: "m-3.5-3.5h7v7h-7z",
  declared: "m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z",
};

export class Timeline {
  /** @param {import("./controller.js").Controller} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.width = 720;
    this.plot = svg("svg", { class: "pp-plot", height: HEIGHT, role: "img" });
    this.cursor = html("div", { class: "pp-cursor" });
    this.tip = html("div", { class: "pp-tip", hidden: true });
    this.slider = html("input", { type: "range", min: 0, "data-name": "slider" });
    this.legend = html("div", { class: "pp-legend" });
    const track = html("div", { class: "pp-track" }, this.plot, this.cursor, this.tip);
    this.node = html("div", { class: "pp-timeline" }, track, this.slider, this.legend);
    this.slider.addEventListener("input", () => viewer.visit(this.snapped(this.slider.valueAsNumber)));
    track.addEventListener("pointerdown", (event) => {
      track.setPointerCapture(event.pointerId);
      viewer.visit(this.under(event));
    });
    track.addEventListener("pointermove", (event) => {
      if (track.hasPointerCapture(event.pointerId)) viewer.visit(this.under(event));
      this.showTip(this.under(event));
    });
    track.addEventListener("pointerleave", () => this.tip.toggleAttribute("hidden", true));
    this.close = watchWidth(track, (width) => {
      this.width = width;
      this.draw();
    });
  }

  /** @param {number} index */
  x(index) {
    return SIDE + ((this.width - 2 * SIDE) * index) / Math.max(1, this.viewer.model.last);
  }

  /** @param {number} index */
  snapped(index) {
    return this.viewer.settings.byTurn ? this.viewer.model.stopFor(index) : index;
  }

  /** @param {PointerEvent} event */
  under(event) {
    const share = (event.clientX - this.plot.getBoundingClientRect().left - SIDE) / (this.width - 2 * SIDE);
    return this.snapped(Math.round(Math.min(1, Math.max(0, share)) * this.viewer.model.last));
  }

  /** @param {number} index */
  showTip(index) {
    const { viewer, tip } = this;
    tip.hidden = index > viewer.horizon;
    if (tip.hidden) return;
    const { facts, zones } = viewer.model.frames[index];
    const moment = viewer.say("moment", { round: facts.round, n: zones.pile?.length ?? 0 });
    setChildren(tip, html("strong", {}, moment), html("div", {}, viewer.caption(index)));
    tip.style.left = `${Math.max(0, Math.min(this.width - tip.offsetWidth, this.x(index) - tip.offsetWidth / 2))}px`;
  }

  draw() {
    const { say, model, horizon } = this.viewer;
    this.plot.setAttribute("aria-label", say("timeline"));
    this.slider.setAttribute("aria-label", say("slider"));
    this.slider.max = String(model.last);
    const sizes = model.frames.slice(0, horizon + 1).map((frame) => frame.zones.pile?.length ?? 0);
    const tallest = sizes.reduce((most, size) => Math.max(most, size), 8);
    const y = (/** @type {number} */ size) => Math.round(FLOOR - ((FLOOR - TOP) * size) / tallest);
    /** @type {Map<number, number>} the tallest pile in each column of pixels */
    const columns = new Map();
    sizes.forEach((size, n) => {
      const x = Math.round(this.x(n));
      columns.set(x, Math.max(size, columns.get(x) ?? 0));
    });
    const outline = [...columns].map(([x, size]) => `H${x}V${y(size)}`).join("");
    const marks = Object.keys(SHAPES).map((mark) => {
      const onPile = mark === "pickup" || mark === "wash";
      const d = this.spaced(model.marks[mark], onPile ? 4 : 8).map((n) => {
        return `M${this.x(n).toFixed(1)} ${onPile ? y(sizes[n - 1]) - 1 : FLOOR + 6}${SHAPES[mark]}`;
      });
      return svg("path", { class: `pp-mark-${mark}`, d: d.join("") });
    });
    const area = svg("path", { class: "pp-area", d: `M${SIDE} ${FLOOR}${outline}V${FLOOR}z` });
    setChildren(this.plot, ...this.rounds(), area, ...marks);
    const shown = Object.keys(SHAPES).filter((mark) => mark !== "declared" || model.marks[mark][0] <= horizon);
    setChildren(
      this.legend,
      html("span", {}, `${say("pile_size")} 0–${tallest}`),
      ...shown.map((mark) => key(mark, say)),
    );
    this.point();
  }

  rounds() {
    const { say, model } = this.viewer;
    const roomy = this.width / model.marks.round.length > 70;
    return this.spaced(model.marks.round, 34).flatMap((n) => {
      const name = say(roomy ? "round" : "round_short", { n: model.frames[n].facts.round });
      const x = this.x(model.turnStart(n));
      return [
        svg("path", { class: "pp-rule", d: `M${x} 2V${FLOOR}` }),
        x < this.width - 30 && svg("text", { class: "pp-soft", x: x + 4, y: 11, "font-size": 11 }, name),
      ];
    });
  }

  /** The marks that may be shown, thinned out so that they stay apart. @param {number[]} indexes @param {number} gap */
  spaced(indexes, gap) {
    let last = -Infinity;
    return indexes.slice(0, countUpTo(indexes, this.viewer.horizon)).filter((n) => {
      if (this.x(n) - last < gap) return false;
      last = this.x(n);
      return true;
    });
  }

  point() {
    const { index } = this.viewer;
    this.cursor.style.transform = `translateX(${this.x(index)}px)`;
    this.slider.value = String(index);
    this.slider.setAttribute("aria-valuetext", this.viewer.caption(index));
  }
}

/** @param {string} mark @param {Say} say */
function key(mark, say) {
  const shape = svg("path", { class: `pp-mark-${mark}`, d: `M6 6${SHAPES[mark]}` });
  return html("span", {}, svg("svg", { width: 12, height: 12, "aria-hidden": "true" }, shape), say(`mark_${mark}`));
}
