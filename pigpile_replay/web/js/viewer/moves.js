// The move list. Only the round in view is spelled out, so a hundred rounds cost no more than one.
import { html, keepingFocus, setChildren } from "../dom.js";
import { button } from "../inputs.js";

/** @typedef {import("./controller.js").Controller} Controller */

/** @param {Controller} viewer @param {HTMLElement} panel */
export function movesPanel(viewer, panel) {
  let drawn = "";
  return () => {
    const round = Math.max(1, viewer.frame.facts.round);
    const key = `${round} ${viewer.horizon}`;
    if (key !== drawn) keepingFocus(panel, () => setChildren(panel, ...rounds(viewer, round)));
    drawn = key;
    const before = panel.querySelector("[aria-current]");
    before?.removeAttribute("aria-current");
    const stop = Math.min(viewer.model.stopFor(viewer.index), viewer.horizon);
    const row = /** @type {HTMLElement | null} */ (panel.querySelector(`[data-name="move-${stop}"]`));
    row?.setAttribute("aria-current", "step");
    // Not scrollIntoView, which would move the notebook too. Reading offsets waits for the next layout.
    requestAnimationFrame(() => {
      if (row?.isConnected) panel.scrollTop = row.offsetTop - panel.clientHeight / 2 + row.offsetHeight / 2;
    });
  };
}

/** @param {Controller} viewer @param {number} open */
function rounds(viewer, open) {
  const { model, horizon } = viewer;
  return model.marks.round.flatMap((start) => {
    if (model.turnStart(start) > horizon) return [];
    const n = model.frames[start].facts.round;
    const attributes = { class: "pp-round", "aria-expanded": String(n === open), tabindex: -1 };
    const heading = button(`round-${n}`, viewer.say("round", { n }), () => viewer.visit(start), attributes);
    if (n !== open) return [heading];
    const stops = model.stops.filter((stop) =>
      model.frames[stop].facts.round === n && model.turnStart(stop) <= horizon
    );
    let turn = 0;
    return [
      heading,
      ...stops.map((stop) => row(viewer, stop, model.frames[stop].scene.seat === undefined ? 0 : ++turn)),
    ];
  });
}

/** @param {Controller} viewer @param {number} stop @param {number} turn */
function row(viewer, stop, turn) {
  const { model } = viewer;
  const [start, end] = [model.turnStart(stop), Math.min(stop, viewer.horizon)];
  const { seat, kind } = model.frames[stop].scene;
  const notes = model.notes.filter((note) => note.index >= start && note.index <= end);
  const colour = seat === undefined ? "transparent" : model.reel.colours[seat];
  // The arrow keys walk the list, so its hundreds of rows stay out of the tab order.
  const attributes = { class: `pp-move pp-${kind}`, style: `border-left-color: ${colour}`, tabindex: -1 };
  const node = button(`move-${end}`, "", () => viewer.visit(end), attributes);
  const written = notes.map((note) => html("span", { class: "pp-note" }, noteText(note)));
  setChildren(
    node,
    html("span", { class: "pp-aside" }, turn || ""),
    html("span", {}, viewer.caption(end, true), ...viewer.annotate(viewer, start, end), ...written),
  );
  return node;
}

/** @param {Note} note */
export function noteText({ author, text }) {
  return author ? `${author}: ${text}` : text;
}
