// An extension of JupyterLab and Notebook, which shows a widget's still form where its kernel is gone,
// and keeps it out of the notebook's file once the reader has hidden what it shows.
//
// JupyterLab chooses one form of an output, the widget's, and tries no other when its model is not found. A widget's own
// code comes from the kernel, so only an extension can step in. This one imports nothing, so it is installed as written.
(() => {
  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const STILLS = ["text/html", "image/svg+xml", "image/png"];
  const covered = new Set(); // the ids of the widgets whose still forms would show too much
  // Two sights, as the widget words them.
  const ALL_CARDS = "all spoilers";
  const HINDSIGHT = "hindsight spoilers";
  // A widget's place holds bare text while it is loading, and gets a class once it has failed. The animations change
  // nothing. They report each such place, at less cost than watching the whole page.
  const PLACE = ".jp-OutputArea-output.lm-Panel:not(:has(*))";
  const STYLE = `
    @keyframes pp-loading {}
    @keyframes pp-failed {}
    ${PLACE} { animation: pp-loading 1ms 1s; }
    ${PLACE}.jupyter-widgets { animation: pp-failed 1ms; }
    .pp-still-note { margin: 4px 0; color: var(--jp-ui-font-color2); font: var(--jp-ui-font-size1) var(--jp-ui-font-family); }
  `;

  /** Each output of a cell that is one of our widgets, with JupyterLab's renderer of it. */
  function ourOutputs({ outputArea: area }) {
    const all = (area?.widgets ?? []).map((row, n) => ({ output: area.model.get(n), renderer: row.widgets?.at(-1) }));
    const isOurs = ({ data, metadata }) => metadata.pigpile || String(data["text/plain"]).startsWith("<Pig Pile");
    return all.filter(({ output }) => output?.data[WIDGET] && isOurs(output));
  }

  /** The line that says how to get the widget. */
  function noteOf(output) {
    const words = output.metadata.pigpile?.note ?? "";
    return Object.assign(document.createElement("p"), { className: "pp-still-note", textContent: words });
  }

  /** The still form, under its note. */
  async function drawStill(cell, output) {
    const node = Object.assign(document.createElement("div"), { className: "pp-still" });
    if (!covered.has(output.data[WIDGET].model_id)) {
      const still = cell.outputArea.rendermime.createRenderer(STILLS.find((kind) => kind in output.data));
      await still.renderModel(output);
      node.append(still.node);
    }
    const note = noteOf(output);
    if (!node.textContent.includes(note.textContent)) node.prepend(note);
    return node;
  }

  /** JupyterLab empties the place again if the widget comes after all. */
  async function fillWithStill(panel, place, hasFailed) {
    const cell = panel.content.widgets.find(({ node }) => node.contains(place));
    const found = cell && ourOutputs(cell).find(({ renderer }) => renderer?.node === place);
    if (!found) return;
    const still = await drawStill(cell, found.output);
    // After a reload JupyterLab waits two seconds for the model, and a busy page can take longer to restore it.
    if (hasFailed) await found.renderer.renderModel(found.output);
    if (!place.childElementCount) place.replaceChildren(still);
  }

  /** Hindsight shows worked-out cards, which even the view of all cards does not. */
  function showsAsMuch(sight, other) {
    return sight === other || sight === HINDSIGHT || (sight === ALL_CARDS && other !== HINDSIGHT);
  }

  /** A still form is made when its cell runs. Since then, the reader may have hidden cards or results. */
  function noteCovered(panel) {
    for (const { output, renderer } of panel.content.widgets.flatMap(ourOutputs)) {
      const id = output.data[WIDGET].model_id;
      const sight = renderer?.node.querySelector(".pp-widget")?.dataset.sight;
      if (!sight) continue;
      const isCovered = !showsAsMuch(sight, output.metadata.pigpile?.sight);
      if (isCovered === covered.has(id)) continue;
      if (isCovered) covered.add(id);
      else covered.delete(id);
      panel.model.dirty = true;
    }
  }

  /** The notebook as it is saved. The outputs on the page stay as they are, since a change would draw their widgets anew. */
  function withoutCovered(notebook) {
    for (const output of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
      const widget = output.data?.[WIDGET];
      if (!covered.has(widget?.model_id)) continue;
      output.data = { [WIDGET]: widget, "text/plain": "<Pig Pile>", "text/html": noteOf(output).outerHTML };
    }
    return notebook;
  }

  function watchNotebook(panel, context) {
    panel.node.addEventListener("animationstart", ({ animationName, target }) => {
      const hasFailed = animationName === "pp-failed";
      const waitsForever = animationName === "pp-loading" && panel.sessionContext.hasNoKernel;
      if (hasFailed || waitsForever) fillWithStill(panel, target, hasFailed);
    });
    // At once, since a notebook with no other change would never be saved again.
    panel.node.addEventListener("pp-sight", () => noteCovered(panel));
    const toJSON = context.model.toJSON.bind(context.model);
    context.model.toJSON = () => {
      if (!panel.isDisposed) noteCovered(panel); // a widget that is scrolled out of the page sends no event
      return withoutCovered(toJSON());
    };
  }

  const plugin = {
    id: "pigpile-replay:stills",
    description: "Shows the still form of a Pig Pile widget whose kernel is gone.",
    autoStart: true,
    activate(app) {
      document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
      app.docRegistry.addWidgetExtension("Notebook", { createNew: watchNotebook });
    },
  };

  // What JupyterLab's loader asks of an extension: a container, as in webpack's module federation.
  globalThis._JUPYTERLAB ??= {};
  globalThis._JUPYTERLAB["pigpile-replay"] = {
    init() {},
    get: () => Promise.resolve(() => ({ __esModule: true, default: plugin })),
  };
})();
