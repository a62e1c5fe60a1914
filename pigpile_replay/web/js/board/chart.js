// One Vega-Lite chart: sized to its place, themed, and linked to the replay.
import { download, html, watchWidth } from "../dom.js";
import { button } from "../inputs.js";

const page = /** @type {any} */ (globalThis);

/** Vega is loaded once a page, however many charts there are. @param {() => Promise<BlobPart>} source */
export function loadVega(source) {
  page.pigpileVegaLoading ??= source().then(async (code) => {
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    await import(url);
    URL.revokeObjectURL(url);
  });
}

export function themeName() {
  return document.body.matches('[data-jp-theme-light="false"], .pp-dark') ? "dark" : "light";
}

export class ChartView {
  /** @param {{spec: any, wide?: boolean}} block @param {Host} host @param {Say} say */
  constructor({ spec, wide }, host, say) {
    this.spec = spec;
    this.host = host;
    // Our own charts take the width they are given, and their titles wrap as HTML. Others stay as they are.
    this.own = Boolean(spec.usermeta?.name && spec.width === 640 && spec.title?.text);
    this.plot = html("div", { class: "pp-plot-area" });
    const title = this.own ? spec.title.text : "";
    const saves = ["png", "svg"].map((type) => {
      const label = say("save_chart", { title, type: type.toUpperCase() });
      return button(`save-${type}`, type.toUpperCase(), () => this.save(type), { "aria-label": label, title: label });
    });
    const head = html("div", { class: "pp-chart-head" }, html("h3", {}, title), ...saves);
    const how = this.own && html("p", { class: "pp-aside" }, [spec.title.subtitle ?? []].flat().join(" "));
    const attributes = { class: `pp-chart${wide ? " pp-wide" : ""}`, "data-chart": spec.usermeta?.name };
    this.node = html("div", attributes, head, how, this.plot);
    this.plot.style.minHeight = `${this.own ? spec.height + 50 : 0}px`;
    this.width = 0;
    this.drawing = 0;
    this.stopWatching = watchWidth(this.plot, (width) => {
      this.width = width;
      this.draw();
    });
  }

  /** @param {HTMLElement} node @param {any} spec */
  async embed(node, spec) {
    await page.pigpileVegaLoading;
    const config = this.host.get("_themes")[themeName()];
    return page.pigpileVega(node, spec, { config, actions: false, renderer: "svg", tooltip: { theme: themeName() } });
  }

  async draw() {
    if (!this.width) return;
    const drawing = ++this.drawing;
    // Charts in view come first, one at a time, so that the page stays quick.
    const offScreen = this.node.getBoundingClientRect().top > innerHeight;
    await new Promise((resolve) => setTimeout(resolve, offScreen ? 120 : 0));
    if (drawing !== this.drawing) return;
    const autosize = { type: "fit-x", contains: "padding" };
    const sized = this.own ? { ...this.spec, title: undefined, width: this.width, autosize } : this.spec;
    const node = html("div");
    const result = await this.embed(node, this.width < 700 ? narrowed(sized, this.width) : sized);
    if (drawing !== this.drawing) return result.finalize();
    this.result?.finalize();
    this.result = result;
    this.plot.replaceChildren(node);
    result.view.addEventListener("click", (/** @type {Event} */ _, /** @type {any} */ item) => {
      if (this.own && Number.isInteger(item?.datum?.seq)) this.host.set("seq", item.datum.seq);
    });
    this.point();
  }

  point() {
    const hasCursor = this.spec.params?.some((/** @type {any} */ param) => param.name === "moment");
    if (hasCursor) this.result?.view.signal("moment", this.host.get("seq")).runAsync();
  }

  /** With its title, which on screen is HTML. @param {string} type */
  async save(type) {
    const { view, finalize } = await this.embed(html("div"), this.spec);
    const name = `${this.spec.usermeta?.name ?? "chart"}.${type}`;
    if (type === "svg") download(new Blob([await view.toSVG()], { type: "image/svg+xml" }), name);
    else (await view.toCanvas(2)).toBlob((/** @type {Blob} */ blob) => download(blob, name));
    finalize();
  }

  close() {
    this.drawing += 1;
    this.stopWatching();
    this.result?.finalize();
  }
}

/** Legends in few columns, where one row would run off the edge. @param {any} spec @param {number} width */
function narrowed(spec, width) {
  return JSON.parse(JSON.stringify(spec), (key, value) => {
    if (key !== "legend" || value?.orient !== "bottom") return value;
    return { ...value, columns: Math.max(2, Math.floor((width - 60) / 110)) };
  });
}
