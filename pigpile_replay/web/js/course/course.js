// The course: its menu, and whichever lesson or practice is open.
import { html, keepingFocus, root, setChildren } from "../dom.js";
import { button, languagePicker, problemLine } from "../inputs.js";
import { speaker } from "../words.js";
import { LessonView } from "./lesson.js";
import { menu } from "./menu.js";
import { rulesCard } from "./rules-card.js";

/**
 * @typedef {object} School what a notebook and a saved page each do in their own way
 * @property {() => string[]} done
 * @property {(key: string) => void} solve
 * @property {() => void} reset
 * @property {(topic: string) => Promise<Translated<Exercise> | null>} practice
 * @property {() => void} [guided]
 * @property {() => void} [saveCard]
 */

export class Course {
  /** @param {HTMLElement} parent @param {Host} host @param {School} school */
  constructor(parent, host, school) {
    this.host = host;
    this.school = school;
    this.say = speaker(host);
    /** @type {Translated<Lesson>[]} */
    this.lessons = host.get("_lessons");
    /** @type {LessonView | null} */
    this.view = null;
    this.card = false;
    this.top = html("div", { class: "pp-bar pp-screen-only" });
    this.body = html("div");
    this.node = root("pp-course");
    this.node.append(this.top, problemLine(host), this.body);
    for (const name of ["lang", "_done"]) host.on(name, () => this.draw());
    parent.append(this.node);
    if (this.lessons.length === 1) this.open(0);
    else this.draw();
  }

  draw() {
    const { say, view } = this;
    keepingFocus(this.node, () => {
      this.node.lang = this.host.get("lang");
      this.node.setAttribute("aria-label", say("learn"));
      const back = button("menu", `‹ ${say("all_lessons")}`, () => this.show(null));
      const title = html("div", { class: "pp-heading" }, view || this.card ? back : html("h2", {}, say("learn")));
      setChildren(this.top, title, languagePicker(this.host, say));
      if (view) view.draw();
      else setChildren(this.body, ...(this.card ? rulesCard(say) : menu(this)));
    });
  }

  /** @param {LessonView | null} view @param {boolean} card */
  show(view, card = false) {
    const focused = this.node.contains(document.activeElement);
    this.view?.close();
    [this.view, this.card] = [view, card];
    if (view) setChildren(this.body, view.node);
    this.draw();
    if (!focused) return;
    this.node.focus({ preventScroll: true });
    view?.focusNext();
    this.top.scrollIntoView({ block: "nearest" });
  }

  showCard() {
    this.show(null, true);
  }

  /** @param {number} index */
  open(index) {
    const { school } = this;
    const more = index + 1 < this.lessons.length;
    const guided = !more && this.lessons[0].en.short && school.guided;
    const finished = () => {
      if (more) return this.open(index + 1);
      this.show(null);
      if (guided) guided();
    };
    const last = more ? "next_lesson" : guided ? "guided" : "finish";
    const isDone = (/** @type {string} */ key) => school.done().includes(key);
    this.show(new LessonView(this.host, this.lessons[index], { isDone, solved: school.solve, last, finished }));
  }

  /** @param {string} topic */
  async practise(topic) {
    const exercises = await this.school.practice(topic);
    if (!exercises) return;
    const lessons = Object.entries(exercises).map(([lang, exercise]) => {
      const title = this.host.get("_words")[lang][`topic_${topic}`];
      return [lang, { id: topic, title, short: false, reels: [], steps: [], exercises: [exercise] }];
    });
    const around = { last: "another", finished: () => this.practise(topic) };
    this.show(new LessonView(this.host, Object.fromEntries(lessons), around));
  }

  close() {
    this.view?.close();
    this.node.remove();
  }
}
