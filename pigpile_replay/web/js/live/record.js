// The recorder: the table as an onlooker knows it, the keypad, and the ways on after a slip.
import { html, setChildren } from "../dom.js";
import { button, checkbox, picker } from "../inputs.js";
import { Keypad } from "./keypad.js";
import { actions, Live } from "./live.js";
import { resultPanel, scoreboard } from "./results.js";
import { fixPanel, slipsPanel } from "./slips.js";

/** @param {HTMLElement} parent @param {Host} host */
export function mountRecord(parent, host) {
  const live = new Live(parent, host, draw);
  const { say } = live;
  const keypad = new Keypad(live, enter);
  let [at, panel, scoresOnly] = [-1, "", live.now.scores_only];
  /** @type {number[]} */
  let picked = [];
  /** The entry that the rules have just refused. @type {object | null} */
  let refused = null;

  /** @param {number[]} cards @param {boolean} take */
  async function enter(cards, take) {
    const request = { do: "enter", cards, take };
    if (await live.act(request)) return;
    refused = request;
    open("slips");
  }

  /** @param {string} name */
  function open(name) {
    panel = name;
    if (name !== "slips") host.set("_problem", "");
    live.redraw();
    if (name) live.after.scrollIntoView({ block: "nearest" });
  }

  function undo() {
    return keypad.laid.length ? keypad.set({ laid: keypad.laid.slice(0, -1) }) : live.act({ do: "undo" });
  }

  function draw() {
    const { now, frames } = live;
    if (now.at !== at) {
      [at, panel, picked, refused] = [now.at, "", [], null];
      keypad.reset();
    }
    const switched = (/** @type {boolean} */ on) => {
      scoresOnly = on;
      open("");
    };
    live.drawTop(
      say("recorder"),
      now.dealer !== null && dealerPicker(),
      checkbox("scores-only", say("scores_only"), scoresOnly, switched),
    );
    // Until the next deal, the round just scored stays in sight.
    const undealt = live.frame.scene.kind === "round_started" && frames.length > 2;
    if (!scoresOnly) live.drawTable({ frame: undealt ? frames[frames.length - 2] : live.frame });
    const shown = scoresOnly ? scoreboard(live) : live.table.node;
    if (live.stage.firstChild !== shown) setChildren(live.stage, shown);
    live.drawStory(2);
    setChildren(live.controls, ...controls());
    setChildren(live.after, ...(now.keypad && !scoresOnly ? waysOn() : []));
  }

  function dealerPicker() {
    /** @type {[number, string][]} */
    const seats = live.reel.players.map((name, seat) => [seat, name]);
    const choose = picker(
      "dealer",
      say("first_dealer"),
      seats,
      live.now.dealer,
      (seat) => live.act({ do: "dealer", seat }),
    );
    return html("label", { class: "pp-check" }, say("first_dealer"), choose);
  }

  function controls() {
    const { now } = live;
    const back = button("undo", `↶ ${say("undo")}`, undo, {
      class: "pp-far",
      disabled: !now.undo && !keypad.laid.length,
    });
    if (!now.keypad) return [actions(...live.endButtons(), back)];
    if (scoresOnly) {
      const stop = button("stop", say("stop_game"), () => live.act({ do: "stop" }), { disabled: !now.scores.length });
      return [...resultPanel(live, picked), actions(stop, back)];
    }
    if (panel === "result") {
      return [
        ...resultPanel(live, picked),
        actions(button("cancel", say("cancel"), () => open(""))),
      ];
    }
    if (panel === "fix") return fixPanel(live, () => open(""));
    const other = button("something-else", say("something_else"), () => open(panel ? "" : "slips"), {
      "aria-expanded": String(Boolean(panel)),
    });
    return [...keypad.draw(), keypad.pickupRow(other, back)];
  }

  function waysOn() {
    if (panel !== "slips") return [!panel && html("p", { class: "pp-aside pp-key-help" }, say("recorder_keys"))];
    const allow = () => live.act({ ...refused, anyway: true });
    const mayAllow = refused && live.now.keypad.zone !== "laying";
    const offerAll = () => keypad.set({ anyCard: true });
    return [
      mayAllow && actions(button("allow", say("allow"), allow, { class: "pp-primary" })),
      ...slipsPanel(live, open, offerAll),
    ];
  }

  live.node.addEventListener("keydown", (event) => {
    event.stopPropagation();
    const typing = /** @type {Element} */ (event.target).matches("input[type=text], input[type=number], select");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const entering = !scoresOnly && panel !== "fix" && panel !== "result";
    const action = event.key === "Backspace" ? undo : entering ? keypad.actionFor(event) : undefined;
    if (!action) return;
    event.preventDefault();
    live.inTurn(action);
  });
  live.redraw();
  return () => live.close();
}
