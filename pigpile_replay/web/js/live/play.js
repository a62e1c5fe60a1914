// Playing at the table: choosing cards, the cover between people, and the bots' pace.
import { html, setChildren } from "../dom.js";
import { askFor } from "../hosts.js";
import { button, picker } from "../inputs.js";
import { Chooser } from "../table/chooser.js";
import { inLanguage } from "../words.js";
import { actions, Live } from "./live.js";

/** Milliseconds before a bot moves. @type {Record<string, number>} */
const PACES = { slow: 2800, usual: 1400, quick: 250 };

/** @param {HTMLElement} parent @param {Host} host */
export function mountPlay(parent, host) {
  const live = new Live(parent, host, draw);
  const { say } = live;
  const chooser = new Chooser(live.redraw);
  let pace = live.now.guided ? "slow" : "usual";
  let [at, timer] = [-1, 0];
  /** @type {{text: string[], marked: number[]} | "thinking" | null} */
  let hint = null;

  function draw() {
    const { now, frame, reel } = live;
    if (now.at !== at) moved();
    const own = now.waiting === "move";
    /** @type {[string, string][]} */
    const paces = Object.keys(PACES).map((name) => [name, say(`pace_${name}`)]);
    live.drawTop(
      say(now.guided ? "guided_title" : "playing"),
      picker("pace", say("pace"), paces, pace, (name) => pace = name),
    );
    live.drawTable({
      bottom: typeof reel.viewer === "number"
        ? reel.viewer
        : now.waiting === "cover"
        ? now.mover
        : live.table.showing?.bottom,
      marked: hint && hint !== "thinking" ? hint.marked : own ? frame.scene.playable : [],
      choice: own ? chooser.choice(frame, now.mover) : undefined,
    });
    live.drawStory(now.guided ? 2 : 3, now.guided);
    const advice = hint === "thinking"
      ? say("thinking")
      : hint
      ? inLanguage(host, hint.text)
      : now.guide && say(now.guide);
    setChildren(live.controls, actions(...controls()));
    setChildren(live.after, advice && html("p", { class: "pp-advice", role: "status" }, advice));
  }

  function moved() {
    [at, hint] = [live.now.at, null];
    chooser.clear();
    clearTimeout(timer);
    if (live.now.waiting === "bot") timer = window.setTimeout(advance, live.now.choosing ? 0 : PACES[pace]);
  }

  async function advance() {
    // Refused, as on a full disk: the message shows, and the bot tries again.
    if (!await live.act({ do: "advance" })) timer = window.setTimeout(advance, 3000);
  }

  async function askCoach() {
    const asked = at;
    hint = "thinking";
    live.redraw();
    const answer = await askFor(host, { do: "hint", at });
    if (asked === at) hint = answer;
    live.redraw();
  }

  function controls() {
    const { now, frame } = live;
    const name = live.reel.players[now.mover];
    const prompt = (/** @type {string} */ key) => html("strong", { class: "pp-prompt" }, say(key, { name }));
    const primary = (/** @type {string} */ word) =>
      button(word, say(word, { name }), () => live.act({ do: word }), { class: "pp-primary" });
    if (now.phase === "ended") return live.endButtons();
    if (now.phase === "scored") return [primary("next_round")];
    if (now.waiting === "cover") return [prompt("pass_screen"), primary("uncover")];
    if (now.waiting === "bot") return [html("span", { class: "pp-aside pp-prompt" }, say("bot_moves", { name }))];
    const buttons = chooser.buttons(say, now.choosing, (gesture) => {
      chooser.clear();
      live.act({ do: "move", gesture }).then((done) => done || live.redraw());
    });
    const coach = button("hint", say("hint"), askCoach, { class: "pp-far", disabled: hint === "thinking" });
    return [prompt(now.choosing ? "your_choice" : frame.facts.bonus ? "your_bonus" : "your_move"), ...buttons, coach];
  }

  live.redraw();
  return () => {
    clearTimeout(timer);
    live.close();
  };
}
