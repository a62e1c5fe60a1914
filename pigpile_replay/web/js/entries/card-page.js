import { rulesCard } from "../course/rules-card.js";
import { html } from "../dom.js";
import { inPage, pageBody } from "../hosts.js";
import { speaker } from "../words.js";

pageBody().append(html("div", { class: "pp pp-course" }, ...rulesCard(speaker(await inPage()))));
