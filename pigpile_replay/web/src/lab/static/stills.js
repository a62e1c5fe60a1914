// An extension of JupyterLab and Notebook, which shows a widget's still form where its kernel is gone.
//
// JupyterLab chooses one form of an output, the widget's, and tries no other when its model is not found. A widget's own
// code comes from the kernel, so only an extension can step in. This one imports nothing, so it is installed as written.
(() => {
  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const PLACE = ".jp-OutputArea-output.lm-Panel";
  const STILLS = ["text/html", "image/svg+xml", "image/png"];
  // A widget's place holds bare text while it is loading, and gets the class once it has failed. The animation changes
  // nothing. It reports each such place, at less cost than watching the whole page.
  const STYLE = `
    @keyframes pp-no-widget {}
    ${PLACE}:not(:has(*)) { animation: pp-no-widget 1ms 1s; }
    ${PLACE}.jupyter-widgets:not(:has(*)) { animation-delay: 0s; }
    .pp-still-note { margin: 4px 0; color: var(--jp-ui-font-color2); font-family: var(--jp-ui-font-family); }
  `;
  const watched = new WeakSet();

  /** The output that is drawn in a place, JupyterLab's renderer of it, and the notebook's other renderers. */
  function outputAt(app, place) {
    const panel = [...app.shell.widgets("main")].find(({ node }) => node.contains(place));
    const area = panel?.content?.widgets?.find(({ node }) => node.contains(place))?.outputArea;
    const index = area?.widgets.findIndex(({ node }) => node === place.parentElement) ?? -1;
    if (index < 0) return {};
    const renderer = area.widgets[index].widgets.find(({ node }) => node === place);
    return { output: area.model.get(index), renderer, renderers: area.rendermime };
  }

  /** The still form, under a line that says how to get the widget. */
  async function drawStill(output, renderers) {
    const still = renderers.createRenderer(STILLS.find((kind) => kind in output.data));
    await still.renderModel(output);
    const words = output.metadata.pigpile?.note ?? "";
    const note = Object.assign(document.createElement("p"), { className: "pp-still-note", textContent: words });
    if (!still.node.textContent.includes(words)) still.node.prepend(note);
    still.node.classList.add("pp-still");
    return still.node;
  }

  /** JupyterLab empties the place for each of its messages, and for the widget if that comes after all. */
  async function fillWithStill(app, place) {
    const { output, renderer, renderers } = outputAt(app, place);
    const isOurs = output?.data[WIDGET] && String(output.data["text/plain"]).startsWith("<Pig Pile");
    if (!isOurs || watched.has(place)) return;
    watched.add(place);
    const still = await drawStill(output, renderers);
    let hasRetried = false;
    function fill() {
      if (place.childElementCount) return;
      // After a reload JupyterLab waits two seconds for the model, and a busy page can take longer to restore it.
      if (place.classList.contains("jupyter-widgets") && !hasRetried) {
        hasRetried = true;
        renderer.renderModel(output);
      }
      place.replaceChildren(still);
    }
    new MutationObserver(fill).observe(place, { childList: true });
    fill();
  }

  const plugin = {
    id: "pigpile-replay:stills",
    description: "Shows the still form of a Pig Pile widget whose kernel is gone.",
    autoStart: true,
    activate(app) {
      document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
      document.addEventListener("animationstart", ({ animationName, target }) => {
        if (animationName === "pp-no-widget") fillWithStill(app, target);
      });
    },
  };

  // What JupyterLab's loader asks of an extension: a container, as in webpack's module federation.
  globalThis._JUPYTERLAB ??= {};
  globalThis._JUPYTERLAB["pigpile-replay"] = {
    init() {},
    get: () => Promise.resolve(() => ({ __esModule: true, default: plugin })),
  };
})();
