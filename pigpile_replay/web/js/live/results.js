// A round's result in a few taps, and the scores so far.
import { html } from "../dom.js";
import { button } from "../inputs.js";
import { actions } from "./live.js";

/** @typedef {import("./live.js").Live} Live */

/** @param {Live} live @param {number[]} picked the seats tapped so far: first out, second out, then most cards */
export function resultPanel(live, picked) {
  const { say, reel, now } = live;
  const save = () => live.act({ do: "result", first: picked[0], second: picked[1], most: picked.slice(2) });
  /** @param {number} seat */
  const pick = (seat) => {
    const place = picked.indexOf(seat);
    if (place < 0) picked.push(seat);
    else picked.splice(place, place < 2 ? Infinity : 1);
    // Of three players, the last needs no naming.
    if (picked.length === 2 && reel.players.length === 3) save();
    live.redraw();
  };
  const names = reel.players.map((name, seat) => {
    const place = picked.indexOf(seat);
    const label = place === 0 || place === 1 ? `${name} · ${say(`out_${place + 1}`)}` : name;
    return button(`result-${seat}`, label, () => pick(seat), { "aria-pressed": String(place >= 0) });
  });
  const question = say(["who_first", "who_second"][picked.length] ?? "who_most", { n: now.round });
  const done = picked.length > 2 && button("save-result", say("save_result"), save, { class: "pp-primary" });
  return [html("p", { class: "pp-prompt", role: "status" }, html("strong", {}, question)), actions(...names, done)];
}

/** @param {Live} live */
export function scoreboard({ say, reel, now, frame }) {
  /** @type {number[][]} */
  const scores = now.scores;
  const heads = [say("column_players"), ...scores.map((_, n) => say("round_short", { n: n + 1 })), say("total")];
  const rows = reel.players.map((name, seat) => {
    const cells = [name, ...scores.map((pigs) => pigs[seat]), html("strong", {}, frame.facts.pigs[seat])];
    return html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  });
  const head = html("thead", {}, html("tr", {}, ...heads.map((text) => html("th", {}, text))));
  return html(
    "div",
    { class: "pp-scoreboard pp-sideways", tabindex: 0 },
    html("table", { class: "pp-rows" }, head, html("tbody", {}, ...rows)),
  );
}
