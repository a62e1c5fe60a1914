// The form that starts a game. Python checks what it says.
import { html, keepingFocus, root, setChildren } from "../dom.js";
import { button, checkbox, field, languagePicker, picker, problemLine } from "../inputs.js";
import { speaker } from "../words.js";

/** @param {HTMLElement} parent @param {Host} host */
export function mountSetUp(parent, host) {
  const say = speaker(host);
  const form = host.get("_form");
  /** @type {{name: string, bot: string}[]} */
  const seats = (form.bots ? [say("own_name"), "Ada", "Ben"] : ["", "", ""]).map((name, n) => {
    return { name, bot: form.bots && n ? "steady" : "" };
  });
  const given = { title: "", scores_only: Boolean(form.scores_only), rules: { ...form.rules } };
  const [node, body, problem] = [root("pp-live"), html("div"), problemLine(host)];
  let [optionsOpen, starting] = [false, false];
  /** @param {object} request */
  const once = async (request) => {
    if (starting) return;
    starting = true;
    await host.ask?.(request);
    starting = false;
  };
  const start = () =>
    once({
      do: "start",
      players: seats.map(({ name }) => name.trim()),
      bots: seats.map(({ bot }) => bot || null),
      ...given,
    });

  /** @param {typeof seats[0]} seat @param {number} index */
  const seatRow = (seat, index) => {
    const n = index + 1;
    const name = field(`name-${index}`, say("seat_n", { n }), seat.name, (text) => seat.name = text);
    const kinds = ["", ...form.bots ?? []].map((
      bot,
    ) => /** @type {[string, string]} */ ([bot, say(bot ? `bot_${bot}` : "person")]));
    const remove = () => {
      seats.splice(index, 1);
      draw();
    };
    const removing = { "aria-label": say("remove_player", { n }), disabled: seats.length <= form.sizes[0] };
    const who = form.bots && picker(`bot-${index}`, say("who_plays", { n }), kinds, seat.bot, (bot) => seat.bot = bot);
    return html("div", { class: "pp-seat-row" }, name, who, button(`remove-${index}`, "✕", remove, removing));
  };
  const add = () => {
    const spare = ["Cleo", "Dan", "Eve", "Finn"].find((name) => seats.every((seat) => seat.name !== name));
    seats.push(form.bots ? { name: spare ?? "", bot: "steady" } : { name: "", bot: "" });
    draw();
  };
  const draw = () =>
    keepingFocus(node, () => {
      node.lang = host.get("lang");
      node.setAttribute("aria-label", say(`new_${form.source}`));
      const options = html(
        "details",
        { open: optionsOpen },
        html("summary", {}, say("options")),
        optionFields(form, given.rules, say),
      );
      options.addEventListener("toggle", () => optionsOpen = options.open);
      const unfinished = form.unfinished.map((/** @type {{file: string, text: string}} */ { file, text }) => {
        return html("p", {}, button("resume", text, () => once({ do: "resume", file }), { class: "pp-link" }));
      });
      setChildren(
        body,
        html(
          "div",
          { class: "pp-bar" },
          html("h2", { class: "pp-heading" }, say(`new_${form.source}`)),
          languagePicker(host, say),
        ),
        html(
          "div",
          { class: "pp-form pp-set-up" },
          html("p", { class: "pp-aside" }, say("seat_order")),
          ...seats.map(seatRow),
          html("div", {}, button("add", `+ ${say("add_player")}`, add, { disabled: seats.length >= form.sizes[1] })),
          field("title", say("game_title"), given.title, (text) => given.title = text),
          !form.bots && checkbox("scores-only", say("scores_only"), given.scores_only, (on) => given.scores_only = on),
          options,
          problem,
          html("div", { class: "pp-actions" }, button("start", say("begin"), start, { class: "pp-primary" })),
        ),
        unfinished.length > 0 && html("div", {}, html("h3", {}, say("resume")), ...unfinished),
      );
    });
  host.on("lang", draw);
  node.append(body);
  draw();
  parent.append(node);
  return () => node.remove();
}

/** @param {any} form @param {Record<string, any>} rules @param {Say} say */
function optionFields(form, rules, say) {
  const fields = Object.entries(rules).map(([name, value]) => {
    const label = say(`option_${name}`);
    const set = (/** @type {unknown} */ chosen) => rules[name] = chosen;
    if (typeof value === "boolean") return checkbox(name, label, value, set);
    /** @type {[unknown, string][] | undefined} */
    const choices = form.choices[name]?.map((
      /** @type {unknown} */ one,
    ) => [one, typeof one === "string" ? say(`value_${one}`) : String(one)]);
    const input = choices
      ? picker(name, label, choices, value, set)
      : field(name, label, value ?? "", (text) => set(text ? Number(text) : null), "number");
    return html("label", { class: "pp-option" }, label, input);
  });
  return html("div", { class: "pp-form" }, ...fields);
}
