// One lesson: its steps, then its exercises, on the replay's table.
import { html, keepingFocus, setChildren } from "../dom.js";
import { spliced, unroll } from "../frames.js";
import { button } from "../inputs.js";
import { Table } from "../table/table.js";
import { inLanguage, speaker } from "../words.js";
import { Answers } from "./answers.js";

/**
 * @typedef {object} Around what the lesson's surroundings do for it
 * @property {(key: string) => boolean} [isDone]
 * @property {(key: string) => void} [solved]
 * @property {string} last the word on the button after the last page
 * @property {() => void} finished
 */

export class LessonView {
  /** @param {Host} host @param {Translated<Lesson>} translations @param {Around} around */
  constructor(host, translations, around) {
    this.host = host;
    this.say = speaker(host);
    this.translations = translations;
    this.around = around;
    this.page = 0;
    this.answers = new Answers(this.say, () => this.answered());
    this.table = new Table();
    /** Where the table last stood, so that cards can move on from there. */
    this.shown = { stage: "", index: 0 };
    this.head = html("div", { class: "pp-bar" });
    this.speech = html("div", { class: "pp-speech", role: "status", "aria-live": "polite" });
    this.verdict = html("div", { class: "pp-verdict", role: "status", "aria-live": "polite" });
    this.controls = html("div", { class: "pp-bar pp-actions" });
    this.node = html(
      "div",
      { class: "pp-lesson" },
      this.head,
      this.speech,
      this.table.node,
      this.controls,
      this.verdict,
    );
    this.node.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      event.stopPropagation();
      if (way) this.turnTo(this.page + way);
    });
    this.draw();
  }

  get lesson() {
    return this.translations[this.host.get("lang")];
  }

  /** @returns {Exercise | undefined} */
  get exercise() {
    return this.lesson.exercises[this.page - this.lesson.steps.length];
  }

  get pages() {
    return this.lesson.steps.length + this.lesson.exercises.length;
  }

  /** @param {number} page */
  key(page) {
    return `${this.lesson.id}/${page - this.lesson.steps.length}`;
  }

  /** @param {number} page */
  turnTo(page) {
    if (page < 0 || page >= this.pages) return;
    this.page = page;
    this.answers = new Answers(this.say, () => this.answered());
    this.draw();
    this.focusNext();
  }

  answered() {
    const right = this.exercise && this.answers.verdict(this.exercise)?.right;
    if (right) this.around.solved?.(this.key(this.page));
    this.draw();
    if (right) this.focusNext();
    if (this.answers.key !== null) this.verdict.scrollIntoView({ block: "nearest" });
  }

  focusNext() {
    const next = this.controls.querySelector('[data-name="next"]') ?? this.head.querySelector("[aria-current]");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  draw() {
    const { lesson, exercise, answers, say } = this;
    const verdict = exercise && answers.verdict(exercise);
    const open = exercise && !verdict?.right;
    keepingFocus(this.node, () => {
      setChildren(this.head, html("h2", { class: "pp-heading" }, lesson.title), this.pager());
      const text = exercise?.ask ?? lesson.steps[this.page].text;
      if (!this.speech.textContent?.endsWith(text)) {
        setChildren(this.speech, exercise && html("strong", {}, `${say("your_turn")}: `), text);
      }
      this.drawTable(verdict?.right ? exercise?.outcomes?.[verdict.outcome ?? -1] : undefined, Boolean(open));
      setChildren(this.controls, ...(open ? [...answers.controls(exercise), this.hintButton()] : this.onward()));
      const hint = open && answers.hinted && html("p", {}, html("strong", {}, `${say("hint")}: `), exercise.hint);
      const sign = verdict?.right ? `✓ ${say("right")} ` : `✗ ${say("wrong")} `;
      const kind = verdict?.right ? "pp-right" : "pp-wrong";
      setChildren(this.verdict, verdict && html("p", { class: kind }, html("strong", {}, sign), verdict.text), hint);
    });
  }

  /** @param {ReelPart | undefined} outcome @param {boolean} open to an answer */
  drawTable(outcome, open) {
    const { lesson, exercise } = this;
    const step = exercise ? undefined : lesson.steps[this.page];
    const reel = exercise ? spliced(exercise.reel, outcome ?? null) : lesson.reels[step?.reel ?? 0];
    const frames = unroll(reel.scenes);
    const index = step ? frames.findIndex((frame) => frame.scene.seq === step.seq) : frames.length - 1;
    const stage = step ? `reel ${step.reel}` : `exercise ${this.page}`;
    const via = stage === this.shown.stage ? frames.slice(this.shown.index, index) : [];
    this.shown = { stage, index };
    this.table.show({
      frame: frames[index],
      via,
      pace: Math.min(2400, 450 * via.length),
      telling: { reel, say: this.say, text: (n) => inLanguage(this.host, reel.texts[n]) },
      bottom: exercise?.kind === "move" ? exercise.seat : 0,
      marked: step?.marked ?? (open ? exercise?.marked : []),
      heaps: step?.heaps,
      choice: exercise && open ? this.answers.choice(exercise, frames[index]) : undefined,
    });
  }

  hintButton() {
    const show = () => {
      this.answers.hinted = true;
      this.draw();
    };
    return Boolean(this.exercise?.hint) && button("hint", this.say("hint"), show, { class: "pp-far" });
  }

  onward() {
    const last = this.page === this.pages - 1;
    const next = last ? this.around.finished : () => this.turnTo(this.page + 1);
    return [
      this.page > 0 && button("back", this.say("back"), () => this.turnTo(this.page - 1)),
      button("next", this.say(last ? this.around.last : "next"), next, { class: "pp-primary" }),
    ];
  }

  pager() {
    const steps = this.lesson.steps.length;
    const dots = Array.from({ length: this.pages }, (_, page) => {
      const done = page >= steps && this.around.isDone?.(this.key(page));
      const name = page < steps ? this.say("step_n", { n: page + 1 }) : this.say("exercise_n", { n: page - steps + 1 });
      const attributes = { "aria-label": done ? `${name} ✓` : name, "aria-current": page === this.page && "step" };
      return button(
        `page-${page}`,
        page < steps ? `${page + 1}` : done ? "✓" : "?",
        () => this.turnTo(page),
        attributes,
      );
    });
    return this.pages > 1 && html("div", { class: "pp-group pp-dots" }, ...dots);
  }

  close() {
    this.table.close();
    this.node.remove();
  }
}
