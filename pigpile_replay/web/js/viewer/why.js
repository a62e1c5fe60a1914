// "Why?": the rule behind each part of the step shown, and the way to its lesson.
import { LessonView } from "../course/lesson.js";
import { html, keepingFocus, setChildren } from "../dom.js";
import { askFor } from "../hosts.js";
import { button } from "../inputs.js";

/** @typedef {import("./controller.js").Controller} Controller */

/** @param {Controller} viewer @param {HTMLElement} panel */
export function whyPanel(viewer, panel) {
  return () => {
    const { model, index, settings } = viewer;
    const scenes = model.reel.scenes.slice(settings.byTurn ? model.turnStart(index) : index, index + 1);
    const entries = scenes.flatMap(({ why, text }, n) => {
      if (!why || why[0] === scenes[n + 1]?.why?.[0]) return [];
      const link = button(`why-${n}`, viewer.say("open_lesson"), () => viewer.onLesson(why[1]), { class: "pp-link" });
      return [
        html("div", { class: "pp-entry" }, html("b", {}, viewer.text(text)), html("p", {}, viewer.text(why[0])), link),
      ];
    });
    keepingFocus(panel, () => setChildren(panel, ...entries, !entries.length && html("p", {}, viewer.caption(index))));
  };
}

/** Where a lesson opens, under the viewer. @param {Host} host @param {Say} say */
export function lessonDrawer(host, say) {
  const node = html("div", { class: "pp-drawer", hidden: true });
  const closer = button("close-lesson", "", () => close(), { class: "pp-far" });
  /** @type {LessonView | undefined} */
  let view;
  const close = () => {
    keepingFocus(node, () => setChildren(node));
    view?.close();
    view = undefined;
    node.hidden = true;
  };
  const draw = () => {
    closer.textContent = say("close");
    view?.draw();
  };
  host.on("lang", draw);
  /** @param {string} name */
  const open = async (name) => {
    const lesson = host.get("_lessons")?.[name] ?? await askFor(host, { do: "lesson", name });
    if (!lesson) return;
    close();
    view = new LessonView(host, lesson, { last: "close", finished: close });
    setChildren(node, html("div", { class: "pp-bar" }, closer), view.node);
    node.hidden = false;
    draw();
    view.focusNext();
    node.scrollIntoView({ block: "nearest" });
  };
  return { node, open, close };
}
