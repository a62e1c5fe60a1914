// What stands around a lesson's table: the row of its pages, and its words.
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Exercise, Feedback } from "../types.ts";
import type { Attempt } from "./attempt.ts";
import type { LessonPage } from "./lesson-pages.ts";

interface DotsProps {
  pages: LessonPage[];
  current: number;
  isSolved: (exercise: Exercise) => boolean;
  turnTo: (index: number) => void;
}

export function PageDots({ pages, current, isSolved, turnTo }: DotsProps) {
  const { say } = usePage();
  return (
    <div class="pp-dots">
      {pages.map(({ exercise, number }, index) => {
        const done = exercise !== undefined && isSolved(exercise);
        const name = say(exercise ? "exercise_n" : "step_n", { n: number });
        const mark = done ? "✓" : "?";
        return (
          <Button
            key={index}
            name={`page-${index}`}
            aria-label={done ? `${name} ✓` : name}
            aria-current={index === current ? "step" : undefined}
            onClick={() => turnTo(index)}
          >
            <span>{exercise ? mark : number}</span>
          </Button>
        );
      })}
    </div>
  );
}

/** The question, or in a later part of an answer of several moves, what has happened since the last. */
export function Question({ part }: { part: Exercise }) {
  const { say } = usePage();
  if (part.so_far) {
    return (
      <>
        {part.so_far} <strong>{say("keep_going")}</strong>
      </>
    );
  }
  return (
    <>
      <strong>{`${say("your_turn")}: `}</strong>
      {part.ask}
    </>
  );
}

export function Verdict({ feedback }: { feedback: Feedback }) {
  const { say } = usePage();
  return (
    <p class={feedback.right ? "pp-right" : "pp-wrong"}>
      <strong>{feedback.right ? `✓ ${say("right")} ` : `✗ ${say("wrong")} `}</strong>
      {feedback.text}
    </p>
  );
}

/** Pigs and percentages, for those who ask. */
export function More({ words }: { words: string }) {
  const { say } = usePage();
  return (
    <details class="pp-more-figures">
      <summary data-name="more-figures">{say("more_figures")}</summary>
      {words}
    </details>
  );
}

export function Help({ help, hint, solution }: { help: Attempt["help"]; hint?: string; solution?: string }) {
  const { say } = usePage();
  if (help === "none") return null;
  return (
    <p>
      <strong>{`${say(help === "answer" ? "the_answer" : "hint")}: `}</strong>
      {help === "answer" ? solution : hint}
    </p>
  );
}
