// One lesson: its steps and exercises, on the board's table.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LineButtons, LineViewer, movesOf, useClosedIfGone } from "../coach/lines.tsx";
import { Button, IconButton } from "../shell/controls.tsx";
import { useKeys, usePrevious } from "../shell/hooks.ts";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import { framesOf, withTail } from "../table/frames.ts";
import { TONES } from "../table/pointers.ts";
import { Table } from "../table/table.tsx";
import type { Lesson } from "../types.ts";
import { AnswerControls, choiceIn } from "./answers.tsx";
import { type Attempt, feedbackOn, NO_ATTEMPT, partOf } from "./attempt.ts";
import { pageIndex, pagesOf } from "./lesson-pages.ts";
import { Help, More, PageDots, Question, Verdict } from "./lesson-parts.tsx";
import { usePlayedOut } from "./played-out.ts";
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

const MILLISECONDS_A_FRAME = 450;
const MOST_MILLISECONDS = 2400;
const HALF_A_DOT = 22;

export function LessonView(props: Props) {
  const { lesson, solved = [], solve, miss, help, leave, leaveWord, lastWord, finished, preview, children } = props;
  const { link, say } = usePage();
  const pages = pagesOf(lesson);
  const page = pageIndex(link.query.step, pages);
  const { step, exercise } = pages[page];

  // An attempt ends when the page turns, and in a preview when its exercise is edited.
  const moment = `${page} ${exercise?.position} ${preview && exercise?.solution}`;
  const [tried, setTried] = useState({ moment, attempt: NO_ATTEMPT });
  const attempt = tried.moment === moment ? tried.attempt : NO_ATTEMPT;
  const part = exercise && partOf(exercise, attempt.depth);
  const feedback = feedbackOn(part, attempt.key);
  const openPart = feedback?.right ? undefined : part;
  const hint = part?.hint || exercise?.hint;
  // The lines give the answer away, so they wait until it has been found or shown.
  const isAnswered = !openPart || attempt.help === "answer";
  const wrongLines = feedback?.lines ?? undefined;
  const linesName = wrongLines ? `tried-${page + 1}` : `step-${page + 1}`;
  const lines = wrongLines ?? (openPart ?? exercise)?.lines; // a finished answer is shown from its first move
  const offeredLines = wrongLines || isAnswered ? lines : undefined;
  const viewedLines = link.query.lines === linesName ? lines : undefined;
  useClosedIfGone(viewedLines);
  const reachedSeq = usePlayedOut(wrongLines);

  function turnTo(index: number) {
    if (index < 0 || index >= pages.length) return;
    setTried({ moment: "", attempt: NO_ATTEMPT });
    link.setQuery({ step: index + 1 });
  }
  function change(changed: Partial<Attempt>) {
    const given = feedbackOn(part, changed.key);
    let next: Attempt = { ...attempt, key: null, ...changed };
    if (given?.right && part?.then) {
      next = { ...next, key: null, depth: attempt.depth + 1, help: "none" };
    } else if (given?.right) {
      solve?.(exercise?.id ?? "", attempt.unaided);
    } else if (given) {
      next.unaided = false;
      const isSecondTap = changed.key === attempt.key;
      const rules = given.rule ? [given.rule] : exercise?.rules;
      if (!isSecondTap) miss?.(rules ?? []);
    } else if (changed.help) {
      next.unaided = false;
      help?.();
    }
    setTried({ moment, attempt: next });
  }

  const node = useKeys((event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) turnTo(page + way);
    return Boolean(way);
  }, { isOn: !viewedLines });
  useLayoutEffect(() => {
    if (viewedLines) return;
    const root = node.current!;
    const dot = root.querySelector<HTMLElement>("[aria-current]");
    // The focus waits on Next, unless the reader is at work in a form or elsewhere in a notebook.
    const focused = document.activeElement;
    const isElsewhere = focused !== document.body && !root.closest(".pp")!.contains(focused);
    const isUntouchedWidget = link.host.kind === "notebook" && !link.query.lesson;
    const target = root.querySelector<HTMLElement>('[data-name="next"], [data-name="retry"]') ?? dot;
    if (!preview && !isElsewhere && !isUntouchedWidget) target?.focus({ preventScroll: true });
    const row = dot?.parentElement;
    if (row) row.scrollLeft = dot.offsetLeft + HALF_A_DOT - row.clientWidth / 2;
  }, [page, !openPart, !wrongLines]);

  const table = wrongLines?.table ?? part?.table ?? lesson.tables[step!.table];
  const outcome = feedback?.right ? part?.outcomes?.[feedback.outcome ?? -1] : undefined;
  const tail = wrongLines?.lines[0].scenes ?? outcome;
  const game = useMemo(() => withTail(table, tail), [table, tail]);
  const frames = useMemo(() => framesOf(game.scenes), [game]);
  const seq = wrongLines ? reachedSeq ?? table.scenes.at(-1)!.seq : step?.seq;
  const index = seq === undefined ? frames.length - 1 : frames.findIndex((frame) => frame.scene.seq === seq);
  const stage = wrongLines ?? exercise ?? table;
  const before = usePrevious({ stage, index });
  const via = before.stage === stage ? frames.slice(before.index, index) : [];
  const isAnswering = openPart && !wrongLines;
  const answering = isAnswering ? { exercise: openPart, frame: frames[index], attempt, change } : undefined;
  const shownAnswer = attempt.help === "answer" ? answering?.exercise.lines : undefined;
  const notes = answering?.exercise.notes;

  function controls() {
    if (openPart) {
      const offersHint = attempt.help === "none" && Boolean(hint);
      // `disabled` would drop the focus, and with it the arrow keys.
      const showsAnswer = attempt.help === "answer" && Boolean(answering);
      return (
        <>
          {answering
            ? <AnswerControls {...answering} />
            : <Button name="retry" class="pp-primary" once onClick={() => change({})}>{say("try_once_more")}</Button>}
          <Button
            name="hint"
            class="pp-quiet pp-far"
            title={say(offersHint ? "hint" : "show_answer")}
            aria-disabled={showsAnswer}
            once
            onClick={showsAnswer ? undefined : () => change({ help: offersHint ? "hint" : "answer" })}
          >
            {say(offersHint ? "hint" : "the_answer")}
          </Button>
        </>
      );
    }
    const isLast = page === pages.length - 1;
    return (
      <>
        {pages.length > 1 && (
          <Button
            name="back"
            class="pp-quiet"
            disabled={page === 0}
            once
            onClick={() => turnTo(page - 1)}
          >
            {say("back")}
          </Button>
        )}
        <Button
          name="next"
          class="pp-primary pp-far"
          once={isLast}
          onClick={isLast ? finished : () => turnTo(page + 1)}
        >
          {say(isLast ? lastWord : "next")}
        </Button>
      </>
    );
  }

  if (viewedLines) return <LineViewer lines={viewedLines} back="back_to_exercise" colours={table.colours} />;
  return (
    <div ref={node} class={`pp-fits pp-split pp-lesson pp-zooms${wrongLines ? " pp-imagined" : ""}`}>
      <div class="pp-split-head">
        <div class="pp-bar pp-one-line">
          <IconButton name="menu" icon="close" label={say(leaveWord)} onClick={leave} />
          <h2 class="pp-heading">{lesson.title}</h2>
          {children}
          {!preview && <OwnMenu />}
        </div>
        {pages.length > 1 && (
          <PageDots
            pages={pages}
            current={page}
            isSolved={({ id }) => solved.includes(tick(lesson.id, id))}
            turnTo={turnTo}
          />
        )}
      </div>
      <Table
        simple
        game={game}
        frame={frames[index]}
        via={via}
        pace={Math.min(MOST_MILLISECONDS, MILLISECONDS_A_FRAME * via.length)}
        bottom={part?.kind === "move" ? part.seat : 0}
        marked={step?.marked ?? openPart?.marked ?? []}
        heaps={step?.heaps}
        pointers={shownAnswer ? movesOf(shownAnswer).filter(([role]) => TONES[role] === "good") : undefined}
        badge={wrongLines && say("imagined")}
        spokenOf={wrongLines && (frames[index].scene.seat ?? undefined)}
        choice={answering && choiceIn(answering)}
      />
      <div class="pp-split-words">
        {/* While a wrong move is played out, a phone's table needs the room of the question and the hint. */}
        <div class="pp-speech" role="status" aria-live="polite" hidden={Boolean(wrongLines)}>
          {exercise ? <Question part={openPart ?? exercise} /> : step?.text}
        </div>
        {notes && <div class="pp-known">{notes.map((note) => <span key={note}>{note}</span>)}</div>}
        <div class="pp-feedback" role="status" aria-live="polite">
          {feedback && <Verdict feedback={feedback} />}
          {answering && <Help help={attempt.help} hint={hint} solution={answering.exercise.solution} />}
        </div>
        {offeredLines && !preview && <LineButtons of={linesName} moves={movesOf(offeredLines)} />}
        {feedback?.more && <More key={attempt.key} words={feedback.more} />}
      </div>
      <div class="pp-split-controls pp-bar pp-actions">{controls()}</div>
    </div>
  );
}
