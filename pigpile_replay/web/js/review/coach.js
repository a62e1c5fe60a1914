// The coach's panel: the step's decisions with their alternatives, and marks for the move list.
import { html, keepingFocus, setChildren } from "../dom.js";
import { button } from "../inputs.js";
import { neighbour } from "../viewer/model.js";
import { inLanguage } from "../words.js";

/** @typedef {import("../viewer/controller.js").Controller} Controller */

/** @type {Record<string, string>} */
const SIGNS = { best: "★", fine: "✓", slip: "?", blunder: "??" };

/** Those made from the scene `start` to `end` that these eyes may see. @param {Controller} viewer @param {number} start @param {number} end */
function decisions({ host, model }, start, end) {
  /** @type {Decision[]} */
  const all = host.get("_review")?.decisions ?? [];
  const seen = (/** @type {number} */ seat) => model.reel.viewer === "all" || model.reel.viewer === seat;
  return all.filter(({ seq, seat }) => seq >= model.seqs[start] && seq <= model.seqs[end] && seen(seat));
}

/** @param {Decision} decision */
function isFault({ verdict }) {
  return verdict === "slip" || verdict === "blunder";
}

/** @param {Decision} decision @param {Say} say */
function badge({ verdict }, say) {
  return html("span", { class: `pp-verdict-tag pp-${verdict}` }, `${SIGNS[verdict]} ${say(`verdict_${verdict}`)}`);
}

/** @param {Controller} viewer @param {number} start @param {number} end */
export function faultMarks(viewer, start, end) {
  return decisions(viewer, start, end).filter(isFault).map((decision) => badge(decision, viewer.say));
}

/** @param {Controller} viewer @param {HTMLElement} panel */
export function coachPanel(viewer, panel) {
  return () => {
    const { model, index, say, host } = viewer;
    const start = viewer.settings.byTurn ? model.turnStart(index) : index;
    const faults = decisions(viewer, 0, model.last).filter(isFault).map(({ seq }) => model.indexOf(seq));
    const stops = [...new Set(faults.map((n) => viewer.settings.byTurn ? model.stopFor(n) : n))];
    const jumps = [-1, 1].map((way) => {
      const [name, to] = [way < 0 ? "fault_back" : "fault_on", neighbour(stops, index, way)];
      return button(name, say(name), () => viewer.visit(to), { disabled: to === undefined });
    });
    const here = decisions(viewer, start, index).map((decision) => entry(viewer, decision));
    const nothing = host.get("_review") && !here.length && html("p", {}, say("no_decision"));
    const jumping = html("div", { class: "pp-group pp-faults" }, ...jumps);
    keepingFocus(panel, () => setChildren(panel, jumping, ...here, nothing, whatIf(viewer)));
  };
}

/** @param {Controller} viewer @param {Decision} decision */
function entry({ say, host, model }, decision) {
  const rows = decision.moves.map(([name, value, error, takes, played]) =>
    html(
      "tr",
      { "aria-current": played && "true" },
      html("td", {}, played && "▶ ", inLanguage(host, name)),
      html("td", {}, value.toFixed(2), html("span", { class: "pp-aside" }, ` ±${error.toFixed(2)}`)),
      html("td", {}, `${Math.round(100 * takes)}%`),
    )
  );
  const head = html("tr", {}, ...["move", "expected", "takes_next"].map((word) => html("th", {}, say(word))));
  const loss = decision.verdict !== "best" &&
    say("lost", { loss: decision.loss.toFixed(2), error: decision.error.toFixed(2) });
  return html(
    "div",
    { class: "pp-entry pp-decision" },
    html("div", { class: "pp-group" }, html("b", {}, model.reel.players[decision.seat]), badge(decision, say), loss),
    html("p", {}, inLanguage(host, decision.reason)),
    html("table", { class: "pp-rows" }, html("thead", {}, head), html("tbody", {}, ...rows)),
  );
}

/** From just before the turn shown, so that it can be played otherwise. @param {Controller} viewer */
function whatIf({ host, model, index, frame, say }) {
  const inTurn = frame.scene.seat !== undefined;
  const seat = frame.scene.seat ?? frame.facts.turn ?? frame.facts.dealer;
  if (!host.ask || seat === null || frame.facts.winners.length) return null;
  const seq = model.seqs[inTurn ? model.turnStart(index) - 1 : index];
  const label = say("what_if", { name: model.reel.players[seat] });
  return html("p", {}, button("what-if", label, () => host.ask?.({ do: "what_if", seq, seat })));
}
