// The page after the short course, or after all of it. It cheers only once the exercises are solved.
import { Button, GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { Fan } from "../shell/tiles.tsx";
import { Pig } from "../table/table.tsx";
import type { LearnView } from "../types.ts";
import { stepOf } from "./lesson-pages.ts";
import { GuidedButtons } from "./menu.tsx";
import { countSolved, tick, ticksOf } from "./progress.ts";
import { type Pupil, PupilTag } from "./pupils.tsx";

interface Props {
  view: LearnView;
  pupil: Pupil;
  /** After the whole course, and not the short one. */
  all: boolean;
  open: (name: string) => void;
}

export function Ending({ view, pupil, all, open }: Props) {
  const { link, say, hasPython } = usePage();
  const { solved } = pupil.profile;
  const lessons = view.lessons.map(({ en }) => en).filter(({ short }) => all || short);
  const unsolved = lessons.flatMap((lesson) =>
    lesson.exercises
      .filter(({ id }) => !solved.includes(tick(lesson.id, id)))
      .map((exercise) => ({ lesson: lesson.id, step: stepOf(lesson, exercise) }))
  );
  const firstOfTheRest = view.lessons.find(({ en }) => !en.short)?.en.id;
  const toMenu = <Button name="menu" class="pp-quiet" onClick={() => open("menu")}>{say("all_lessons")}</Button>;
  if (unsolved.length) {
    return (
      <div class="pp-learn pp-cheer">
        <Fan faces={lessons.find(({ id }) => id === unsolved[0].lesson)!.cover} />
        <PupilTag pupil={pupil} />
        <h2>{say("solved", countSolved(lessons.flatMap(ticksOf), solved))}</h2>
        <p>{say(all ? "unsolved_all" : "unsolved_short")}</p>
        <div class="pp-bar pp-actions">
          <Button name="unsolved" class="pp-primary" onClick={() => link.setQuery(unsolved[0], "push")}>
            {say("to_unsolved")}
          </Button>
          {hasPython && !all && <GuidedButtons view={view} pupil={pupil} primary={false} />}
          {toMenu}
        </div>
      </div>
    );
  }
  return (
    <div class="pp-learn pp-cheer">
      <div class="pp-herd">{[0, 1, 2, 3, 4].map((n) => <Pig key={n} />)}</div>
      <PupilTag pupil={pupil} />
      <h2>{say(all ? "cheer_all" : "cheer_short")}</h2>
      {hasPython ? <p>{say(all ? "cheer_all_how" : "cheer_short_how")}</p> : <p>{say("cheer_cards")}</p>}
      <div class="pp-bar pp-actions">
        {hasPython && !all && <GuidedButtons view={view} pupil={pupil} />}
        {hasPython && all && (
          <GoTo name="puzzles" class="pp-button pp-primary" to="/learn/puzzles">{say("puzzles")}</GoTo>
        )}
        {firstOfTheRest && !all && (
          <Button name="more-lessons" onClick={() => open(firstOfTheRest)}>{say("more_lessons")}</Button>
        )}
        {toMenu}
      </div>
    </div>
  );
}
