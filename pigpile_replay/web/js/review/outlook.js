// Each player's expected pigs through the round shown.
import { html, setChildren, svg, watchWidth } from "../dom.js";
import { countUpTo } from "../frames.js";
import { button } from "../inputs.js";

const [HEIGHT, TOP, FLOOR, LEFT, RIGHT] = [150, 8, 142, 20, 10];
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "4 4", "14 4"];

export class Outlook {
  /** @param {import("../viewer/controller.js").Controller} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.width = 720;
    this.drawn = "";
    /** @type {Review["outlook"]} */
    this.points = [];
    this.title = html("h3");
    this.plot = svg("svg", { class: "pp-plot", height: HEIGHT, role: "img" });
    this.cursor = html("div", { class: "pp-cursor" });
    this.legend = html("div", { class: "pp-legend" });
    this.turning = html("div", { class: "pp-turning" });
    const track = html("div", { class: "pp-track" }, this.plot, this.cursor);
    this.node = html("div", { class: "pp-outlook" }, this.title, track, this.legend, this.turning);
    const scrub = (/** @type {PointerEvent} */ event) => {
      if (event.type === "pointerdown") track.setPointerCapture(event.pointerId);
      if (!track.hasPointerCapture(event.pointerId)) return;
      const share = (event.clientX - track.getBoundingClientRect().left - LEFT) / (this.width - LEFT - RIGHT);
      this.visit(this.points[Math.round(Math.min(1, Math.max(0, share)) * (this.points.length - 1))][0]);
    };
    track.addEventListener("pointerdown", scrub);
    track.addEventListener("pointermove", scrub);
    this.close = watchWidth(track, (width) => {
      this.width = width;
      this.update();
    });
  }

  /** @param {number} seq */
  visit(seq) {
    this.viewer.visit(this.viewer.model.indexOf(seq));
  }

  /** @param {number} n */
  x(n) {
    return LEFT + ((this.width - LEFT - RIGHT) * n) / Math.max(1, this.points.length - 1);
  }

  update() {
    const { host, frame, model, horizon, say } = this.viewer;
    /** @type {Review | null} */
    const review = host.get("_review");
    this.points = review?.outlook.filter(([, round]) => round === frame.facts.round) ?? [];
    this.node.hidden = !this.points.length;
    if (!review || this.node.hidden) return;
    const key = [frame.facts.round, horizon, this.width, host.get("lang")].join();
    if (key !== this.drawn) this.draw(review, model.seqs[horizon]);
    this.drawn = key;
    const now = Math.max(0, countUpTo(this.points.map(([seq]) => seq), frame.scene.seq) - 1);
    this.cursor.style.transform = `translateX(${this.x(now)}px)`;
    const keys = model.reel.players.map((name, seat) => {
      const sample = svg("svg", { width: 28, height: 8, "aria-hidden": "true" }, this.line("M0 4h28", seat));
      return html("span", {}, sample, `${name} ${this.points[now][2][seat].toFixed(1)}`);
    });
    setChildren(this.legend, html("span", {}, say("outlook_how")), ...keys);
  }

  /** @param {Review} review @param {number} until the last seq that may be given away */
  draw(review, until) {
    const { say, frame, model } = this.viewer;
    const y = (/** @type {number} */ pigs) => FLOOR - ((FLOOR - TOP) * pigs) / 3;
    const shown = this.points.filter(([seq]) => seq <= until);
    const grid = [0, 1, 2, 3].flatMap((pigs) => [
      svg("path", { class: "pp-rule", d: `M${LEFT} ${y(pigs)}H${this.width - RIGHT}` }),
      svg("text", { class: "pp-soft", x: 6, y: y(pigs) + 4, "font-size": 12 }, pigs),
    ]);
    const lines = model.reel.players.map((_, seat) => {
      return this.line(
        shown.map(([, , pigs], n) => `${n ? "L" : "M"}${this.x(n).toFixed(1)} ${y(pigs[seat]).toFixed(1)}`).join(""),
        seat,
      );
    });
    const turning = review.turning.filter(([index]) => shown.includes(review.outlook[index]));
    const rings = turning.map(([index, seat]) => {
      const point = review.outlook[index];
      return svg("circle", {
        class: "pp-turning-point",
        cx: this.x(shown.indexOf(point)),
        cy: y(point[2][seat]),
        r: 6,
      });
    });
    const links = turning.map(([index, seat], n) => {
      const [from, to] = [index - 1, index].map((one) => review.outlook[one][2][seat].toFixed(1));
      const text = say("turning_point", { name: model.reel.players[seat], from, to });
      return button(`turning-${n}`, text, () => this.visit(review.outlook[index][0]), { class: "pp-link" });
    });
    this.title.textContent = say("outlook", { n: frame.facts.round });
    this.plot.setAttribute("aria-label", this.title.textContent);
    setChildren(this.plot, ...grid, ...lines, ...rings);
    setChildren(this.turning, ...links);
  }

  /** @param {string} d @param {number} seat */
  line(d, seat) {
    const stroke = this.viewer.model.reel.colours[seat];
    return svg("path", { d, fill: "none", stroke, "stroke-width": 2, "stroke-dasharray": DASHES[seat] });
  }
}
