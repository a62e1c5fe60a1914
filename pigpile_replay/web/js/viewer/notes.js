// Reading and writing notes.
import { html, keepingFocus, setChildren } from "../dom.js";
import { button } from "../inputs.js";
import { noteText } from "./moves.js";

/** @typedef {import("./controller.js").Controller} Controller */
/** What is typed but not saved, by moment and author. It outlives redraws. @type {WeakMap<Controller, {author: string, texts: Map<string, string>}>} */
const drafts = new WeakMap();

/** @param {Controller} viewer @param {HTMLElement} panel */
export function notesPanel(viewer, panel) {
  const list = html("div");
  const form = viewer.host.ask ? noteForm(viewer) : null;
  setChildren(panel, form?.node, list);
  return () => {
    form?.update();
    const notes = viewer.model.notes.filter((note) => note.index <= viewer.horizon);
    const rows = notes.map((note, n) => {
      const round = viewer.say("round", { n: Math.max(1, viewer.model.frames[note.index].facts.round) });
      const visit = () => {
        viewer.visit(note.index);
        form?.edit(note.author);
      };
      const node = button(`note-${n}`, "", visit, { class: "pp-entry" });
      setChildren(node, html("strong", {}, round), html("span", { class: "pp-note" }, noteText(note)));
      return node;
    });
    keepingFocus(list, () => setChildren(list, ...rows, !rows.length && html("p", {}, viewer.say("no_notes"))));
  };
}

/** @param {Controller} viewer */
function noteForm(viewer) {
  const { say, host } = viewer;
  const draft = drafts.get(viewer) ?? { author: "", texts: new Map() };
  drafts.set(viewer, draft);
  const field = (/** @type {string} */ name) => ({
    "aria-label": say(name),
    placeholder: say(name),
    "data-name": name,
  });
  const text = html("textarea", { ...field("note_here"), rows: 3, maxlength: 10000 });
  const author = html("input", { ...field("note_author"), type: "text", maxlength: 200, value: draft.author });
  const key = () => `${viewer.frame.scene.seq} ${draft.author}`;
  const saved = () => viewer.model.notes.find((note) => note.index === viewer.index && note.author === draft.author);
  /** @param {string} value */
  const send = async (value) => {
    const sent = key();
    const on = saved()?.on ?? viewer.frame.scene.seq;
    if (await host.ask?.({ do: "note", on, author: draft.author, text: value })) draft.texts.delete(sent);
    viewer.onChange();
  };
  const save = button("note-save", say("note_save"), () => (text.value.trim() || saved()) && send(text.value.trim()));
  const remove = button("note-remove", say("note_remove"), () => send(""));
  const update = () => {
    text.value = draft.texts.get(key()) ?? saved()?.text ?? "";
    remove.hidden = !saved();
  };
  text.addEventListener("focus", () => viewer.pause());
  text.addEventListener("input", () => draft.texts.set(key(), text.value));
  author.addEventListener("input", () => {
    const typed = draft.texts.get(key());
    draft.texts.delete(key());
    draft.author = author.value.trim();
    if (typed) draft.texts.set(key(), typed);
    update();
  });
  const unsaved = !host.get("_can").keep && html("p", { class: "pp-aside" }, say("note_unsaved"));
  const node = html(
    "div",
    { class: "pp-form" },
    text,
    author,
    html("div", { class: "pp-group" }, save, remove),
    unsaved,
  );
  /** @param {string} name */
  const edit = (name) => {
    author.value = draft.author = name;
    update();
  };
  return { node, update, edit };
}
