// One lesson: its steps and exercises, on the board's table.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button, IconButton, OwnLanguagePicker } from "../shell/controls.tsx";
import { useKeys, usePrevious } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import { framesOf, withTail } from "../table/frames.ts";
import { Table } from "../table/table.tsx";
import type { Exercise, Lesson } from "../types.ts";
import { AnswerControls, type Attempt, choiceIn, NO_ATTEMPT } from "./answers.tsx";
import { tick } from "./progress.ts";

interface Props {
  lesson: Lesson;
  solved?: string[];
  /** `unaided` is true at the first try, with no hint. */
  solve?: (exercise: string, unaided: boolean) => void;
  /** At each wrong answer, with the rules that went wrong. */
  miss?: (rules: number[]) => void;
  /** When the hint or the answer is shown. */
  help?: () => void;
  leave: () => void;
  leaveWord: string;
  /** The word on the button after the last page. */
  lastWord: string;
  finished: () => void;
  /** It stands beside a form, whose focus and keys it leaves alone. */
  preview?: boolean;
  /** To stand beside the title. */
  children?: ComponentChildren;
}

/** A lesson of one exercise. */
export function lessonOf(id: string, title: string, exercise: Exercise): Lesson {
  return { id, title, rules: [], short: false, tables: [], steps: [], exercises: [exercise] };
}

/** In the order of the file. `number` counts among its own kind. */
function pagesOf({ steps, exercises }: Lesson) {
  return [
    ...steps.map((step, number) => ({ step, exercise: undefined, number, place: number })),
    ...exercises.map((exercise, number) => ({
      step: undefined,
      exercise,
      number,
      place: (exercise.after_steps ?? 0) - 0.5,
    })),
  ].sort((a, b) => a.place - b.place);
}

/** The `step` in the query at which one of a lesson's exercises stands. */
export function stepOf(lesson: Lesson, exercise: Exercise) {
  return pagesOf(lesson).findIndex((page) => page.exercise === exercise) + 1;
}

function partOf(exercise: Exercise, depth: number): Exercise {
  return depth && exercise.then ? partOf(exercise.then, depth - 1) : exercise;
}

