// A folder's games: search, pages and upload. Python does the reading.
import { html, keepingFocus, root, setChildren } from "./dom.js";
import { button, checkbox, iconButton, languagePicker, problemLine } from "./inputs.js";
import { speaker } from "./words.js";

/** @typedef {{file: string, title: string, date: string, players: string, winner: string | null, source: string | null, error: string | null}} Row */

const UPLOAD_MEGABYTES = 8; // Jupyter's server drops the connection at 10

/** @param {HTMLElement} parent @param {Host} host */
export function mountLibrary(parent, host) {
  const say = speaker(host);
  const search = html("input", { type: "text", class: "pp-search", "data-name": "search", value: host.get("search") });
  search.addEventListener("input", () => host.set("search", search.value));
  const file = html("input", { type: "file", hidden: true, "data-name": "file" });
  const problem = problemLine(host);
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    if (chosen.size > UPLOAD_MEGABYTES * 2 ** 20) {
      host.set("_problem", say("upload_too_big", { name: chosen.name, limit: UPLOAD_MEGABYTES }));
    } else await host.ask?.({ do: "upload", name: chosen.name }, [await chosen.arrayBuffer()]);
    file.value = "";
  });
  const [tools, list] = [html("div", { class: "pp-group" }), html("div")];
  const node = root("pp-library");
  node.append(html("div", { class: "pp-bar" }, search, tools, file), problem, list);
  const draw = () =>
    keepingFocus(node, () => {
      node.lang = host.get("lang");
      node.setAttribute("aria-label", say("library"));
      search.setAttribute("aria-label", say("search"));
      search.placeholder = say("search");
      setChildren(
        tools,
        checkbox("no-spoilers", say("no_spoilers"), !host.get("spoilers"), (on) => host.set("spoilers", !on)),
        button("upload", say("upload"), () => file.click()),
        languagePicker(host, say),
      );
      setChildren(list, ...shelf(host, say));
    });
  for (const name of ["_page", "_open", "lang", "spoilers"]) host.on(name, draw);
  draw();
  parent.append(node);
  return () => node.remove();
}

/** @param {Host} host @param {Say} say */
function shelf(host, say) {
  /** @type {{rows: Row[], first: number, total: number}} */
  const { rows, first, total } = host.get("_page");
  if (!total) return [html("p", {}, say("no_games"))];
  const heads = ["title", "date", "players", "winner", "study"].map((name) => html("th", {}, say(`column_${name}`)));
  const body = html("tbody", {}, ...rows.map((row) => gameRow(row, host, say)));
  const pager = html(
    "div",
    { class: "pp-group pp-pager" },
    html("span", { class: "pp-aside" }, say("page", { first: first + 1, last: first + rows.length, n: total })),
    iconButton("page-back", "back", say("page_back"), () => host.ask?.({ do: "page", by: -1 })),
    iconButton("page-on", "forward", say("page_on"), () => host.ask?.({ do: "page", by: 1 })),
  );
  const table = html("table", { class: "pp-rows pp-shelf" }, html("thead", {}, html("tr", {}, ...heads)), body);
  return [table, total > rows.length && pager];
}

/** @param {Row} row @param {Host} host @param {Say} say */
function gameRow(row, host, say) {
  if (row.error) {
    return html("tr", {}, html("td", {}, row.file), html("td", { colspan: 4, class: "pp-error" }, `⚠ ${row.error}`));
  }
  const open = (view = "replay") => host.ask?.({ do: "open", file: row.file, view });
  const views = ["dashboard", "review"].map((view) => {
    const attributes = { class: "pp-link", "aria-label": `${say(`go_${view}`)}: ${row.title}` };
    return button(`${view}-${row.file}`, say(`go_${view}`), () => open(view), attributes);
  });
  const winner = row.winner === null ? say("unfinished") : host.get("spoilers") ? row.winner : say("hidden");
  return html(
    "tr",
    { "aria-current": row.file === host.get("_open") && "true" },
    html(
      "td",
      {},
      button(`open-${row.file}`, row.title, () => open(), { class: "pp-link", title: row.file }),
      row.source === "simulated" && html("span", { class: "pp-tag" }, say("simulated")),
    ),
    html("td", {}, row.date),
    html("td", {}, row.players),
    html("td", { "data-label": row.winner !== null && say("column_winner") }, winner),
    html("td", { class: "pp-views" }, ...views),
  );
}
