// The list of lessons, with progress, practice and the things to take away.
import { html } from "../dom.js";
import { button } from "../inputs.js";

/** @typedef {import("./course.js").Course} Course */

/** @param {Course} course */
export function menu(course) {
  const { say, school, host } = course;
  const lessons = course.lessons.map((translations, index) => {
    const lesson = translations[host.get("lang")];
    const done = lesson.exercises.filter((_, n) => school.done().includes(`${lesson.id}/${n}`)).length;
    return { lesson, index, done, n: lesson.exercises.length };
  });
  const [done, n] = [lessons.reduce((sum, one) => sum + one.done, 0), lessons.reduce((sum, one) => sum + one.n, 0)];
  const next = lessons.find((one) => one.done < one.n);
  const tiles = (/** @type {typeof lessons} */ some) => {
    const drawn = some.map(({ lesson, index, done, n }) => {
      const node = button(`lesson-${index}`, "", () => course.open(index), { class: "pp-tile" });
      const stars = html("span", { class: "pp-stars", role: "img", "aria-label": say("solved", { done, n }) });
      stars.append("★".repeat(done) + "☆".repeat(n - done));
      node.append(html("span", { class: "pp-number" }, index + 1), html("strong", {}, lesson.title), stars);
      return node;
    });
    return html("div", { class: "pp-tile-grid" }, ...drawn);
  };
  const [short, rest] = [true, false].map((wanted) => lessons.filter((one) => one.lesson.short === wanted));
  const progress = html(
    "div",
    { class: "pp-bar pp-actions" },
    next && button("start", say(done ? "carry_on" : "start"), () => course.open(next.index), { class: "pp-primary" }),
    n > 0 && html("progress", { max: n, value: done, "aria-label": say("solved", { done, n }) }),
    n > 0 && html("span", { "data-name": "progress" }, next ? say("solved", { done, n }) : say("all_done")),
    done > 0 && resetButton(course),
  );
  if (!short.length) return [progress, tiles(rest)];
  return [
    progress,
    html("h3", {}, say("short_path")),
    tiles(short),
    html("h3", {}, say("the_rest")),
    tiles(rest),
    ...extras(course),
  ];
}

/** It asks once more, since a child's progress is a click away from gone. @param {Course} course */
function resetButton({ say, school }) {
  const node = button("reset", say("reset"), () => {
    if (node.textContent === say("reset")) node.textContent = say("reset_sure");
    else school.reset();
  }, { class: "pp-far" });
  return node;
}

/** @param {Course} course */
function extras(course) {
  const { say, school, host } = course;
  const topics = host.get("_topics").map((/** @type {string} */ topic) => {
    return button(`topic-${topic}`, say(`topic_${topic}`), () => course.practise(topic));
  });
  return [
    html("h3", {}, say("practice")),
    html("p", { class: "pp-aside" }, say("practice_how")),
    html("div", { class: "pp-bar pp-actions" }, ...topics),
    html("h3", {}, say("ready")),
    html(
      "div",
      { class: "pp-bar pp-actions" },
      school.guided && button("guided", say("guided"), school.guided, { class: "pp-primary" }),
      button("rules-card", say("rules_card"), () => (school.saveCard ?? (() => course.showCard()))()),
    ),
  ];
}
