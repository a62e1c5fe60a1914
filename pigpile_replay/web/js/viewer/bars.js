// The row of settings above the table, and the row of buttons under it.
import { html } from "../dom.js";
import { checkbox, iconButton, languagePicker, picker } from "../inputs.js";

/** @typedef {import("./controller.js").Controller} Controller */

/** @param {Controller} viewer */
export function topBar(viewer) {
  const { host, say, settings } = viewer;
  const { reel } = viewer.model;
  const can = host.get("_can");
  /** @type {[Viewer, string][]} */
  const views = can.eyes.map((/** @type {Viewer} */ eyes) => [
    eyes,
    typeof eyes === "number" ? say("eyes_seat", { name: reel.players[eyes] }) : say(`eyes_${eyes}`),
  ]);
  return [
    html(
      "div",
      { class: "pp-heading" },
      html("strong", { class: "pp-title" }, reel.title || say("viewer")),
      reel.date && html("span", { class: "pp-aside" }, reel.date),
      reel.source && html("span", { class: "pp-tag" }, say(reel.source)),
    ),
    checkbox("playable", say("show_playable"), settings.playable, (playable) => viewer.change({ playable })),
    checkbox("no-spoilers", say("no_spoilers"), !host.get("spoilers"), (on) => host.set("spoilers", !on)),
    can.follow && checkbox("follow", say("follow"), host.get("follow"), (on) => host.set("follow", on)),
    picker("eyes", say("eyes"), views, host.get("eyes"), (eyes) => host.set("eyes", eyes)),
    languagePicker(host, say),
  ];
}

/** @param {Controller} viewer */
export function controlBar(viewer) {
  const { say, settings } = viewer;
  /** @type {[string, string][]} */
  const jumps = ["pickup", "wash", "round", "note"].map((mark) => [mark, say(`mark_${mark}`)]);
  viewer.model.reel.players.forEach((name, seat) => {
    jumps.push([String(seat), say("turn_of", { name })]);
  });
  const what = jumps.find(([mark]) => mark === settings.jump)?.[1];
  /** @type {[boolean, string][]} */
  const steps = [[true, say("by_turn")], [false, say("by_event")]];
  /** @type {[number, string][]} */
  const speeds = [0.5, 1, 2, 4, 8].map((speed) => [speed, `${speed}×`]);
  const playing = viewer.timer ? "pause" : "play";
  return [
    html(
      "div",
      { class: "pp-group pp-transport" },
      iconButton("first", "first", say("first"), () => viewer.visit(viewer.first)),
      iconButton("back", "back", say("back"), () => viewer.visit(viewer.next(-1))),
      iconButton("play", playing, say(playing), () => viewer.togglePlay()),
      iconButton("forward", "forward", say("forward"), () => viewer.visit(viewer.next(1))),
      iconButton("last", "last", say("last"), () => viewer.visit(viewer.model.last)),
    ),
    html(
      "div",
      { class: "pp-group" },
      picker("step", say("step"), steps, settings.byTurn, (byTurn) => viewer.change({ byTurn })),
      picker("speed", say("speed"), speeds, settings.speed, (speed) => viewer.change({ speed })),
    ),
    html(
      "div",
      { class: "pp-group" },
      html("span", { class: "pp-aside" }, say("jump")),
      iconButton("jump-back", "back", say("jump_back", { what }), () => viewer.jump(settings.jump, -1)),
      picker("jump", say("jump"), jumps, settings.jump, (jump) => viewer.change({ jump })),
      iconButton("jump-on", "forward", say("jump_on", { what }), () => viewer.jump(settings.jump, 1)),
    ),
  ];
}
