// The ways on when the real table has done something that the recorder cannot take.
import { html } from "../dom.js";
import { button, field, picker } from "../inputs.js";
import { actions } from "./live.js";

/** @typedef {import("./live.js").Live} Live */

/** @param {Live} live @param {(panel: string) => void} open @param {() => void} offerAll */
export function slipsPanel(live, open, offerAll) {
  const { say, reel, now, frame } = live;
  /** @param {string} word @param {(seat: number) => object} request */
  const bySeat = (word, request) => {
    const names = reel.players.map((name, seat) => button(`${word}-${seat}`, name, () => live.act(request(seat))));
    return actions(html("span", { class: "pp-question" }, say(word)), ...names);
  };
  const playing = now.keypad.zone !== "laying";
  const noDraws = () => live.act({ do: "fix", draw_pile: 0 });
  return [
    playing && bySeat("was_turn_of", (turn) => ({ do: "fix", turn })),
    playing && bySeat("forgot_draw", (seat) => ({ do: "forgot", seat })),
    actions(
      button("any-card", say("any_card"), offerAll),
      playing && frame.facts.draw > 0 && button("draw-pile-gone", say("draw_pile_gone"), noDraws),
      playing && button("fix", say("fix_counts"), () => open("fix")),
      button("lost-track", say("lost_track"), () => open("result")),
      button("stop", say("stop_game"), () => live.act({ do: "stop" }), { disabled: !now.scores.length }),
    ),
  ];
}

/** @param {Live} live @param {() => void} cancel */
export function fixPanel(live, cancel) {
  const { say, reel, now, frame } = live;
  const hands = reel.players.map((_, seat) => frame.zones[`h${seat}`]?.length ?? 0);
  const fix = {
    turn: now.keypad.seat,
    direction: frame.facts.direction,
    pile: now.pile,
    draw_pile: frame.facts.draw,
    hands,
  };
  /** @param {string} label @param {Node} input */
  const labelled = (label, input) => html("label", { class: "pp-field" }, label, input);
  /** @param {string} name @param {string} label @param {number} value @param {(n: number) => void} set */
  const count = (name, label, value, set) => {
    return labelled(
      label,
      field(name, label, value, (text) => set(Math.min(80, Math.max(0, Math.round(Number(text))))), "number"),
    );
  };
  /** @type {[number, string][][]} */
  const [seats, ways] = [reel.players.map((name, seat) => [seat, name]), [[1, say("clockwise")], [
    -1,
    say("anticlockwise"),
  ]]];
  return [
    html(
      "div",
      { class: "pp-fix" },
      ...reel.players.map((name, seat) =>
        count(`hand-${seat}`, say("hand_of", { name }), hands[seat], (n) => hands[seat] = n)
      ),
      count("draw-pile", say("draw_pile"), fix.draw_pile, (n) => fix.draw_pile = n),
      labelled(say("was_turn_of"), picker("turn", say("was_turn_of"), seats, fix.turn, (turn) => fix.turn = turn)),
      labelled(
        say("direction"),
        picker("direction", say("direction"), ways, fix.direction, (way) => fix.direction = way),
      ),
    ),
    labelled(say("pile_cards"), field("pile", say("pile_cards"), fix.pile, (text) => fix.pile = text)),
    actions(
      button("apply", say("apply"), () => live.act({ do: "fix", ...fix }), { class: "pp-primary" }),
      button("cancel", say("cancel"), cancel),
    ),
  ];
}