export function LessonView(props: Props) {
  const { lesson, solved = [], solve, miss, help, leave, leaveWord, lastWord, finished, preview, children } = props;
  const { link, say } = usePage();
  const pages = pagesOf(lesson);
  const page = Math.max(0, Math.min(Math.floor(Number(link.query.step)) || 1, pages.length) - 1);
  const { step, exercise: whole } = pages[page];
  const moment = `${page} ${whole?.position} ${preview && whole?.solution}`;
  const [tried, setTried] = useState({ moment, attempt: NO_ATTEMPT });
  const attempt = tried.moment === moment ? tried.attempt : NO_ATTEMPT;
  const exercise = whole && partOf(whole, attempt.depth);
  const feedback = attempt.key === null ? undefined : exercise?.feedback[attempt.key];
  const open = exercise && !feedback?.right ? exercise : undefined;

  function turnTo(to: number) {
    if (to < 0 || to >= pages.length) return;
    setTried({ moment: "", attempt: NO_ATTEMPT });
    link.setQuery({ step: to + 1 });
  }
  function change(more: Partial<Attempt>) {
    const given = more.key && !more.helped ? exercise?.feedback[more.key] : undefined;
    const next = { ...attempt, key: null, ...more };
    if (given?.right && exercise?.then) Object.assign(next, { key: null, depth: attempt.depth + 1, helped: 0 });
    else if (given?.right) solve?.(whole!.id ?? "", !attempt.missed);
    else if (given) {
      next.missed = true;
      const isSecondTap = more.key === attempt.key;
      if (!isSecondTap) miss?.(given.rule ? [given.rule] : whole?.rules ?? []);
    } else if (more.helped) {
      next.missed = true;
      help?.();
    }
    setTried({ moment, attempt: next });
  }
  const node = useKeys((event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) turnTo(page + way);
    return Boolean(way);
  });
  // The focus waits on Next, unless the reader is elsewhere in a notebook.
  useLayoutEffect(() => {
    const elsewhere = preview ||
      document.activeElement !== document.body && !node.current!.closest(".pp")!.contains(document.activeElement);
    const dot = node.current!.querySelector<HTMLElement>("[aria-current]");
    const target = node.current!.querySelector<HTMLElement>('[data-name="next"]') ?? dot;
    if (!elsewhere && (link.host.kind !== "notebook" || link.query.lesson)) target?.focus({ preventScroll: true });
    if (dot?.parentElement) dot.parentElement.scrollLeft = dot.offsetLeft - dot.parentElement.clientWidth / 2 + 22;
  }, [page, !open]);

  const table = exercise?.table ?? lesson.tables[step!.table];
  const outcome = feedback?.right ? exercise?.outcomes?.[feedback.outcome ?? -1] : undefined;
  const game = useMemo(() => withTail(table, outcome), [table, outcome]);
  const frames = useMemo(() => framesOf(game.scenes), [game]);
  const index = step ? frames.findIndex((frame) => frame.scene.seq === step.seq) : frames.length - 1;
  const stage = whole ?? table;
  const before = usePrevious({ stage, index });
  const via = before.stage === stage ? frames.slice(before.index, index) : [];
  const last = page === pages.length - 1;
  const hinted = attempt.helped > 0 || !whole?.hint;
  return (
    <div ref={node} class="pp-fits pp-split pp-lesson pp-zooms">
      <div class="pp-split-head">
        <div class="pp-bar pp-one-line">
          <IconButton name="menu" icon="close" label={say(leaveWord)} onClick={leave} />
          <h2 class="pp-heading">{lesson.title}</h2>
          {children}
          {!preview && <OwnLanguagePicker />}
        </div>
        {pages.length > 1 && (
          <div class="pp-dots">
            {pages.map(({ step, exercise, number }, n) => {
              const done = exercise && solved.includes(tick(lesson.id, exercise.id));
              const name = say(step ? "step_n" : "exercise_n", { n: number + 1 });
              return (
                <Button
                  key={n}
                  name={`page-${n}`}
                  aria-label={done ? `${name} ✓` : name}
                  aria-current={n === page ? "step" : undefined}
                  onClick={() => turnTo(n)}
                >
                  {step ? <span>{number + 1}</span> : <span>{done ? "✓" : "?"}</span>}
                </Button>
              );
            })}
          </div>
        )}
      </div>
      <Table
        simple
        game={game}
        frame={frames[index]}
        via={via}
        pace={Math.min(2400, 450 * via.length)}
        bottom={exercise?.kind === "move" ? exercise.seat : 0}
        marked={step?.marked ?? open?.marked ?? []}
        heaps={step?.heaps}
        choice={open && choiceIn(open, frames[index], attempt, change)}
      />
      <div class="pp-split-words">
        <div class="pp-speech" role="status" aria-live="polite">
          {step?.text ?? (exercise!.so_far ? <>{exercise!.so_far} {open && <strong>{say("keep_going")}</strong>}</> : (
            <>
              <strong>{`${say("your_turn")}: `}</strong>
              {whole!.ask}
            </>
          ))}
        </div>
        {open?.notes && <div class="pp-known">{open.notes.map((note) => <span key={note}>{note}</span>)}</div>}
        <div class="pp-feedback" role="status" aria-live="polite">
          {feedback && (
            <p class={feedback.right ? "pp-right" : "pp-wrong"}>
              <strong>{feedback.right ? `✓ ${say("right")} ` : `✗ ${say("wrong")} `}</strong>
              {feedback.text}
            </p>
          )}
          {open && attempt.helped > 0 && (
            <p>
              <strong>{`${say(attempt.helped > 1 ? "the_answer" : "hint")}: `}</strong>
              {attempt.helped > 1 ? open.solution : whole!.hint}
            </p>
          )}
        </div>
      </div>
      <div class="pp-split-controls pp-bar pp-actions">
        {open
          ? (
            <>
              <AnswerControls exercise={open} frame={frames[index]} attempt={attempt} change={change} />
              <Button
                name="hint"
                class="pp-far"
                title={say(hinted ? "show_answer" : "hint")}
                once
                onClick={() => change({ helped: hinted ? 2 : 1 })}
              >
                {say(hinted ? "the_answer" : "hint")}
              </Button>
            </>
          )
          : (
            <>
              {pages.length > 1 && (
                <Button name="back" disabled={page === 0} once onClick={() => turnTo(page - 1)}>
                  {say("back")}
                </Button>
              )}
              <Button
                name="next"
                class="pp-primary pp-far"
                once={last}
                onClick={last ? finished : () => turnTo(page + 1)}
              >
                {say(last ? lastWord : "next")}
              </Button>
            </>
          )}
      </div>
    </div>
  );
}
