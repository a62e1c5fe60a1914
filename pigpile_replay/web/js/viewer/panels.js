// The smaller side panels. Each fills its element, and returns what to do when the position moves.
import { download, html, keepingFocus, setChildren } from "../dom.js";
import { askForFile } from "../hosts.js";
import { button, checkbox } from "../inputs.js";
import { looseCard, SPECIAL_CARDS } from "../table/card.js";
import { asPng, asSvg } from "../table/picture.js";
import { JUMP_KEYS } from "./keys.js";

/** @typedef {import("./controller.js").Controller} Controller */

/** @param {Controller} viewer @param {HTMLElement} panel */
export function highlightsPanel(viewer, panel) {
  return () => {
    // Records come in the order in which they were set, so the last of each kind stands.
    const known = viewer.model.records.filter((record) => record.index <= viewer.horizon);
    const rows = [...new Map(known.map((record) => [record.kind, record])).values()].map(({ kind, index, text }) => {
      const node = button(kind, "", () => viewer.visit(index), { class: "pp-entry" });
      setChildren(node, html("strong", {}, viewer.say(kind)), viewer.text(text));
      return node;
    });
    keepingFocus(panel, () => setChildren(panel, ...rows, !rows.length && html("p", {}, viewer.say("no_highlights"))));
  };
}

/** @param {Controller} viewer @param {HTMLElement} panel */
export function pilePanel(viewer, panel) {
  return () => {
    const pile = viewer.frame.zones.pile ?? [];
    const cards = html("div", { class: "pp-spread" }, ...pile.map((card) => looseCard(card.face, viewer.say)));
    setChildren(panel, html("p", {}, viewer.say(pile.length ? "pile_order" : "pile_empty", { n: pile.length })), cards);
  };
}

/** @param {Controller} viewer @param {HTMLElement} panel @param {SVGSVGElement} table */
export function sharePanel(viewer, panel, table) {
  const { say, host } = viewer;
  let anonymous = false;
  const savePage = () => askForFile(host, { do: "export", anonymous }, "pig-pile.html");
  const name = (/** @type {string} */ type) => `pig-pile-${viewer.frame.scene.seq}.${type}`;
  const link = html("input", { type: "text", readonly: true, "data-name": "link", onfocus: () => link.select() });
  const page = host.ask
    ? [
      html("p", {}, say(host.get("eyes") === "all" ? "share_all" : "share_view")),
      checkbox("anonymous", say("share_anonymous"), anonymous, (on) => {
        anonymous = on;
      }),
      html("div", {}, button("save-page", say("share_page"), savePage)),
    ]
    : [html("label", { class: "pp-field" }, say("share_link"), link)];
  const pictures = html(
    "div",
    { class: "pp-group" },
    button("save-svg", say("share_svg"), () => download(asSvg(table), name("svg"))),
    button("save-png", say("share_png"), async () => download(await asPng(table), name("png"))),
  );
  setChildren(panel, html("div", { class: "pp-form" }, ...page, html("p", {}, say("share_picture")), pictures));
  return () => {
    link.value = `${location.href.split("#")[0]}#seq=${viewer.frame.scene.seq}`;
  };
}

/** @param {Controller} viewer @param {HTMLElement} panel */
export function helpPanel({ say }, panel) {
  const keys = [
    ["← →", say("key_step")],
    ["Shift ← →", say("key_event")],
    ["Home End", say("key_ends")],
    [say("key_space"), say("key_play")],
    ...Object.entries(JUMP_KEYS).map(([code, mark]) => [code.slice(3), say("jump_on", { what: say(`mark_${mark}`) })]),
    ["T", say("key_turn")],
    ["Shift", say("key_shift")],
    ["?", say("key_help")],
  ];
  const rows = keys.flatMap(([names, does]) => [
    html("dt", {}, ...names.split(" ").map((name) => html("kbd", {}, name))),
    html("dd", {}, does),
  ]);
  const cards = SPECIAL_CARDS.flatMap((face) => [
    html("dt", {}, looseCard(face, say)),
    html("dd", {}, html("strong", {}, say(`card_${face}`)), " ", say(`does_${face}`)),
  ]);
  setChildren(panel, html("dl", { class: "pp-keys" }, ...rows, ...cards));
  return () => {};
}
