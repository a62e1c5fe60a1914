// One lesson: its steps, then its exercises, on the board's table.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { framesOf, withTail } from "../frames.ts";
import { Button, IconButton, OwnLanguagePicker } from "../shell/controls.tsx";
import { useKeys, usePage } from "../shell/page.ts";
import { Table } from "../table/table.tsx";
import type { Lesson } from "../types.ts";
import { AnswerControls, type Attempt, choiceIn, NO_ATTEMPT } from "./answers.tsx";

interface Props {
  lesson: Lesson;
  solved?: string[];
  solve?: (key: string) => void;
  leave: () => void;
  leaveWord: string;
  /** The word on the button after the last page. */
  lastWord: string;
  finished: () => void;
}

export function LessonView({ lesson, solved = [], solve, leave, leaveWord, lastWord, finished }: Props) {
  const { link, say } = usePage();
  const { steps, exercises } = lesson;
  const pages = steps.length + exercises.length;
  const page = Math.max(0, Math.min(Math.floor(Number(link.query.step)) || 1, pages) - 1);
  const [tried, setTried] = useState({ page, attempt: NO_ATTEMPT });
  const attempt = tried.page === page ? tried.attempt : NO_ATTEMPT;
  const [step, exercise] = [steps.at(page), page >= steps.length ? exercises[page - steps.length] : undefined];
  const feedback = attempt.key === null ? undefined : exercise?.feedback[attempt.key];
  const open = exercise && !feedback?.right ? exercise : undefined;
  const keyOf = (n: number) => `${lesson.id}/${n - steps.length}`;

  function turnTo(to: number) {
    if (to < 0 || to >= pages) return;
    setTried({ page: to, attempt: NO_ATTEMPT });
    link.setQuery({ step: to + 1 });
  }
  function change(more: Partial<Attempt>) {
    setTried({ page, attempt: { ...attempt, key: null, ...more } });
    if (more.key && exercise?.feedback[more.key]?.right) solve?.(keyOf(page));
  }
  const node = useKeys((event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) turnTo(page + way);
    return Boolean(way);
  });
  // The focus waits on Next, unless the reader is elsewhere in a notebook.
  useLayoutEffect(() => {
    const elsewhere = document.activeElement !== document.body &&
      !node.current!.closest(".pp")!.contains(document.activeElement);
    const target = node.current!.querySelector<HTMLElement>('[data-name="next"]') ??
      node.current!.querySelector<HTMLElement>("[aria-current]");
    if (!elsewhere && (link.host.kind !== "notebook" || link.query.lesson)) target?.focus({ preventScroll: true });
    const dot = node.current!.querySelector<HTMLElement>("[aria-current]");
    if (dot?.parentElement) dot.parentElement.scrollLeft = dot.offsetLeft - dot.parentElement.clientWidth / 2 + 22;
  }, [page, !open]);

  const table = exercise?.table ?? lesson.tables[step!.table];
  const outcome = feedback?.right ? exercise?.outcomes?.[feedback.outcome ?? -1] : undefined;
  const game = useMemo(() => withTail(table, outcome), [table, outcome]);
  const frames = useMemo(() => framesOf(game.scenes), [game]);
  const index = step ? frames.findIndex((frame) => frame.scene.seq === step.seq) : frames.length - 1;
  const shown = useRef({ table, index });
  const via = shown.current.table === table ? frames.slice(shown.current.index, index) : [];
  shown.current = { table, index };
  const last = page === pages - 1;
  return (
    <div ref={node} class="pp-fits pp-split pp-lesson">
      <div class="pp-split-head">
        <div class="pp-bar pp-one-line">
          <IconButton name="menu" icon="close" label={say(leaveWord)} onClick={leave} />
          <h2 class="pp-heading">{lesson.title}</h2>
          <OwnLanguagePicker />
        </div>
        {pages > 1 && (
          <div class="pp-dots">
            {Array.from({ length: pages }, (_, n) => {
              const done = n >= steps.length && solved.includes(keyOf(n));
              const name = n < steps.length
                ? say("step_n", { n: n + 1 })
                : say("exercise_n", { n: n - steps.length + 1 });
              return (
                <Button
                  key={n}
                  name={`page-${n}`}
                  aria-label={done ? `${name} ✓` : name}
                  aria-current={n === page ? "step" : undefined}
                  onClick={() => turnTo(n)}
                >
                  <span>{n < steps.length ? n + 1 : done ? "✓" : "?"}</span>
                </Button>
              );
            })}
          </div>
        )}
      </div>
      <Table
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
          {exercise && <strong>{`${say("your_turn")}: `}</strong>}
          {exercise?.ask ?? step!.text}
        </div>
        <div class="pp-feedback" role="status" aria-live="polite">
          {feedback && (
            <p class={feedback.right ? "pp-right" : "pp-wrong"}>
              <strong>{feedback.right ? `✓ ${say("right")} ` : `✗ ${say("wrong")} `}</strong>
              {feedback.text}
            </p>
          )}
          {open && attempt.hinted && (
            <p>
              <strong>{`${say("hint")}: `}</strong>
              {open.hint}
            </p>
          )}
        </div>
      </div>
      <div class="pp-split-controls pp-bar pp-actions">
        {open
          ? (
            <>
              <AnswerControls exercise={open} attempt={attempt} change={change} />
              {open.hint && (
                <Button
                  name="hint"
                  class="pp-far"
                  onClick={() => change({ key: attempt.key, hinted: true })}
                >
                  {say("hint")}
                </Button>
              )}
            </>
          )
          : (
            <>
              {pages > 1 && (
                <Button name="back" disabled={page === 0} onClick={() => turnTo(page - 1)}>{say("back")}</Button>
              )}
              <Button name="next" class="pp-primary pp-far" onClick={() => last ? finished() : turnTo(page + 1)}>
                {say(last ? lastWord : "next")}
              </Button>
            </>
          )}
      </div>
    </div>
  );
}
