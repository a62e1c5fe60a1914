// One pupil's progress and wrong answers, in words.
import { Fragment } from "preact";
import { usePage } from "../shell/page.ts";
import type { LearnView, PupilReport } from "../types.ts";
import { countSolved, lessonOfTick, tick, ticksOf } from "./progress.ts";

const OWN = "own:";
const PUZZLE = "puzzle:";
const TRY_AGAIN = "again";

export function Report({ view, report }: { view: LearnView; report: PupilReport }) {
  const { link, say, text } = usePage();
  const counts = countSolved(view.lessons.flatMap(({ en }) => ticksOf(en)), report.solved);
  const begun = new Set([...report.solved.map(lessonOfTick), ...Object.keys(report.mistakes)]);
  const ownLessons = view.own_lessons.filter(({ id }) => begun.has(id)).map(({ id, title, exercises }) => {
    const own = countSolved(exercises.map((exercise) => tick(id, exercise)), report.solved);
    return say("own_progress", { title: text(title), ...own });
  });

  function placeNamed(where: string) {
    if (where.startsWith(PUZZLE)) return say("wrong_in_puzzles", { theme: say(`theme_${where.slice(PUZZLE.length)}`) });
    if (where === TRY_AGAIN) return say("wrong_in_try_again");
    const lesson = view.lessons.find(({ en }) => en.id === where);
    if (lesson) return lesson[link.lang].title;
    const own = [...view.own_lessons, ...view.removed_lessons].find(({ id }) => id === where);
    if (own) return text(own.title);
    return where.startsWith(OWN) ? where.slice(OWN.length) : say("practice");
  }
  /** By its rule, or else by where it was. A lesson of the teacher's own is always named. */
  function mistakeNamed(where: string, rule: string) {
    if (!(`rule_${rule}` in link.boot.words.en)) return placeNamed(where);
    return where.startsWith(OWN) ? `${placeNamed(where)} (${say(`rule_${rule}`)})` : say(`rule_${rule}`);
  }
  const times = new Map<string, number>();
  for (const [where, rules] of Object.entries(report.mistakes)) {
    for (const [rule, count] of Object.entries(rules)) {
      const name = mistakeNamed(where, rule);
      times.set(name, (times.get(name) ?? 0) + count);
    }
  }
  const commonestFirst = [...times].sort(([, one], [, other]) => other - one);
  const wrong = commonestFirst.map(([name, n]) => n > 1 ? `${name} ×${n}` : name);
  return (
    <>
      <progress class="pp-meter" max={counts.n} value={counts.done} aria-label={say("solved", counts)} />
      <span class="pp-aside">{say("pupil_progress", { ...counts, puzzles: report.puzzles })}</span>
      {ownLessons.length > 0 && <span class="pp-aside">{ownLessons.join(" · ")}</span>}
      {wrong.length > 0 && (
        <span class="pp-aside" data-name="got-wrong">
          <b>{say("got_wrong")}</b> {wrong.map((name, n) => (
            <Fragment key={name}>
              {n > 0 && " · "}
              <span class="pp-mistake">{name}</span>
            </Fragment>
          ))}
        </span>
      )}
    </>
  );
}
