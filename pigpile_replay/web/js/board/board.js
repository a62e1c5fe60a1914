// A dashboard's blocks: headings, tiles, notes, tables and charts.
import { html, root, setChildren } from "../dom.js";
import { askForFile } from "../hosts.js";
import { button, problemLine } from "../inputs.js";
import { speaker } from "../words.js";
import { ChartView } from "./chart.js";

/** @type {Record<string, (block: any, host: Host, say: Say) => HTMLElement>} */
const BLOCKS = {
  heading({ text, tag }, host, say) {
    const save = () => askForFile(host, { do: "report" }, "pig-pile-report.html");
    const name = html(
      "div",
      { class: "pp-heading" },
      html("h2", {}, text),
      tag && html("span", { class: "pp-tag" }, tag),
    );
    return html("div", { class: "pp-bar pp-wide" }, name, host.ask && button("save-report", say("save_report"), save));
  },
  note: ({ text }) => html("p", { class: "pp-notice pp-wide" }, text),
  hint: ({ text }, host) => html("p", { class: "pp-aside pp-wide", hidden: !host.ask }, text),
  problems({ text, lines }) {
    const items = lines.map((/** @type {string} */ line) => html("li", {}, line));
    const summary = html("summary", {}, `⚠ ${text}`);
    return html("details", { class: "pp-error pp-wide", open: lines.length < 4 }, summary, html("ul", {}, ...items));
  },
  tiles({ tiles }, host) {
    const drawn = tiles.map((/** @type {any} */ { label, value, seq }) => {
      const linked = seq !== undefined && host.ask;
      const shown = linked ? button("tile", value, () => host.set("seq", seq), { class: "pp-link" }) : value;
      return html("div", {}, html("span", { class: "pp-aside" }, label), html("strong", {}, shown));
    });
    return html("div", { class: "pp-tiles pp-wide" }, ...drawn);
  },
  table({ name, title, how, heads, rows }, host) {
    const head = html("tr", {}, ...heads.map((/** @type {string} */ text) => html("th", {}, text)));
    const body = html("tbody", {}, ...rows.map((/** @type {any} */ row) => tableRow(row, host)));
    const table = html("table", { class: "pp-rows" }, html("thead", {}, head), body);
    const scroller = html("div", { class: "pp-scroller", tabindex: 0, role: "group", "aria-label": title }, table);
    const about = how && html("p", { class: "pp-aside" }, how);
    return html("div", { class: "pp-wide", "data-table": name }, html("h3", {}, title), about, scroller);
  },
};

/** @param {{cells: string[][], colour?: string, open?: object}} row @param {Host} host */
function tableRow({ cells, colour, open }, host) {
  const drawn = cells.map(([text, aside], n) => {
    const linked = !n && open && host.ask;
    return html(
      "td",
      {},
      !n && colour && html("span", { class: "pp-dot", style: `background: ${colour}` }),
      linked ? button("record", text, () => host.ask?.({ do: "open", ...open }), { class: "pp-link" }) : text,
      aside && html("span", { class: "pp-aside" }, ` ${aside}`),
    );
  });
  return html("tr", {}, ...drawn);
}

/** @param {HTMLElement} parent @param {Host} host @returns {() => void} its clean-up */
export function mountBoard(parent, host) {
  const say = speaker(host);
  const [node, grid] = [root("pp-board"), html("div", { class: "pp-grid" })];
  node.removeAttribute("tabindex");
  node.append(problemLine(host), grid);
  /** @type {ChartView[]} */
  let charts = [];
  const draw = () => {
    for (const chart of charts) chart.close();
    charts = [];
    node.lang = host.get("lang");
    const blocks = host.get("_blocks").map((/** @type {any} */ block) => {
      if (block.kind !== "chart") return BLOCKS[block.kind](block, host, say);
      charts.push(new ChartView(block, host, say));
      return charts[charts.length - 1].node;
    });
    setChildren(grid, ...blocks);
  };
  host.on("_blocks", draw);
  host.on("seq", () => {
    for (const chart of charts) chart.point();
  });
  const theme = new MutationObserver(() => {
    for (const chart of charts) chart.draw();
  });
  theme.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  parent.append(node);
  draw();
  return () => {
    theme.disconnect();
    for (const chart of charts) chart.close();
    node.remove();
  };
}
