// The rules on one printed page.
import { html } from "../dom.js";
import { button } from "../inputs.js";
import { looseCard, SPECIAL_CARDS } from "../table/card.js";

/** @param {Say} say */
export function rulesCard(say) {
  const section = (/** @type {string} */ name) => [
    html("h3", {}, say(`card_${name}_title`)),
    html("ul", {}, ...say(`card_${name}`).split("\n").map((line) => html("li", {}, line))),
  ];
  const specials = SPECIAL_CARDS.map((face) => {
    const does = html("span", {}, html("strong", {}, say(`card_${face}`)), html("br"), say(`card_does_${face}`));
    return html("div", {}, looseCard(face, say), does);
  });
  return [
    html(
      "div",
      { class: "pp-rules-card" },
      html("h2", {}, say("card_title")),
      html("p", {}, say("card_goal")),
      ...["deal", "turn"].flatMap(section),
      html("h3", {}, say("card_special_title")),
      html("div", { class: "pp-specials" }, ...specials),
      ...["table", "pigs"].flatMap(section),
      html("p", { class: "pp-aside" }, say("card_credit")),
    ),
    button("print", say("print"), () => print(), { class: "pp-primary pp-screen-only" }),
  ];
}
