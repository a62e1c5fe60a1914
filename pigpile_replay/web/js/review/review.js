// What a review adds to the viewer: the coach's panel, the graph, each player's luck, and progress meanwhile.
import { html, keepingFocus, setChildren } from "../dom.js";
import { button } from "../inputs.js";
import { coachPanel, faultMarks } from "./coach.js";
import { Outlook } from "./outlook.js";

/** @typedef {import("../viewer/controller.js").Controller} Controller */

/** @type {import("../viewer/viewer.js").AddOn} */
export const REVIEW = { panels: { coach: coachPanel }, annotate: faultMarks, extend };

/** @param {Controller} viewer */
function extend(viewer) {
  const [outlook, progress, splits] = [new Outlook(viewer), progressBar(viewer), html("div", { class: "pp-splits" })];
  let drawn = "";
  viewer.host.on("_review", () => viewer.onChange());
  return {
    above: progress.node,
    beside: outlook.node,
    below: splits,
    update() {
      outlook.update();
      const ready = Boolean(viewer.host.get("_review")) && viewer.horizon === viewer.model.last;
      const key = [ready, viewer.host.get("lang")].join();
      if (key !== drawn) setChildren(splits, ...(ready ? splitTable(viewer) : []));
      drawn = key;
    },
    close() {
      progress.stop();
      outlook.close();
    },
  };
}

/** Python works only while it is asked to. @param {Controller} viewer */
function progressBar({ host, say }) {
  const node = html("div", { class: "pp-bar" });
  let [wanted, asking] = [true, false];
  const draw = () => {
    const n = host.get("_percent");
    node.hidden = Boolean(host.get("_review"));
    const text = say(wanted ? "reviewing" : "paused", { n });
    const toggle = button("review-pause", say(wanted ? "pause" : "go_on"), () => work(!wanted));
    const slow = wanted && !n && html("span", { class: "pp-aside" }, say("warming_up"));
    keepingFocus(
      node,
      () => setChildren(node, toggle, html("progress", { max: 100, value: n, "aria-label": text }), text, slow),
    );
  };
  /** @param {boolean} on */
  const work = async (on) => {
    wanted = on;
    draw();
    if (asking) return;
    asking = true;
    while (wanted && !host.get("_review")) wanted = Boolean(await host.ask?.({ do: "work" })) && wanted;
    asking = false;
    draw();
  };
  for (const name of ["_percent", "_review", "lang"]) host.on(name, draw);
  work(true);
  return { node, stop: () => wanted = false };
}

/** @param {Controller} viewer */
function splitTable({ host, say, model }) {
  /** @type {Review} */
  const { splits, left_out } = host.get("_review");
  const note = left_out > 0 && html("p", { class: "pp-advice" }, say("left_out", { n: left_out }));
  if (!splits.length) return [note];
  const signed = (/** @type {number} */ n) => `${n < 0 ? "−" : "+"}${Math.abs(n).toFixed(1)}`;
  const heads = ["player", "pigs", "average", "luck", "decisions", "graded", "slips", "blunders"].map((name) =>
    say(`split_${name}`)
  );
  const rows = splits.map(({ seat, pigs, average, luck, decisions, graded, slips, blunders }) => {
    const again = () => host.ask?.({ do: "again", seat });
    const cells = [
      model.reel.players[seat],
      pigs,
      average.toFixed(1),
      signed(luck),
      signed(decisions),
      graded,
      slips,
      blunders,
    ];
    const retry = host.ask && slips + blunders > 0 &&
      button(`again-${seat}`, say("try_again"), again, { class: "pp-link" });
    return html("tr", {}, ...cells.map((cell) => html("td", {}, cell)), host.ask && html("td", {}, retry));
  });
  const head = html("tr", {}, ...heads.map((text) => html("th", {}, text)), host.ask && html("td"));
  const table = html("table", { class: "pp-rows" }, html("thead", {}, head), html("tbody", {}, ...rows));
  const scroller = html("div", { class: "pp-sideways", tabindex: 0, role: "group", "aria-label": say("split") }, table);
  return [html("h3", {}, say("split")), html("p", { class: "pp-aside" }, say("split_how")), scroller, note];
}
