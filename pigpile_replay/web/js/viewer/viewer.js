// The replay viewer: the table, its controls and the side panels, put together.
import { html, keepingFocus, root, setChildren } from "../dom.js";
import { button, problemLine } from "../inputs.js";
import { Table } from "../table/table.js";
import { controlBar, topBar } from "./bars.js";
import { Controller } from "./controller.js";
import { bindKeys } from "./keys.js";
import { movesPanel } from "./moves.js";
import { notesPanel } from "./notes.js";
import { helpPanel, highlightsPanel, pilePanel, sharePanel } from "./panels.js";
import { Timeline } from "./timeline.js";
import { lessonDrawer, whyPanel } from "./why.js";

/** @typedef {(viewer: Controller, panel: HTMLElement, table: SVGSVGElement) => () => void} Panel */
/**
 * What a richer viewer adds.
 * @typedef {object} AddOn
 * @property {Record<string, Panel>} [panels] they come first; each needs the word `tab_NAME`
 * @property {Controller["annotate"]} [annotate]
 * @property {(viewer: Controller) => Record<"above" | "beside" | "below", Node> & Record<"update" | "close", () => unknown>} [extend]
 */

/** @type {Record<string, Panel>} */
const PANELS = {
  moves: movesPanel,
  why: whyPanel,
  highlights: highlightsPanel,
  notes: notesPanel,
  pile: pilePanel,
  share: sharePanel,
  help: helpPanel,
};
const FOLLOW_MILLISECONDS = 700;

/** @param {HTMLElement} parent @param {Host} host @param {AddOn} addOn @returns {() => void} its clean-up */
export function mountViewer(parent, host, addOn = {}) {
  const panels = { ...addOn.panels, ...PANELS };
  const viewer = new Controller(host, Object.keys(panels)[0], addOn.annotate);
  const [table, timeline] = [new Table(), new Timeline(viewer)];
  const [top, controls, tabs] = ["pp-bar", "pp-bar pp-controls", "pp-tabs"].map((name) => html("div", { class: name }));
  const caption = html("div", { class: "pp-caption", role: "status", "aria-live": "polite" });
  const panel = html("div", { class: "pp-panel", tabindex: 0, role: "group", "data-name": "panel" });
  const main = html("div", { class: "pp-main" }, table.node, controls, caption, timeline.node);
  const node = root("pp-viewer");
  node.append(
    top,
    problemLine(host),
    html("div", { class: "pp-columns" }, main, html("div", { class: "pp-side" }, tabs, panel)),
  );
  const more = addOn.extend?.(viewer);
  if (more) {
    top.after(more.above);
    main.append(more.beside);
    node.append(more.below);
  }
  const drawer = lessonDrawer(host, viewer.say);
  node.append(drawer.node);
  viewer.onLesson = drawer.open;
  let updatePanel = () => {};
  let later = 0;

  /** @param {number} from */
  const showPosition = (from) => {
    table.show(showing(viewer, from));
    const notes = viewer.model.marks.note.includes(viewer.index) ? " ✎" : "";
    caption.textContent = viewer.caption(viewer.index) + notes;
  };
  const updateSide = () => {
    updatePanel();
    more?.update();
  };
  viewer.onMove = (from) => {
    showPosition(from);
    // The table is drawn first, and the side panel in the frame after.
    cancelAnimationFrame(later);
    later = requestAnimationFrame(() => setTimeout(updateSide));
    if (host.get("spoilers")) timeline.point();
    else timeline.draw();
  };
  viewer.onChange = () =>
    keepingFocus(node, () => {
      node.lang = host.get("lang");
      node.setAttribute("aria-label", viewer.say("viewer"));
      setChildren(top, ...topBar(viewer));
      setChildren(controls, ...controlBar(viewer));
      setChildren(tabs, ...Object.keys(panels).map((tab) => tabButton(viewer, tab)));
      panel.setAttribute("aria-label", viewer.say(`tab_${viewer.settings.tab}`));
      if (panel.dataset.tab !== viewer.settings.tab) panel.scrollTop = 0;
      panel.dataset.tab = viewer.settings.tab;
      updatePanel = panels[viewer.settings.tab](viewer, panel, table.svg);
      showPosition(viewer.index);
      updateSide();
      timeline.draw();
    });
  bindKeys(node, viewer);
  parent.append(node);
  viewer.onChange();
  const stopFollowing = follow(host);
  return () => {
    for (const close of [stopFollowing, table.close, timeline.close, drawer.close, more?.close]) close?.();
    clearTimeout(viewer.timer);
    node.remove();
  };
}

/** @param {Controller} viewer @param {number} from @returns {import("../table/table.js").Showing} */
function showing(viewer, from) {
  const { frame, index, model, settings } = viewer;
  // Cards move through each event of a step, but a long jump would only be a blur.
  const near = model.turnStart(Math.max(from, index)) <= Math.min(from, index) + 1;
  const between = index > from ? model.frames.slice(from, index) : model.frames.slice(index + 1, from + 1).reverse();
  const via = near ? between.filter((step, n) => !n || step.scene.shifts) : [];
  return {
    frame,
    via,
    pace: Math.min(1200, 320 * via.length) / (viewer.timer ? Math.max(1, settings.speed) : 1),
    telling: viewer.telling,
    bottom: typeof model.reel.viewer === "number" ? model.reel.viewer : 0,
    marked: settings.playable ? frame.scene.playable : [],
    openPile: () => viewer.change({ tab: "pile" }),
  };
}

/** @param {Controller} viewer @param {string} tab */
function tabButton(viewer, tab) {
  const name = viewer.say(`tab_${tab}`);
  const attributes = { "aria-pressed": String(viewer.settings.tab === tab), "aria-label": name };
  return button(`tab-${tab}`, tab === "help" ? `? ${name}` : name, () => viewer.change({ tab }), attributes);
}

/** Ask Python to look at the file again, but never twice at once: a busy kernel would gather a queue. @param {Host} host */
function follow(host) {
  let waiting = false;
  const timer = setInterval(async () => {
    if (waiting || !host.get("follow")) return;
    waiting = true;
    await host.ask?.({ do: "refresh" });
    waiting = false;
  }, FOLLOW_MILLISECONDS);
  return () => clearInterval(timer);
}
