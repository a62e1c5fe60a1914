// Buttons, pickers and switches that look and behave alike everywhere.
import { html, svg } from "./dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M3.5 3h3v10h-3zM9.5 3h3v10h-3z",
  forward: "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
};

/** @param {string} name @param {string} label @param {() => void} onclick @param {Record<string, any>} more */
export function button(name, label, onclick, more = {}) {
  return html("button", { type: "button", "data-name": name, onclick, ...more }, label);
}

/** @param {string} name @param {string} icon @param {string} label @param {() => void} onclick */
export function iconButton(name, icon, label, onclick) {
  const node = button(name, "", onclick, { class: "pp-icon", title: label, "aria-label": label });
  node.append(svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[icon] })));
  return node;
}

/**
 * @template T
 * @param {string} name @param {string} label @param {[T, string][]} choices @param {T} chosen
 * @param {(value: T) => void} picked
 */
export function picker(name, label, choices, chosen, picked) {
  const options = choices.map(([value, text]) =>
    html("option", { value: String(value), selected: value === chosen }, text)
  );
  const node = html("select", { "data-name": name, "aria-label": label, title: label }, ...options);
  node.addEventListener("change", () => picked(choices[node.selectedIndex][0]));
  return node;
}

/** @param {string} name @param {string} label @param {boolean} checked @param {(on: boolean) => void} switched */
export function checkbox(name, label, checked, switched) {
  const box = html("input", { type: "checkbox", "data-name": name, checked });
  box.addEventListener("change", () => switched(box.checked));
  return html("label", { class: "pp-check" }, box, label);
}

/** @param {Host} host @param {Say} say */
export function languagePicker(host, say) {
  /** @type {[string, string][]} */
  const languages = Object.entries(host.get("_words")).map(([lang, words]) => [lang, words.language_name]);
  return picker("lang", say("language"), languages, host.get("lang"), (lang) => host.set("lang", lang));
}

/** Where Python's complaints show. @param {Host} host */
export function problemLine(host) {
  const node = html("div", { class: "pp-problem", role: "alert" });
  const show = () => node.replaceChildren(host.get("_problem") ?? "");
  host.on("_problem", show);
  show();
  return node;
}

/** @param {string} name @param {string} label @param {string | number} value @param {(text: string) => void} typed @param {string} type */
export function field(name, label, value, typed, type = "text") {
  const placeholder = type === "text" && label;
  const node = html("input", { type, value, placeholder, "data-name": name, "aria-label": label, maxlength: 200 });
  node.addEventListener("input", () => typed(node.value));
  return node;
}
