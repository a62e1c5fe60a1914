// The saved course. Progress lives in the browser, and practice goes round a pool that Python made.
import { Course } from "../course/course.js";
import { inPage, pageBody } from "../hosts.js";

const STORE = "pigpile-progress";
const host = await inPage();

/** @param {string[]} done */
function keep(done) {
  host.set("_done", done);
  try {
    localStorage.setItem(STORE, done.join("\n"));
  } catch { /* private browsing: progress lasts as long as the page */ }
}

try {
  host.set("_done", localStorage.getItem(STORE)?.split("\n") ?? []);
} catch {
  host.set("_done", []);
}
/** @type {Translated<Lesson>[]} */
const lessons = host.get("_lessons");
let drawn = Math.floor(Math.random() * 1000);
new Course(pageBody(), host, {
  done: () => host.get("_done"),
  solve: (key) => keep([...new Set([...host.get("_done"), key])]),
  reset: () =>
    keep(
      host.get("_done").filter((/** @type {string} */ key) => !lessons.some(({ en }) => key.startsWith(`${en.id}/`))),
    ),
  practice(topic) {
    const pool = host.get("_practice")[topic];
    return Promise.resolve(pool[drawn++ % pool.length]);
  },
});
