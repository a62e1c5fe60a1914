// The list of lessons, with progress, practice and the things to take away.
import { useEffect, useRef } from "preact/hooks";
import { BackButton, Button, EditButton, GoTo } from "../shell/controls.tsx";
import { OwnMenu } from "../shell/menu.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import { Hero, TileFace } from "../shell/tiles.tsx";
import { SPECIAL_CARDS } from "../table/card.ts";
import type { LearnView } from "../types.ts";
import { countSolved, lessonOfTick, tick, ticksOf } from "./progress.ts";
import { type Pupil, PupilPicker } from "./pupils.tsx";

interface Props {
  view: LearnView;
  pupil: Pupil;
  open: (lesson: string) => void;
}

const TOPIC_CARDS = {
  playing: [3, 5, 9],
  washing: [7, 7, 7],
  turns: [4, 11],
  table_cards: [9, 10, 12],
  scoring: [3, 2, 1],
};

export function Menu({ view, pupil, open }: Props) {
  const { link, say, hasPython } = usePage();
  const { profile } = pupil;
  const lessons = view.lessons.map((translations, index) => {
    const lesson = translations[link.lang];
    return { lesson, index, ...countSolved(ticksOf(lesson), profile.solved) };
  });
  const isCourse = lessons.some(({ lesson }) => lesson.short);
  const ids = [...lessons.map(({ lesson }) => lesson.id), ...view.own_lessons.map(({ id }) => id)];
  /** Whether a reset here concerns any of these. In the course it takes every wrong answer, wherever it was given. */
  function holdsAny(ticks: string[], mistakes: object) {
    const hasTick = ticks.some((key) => ids.includes(lessonOfTick(key)));
    const hasMistake = Object.keys(mistakes).some((where) => isCourse || ids.includes(where));
    return hasTick || hasMistake;
  }
  const canReset = holdsAny(profile.solved, profile.mistakes);
  const canUndo = holdsAny(profile.erased, profile.erased_mistakes);
  const reset = ({ undo }: { undo: boolean }) => link.input({ do: "reset", pupil: profile.id, undo });
  const counts = countSolved(lessons.flatMap(({ lesson }) => ticksOf(lesson)), profile.solved);
  const next = lessons.find((one) => one.done < one.n);
  const tiles = ({ short }: { short: boolean }) => (
    <div class="pp-tile-grid">
      {lessons.filter(({ lesson }) => lesson.short === short).map(({ lesson, index, done, n }) => (
        <Button
          key={index}
          name={`lesson-${index}`}
          class="pp-tile"
          aria-current={lesson === next?.lesson ? "step" : undefined}
          data-opens={lesson.id}
          data-done={n > 0 && done === n}
          onClick={() => open(lesson.id)}
        >
          <span class="pp-tile-number">{index + 1}</span>
          <TileFace faces={lesson.cover} title={lesson.title}>
            {n > 0 && <Stars done={done} n={n} />}
          </TileFace>
        </Button>
      ))}
    </div>
  );
  const actions = (
    <>
      {next && (
        <Button name="start" class="pp-primary" onClick={() => open(next.lesson.id)}>
          {say(counts.done ? "carry_on" : "start")}
        </Button>
      )}
      {isCourse && hasPython && (
        <GoTo name="puzzles" class={next ? "pp-button" : "pp-button pp-primary"} to="/learn/puzzles">
          {say("puzzles")}
        </GoTo>
      )}
    </>
  );
  return (
    <div class="pp-learn">
      <div class="pp-bar">
        <BackButton />
        <h2 class="pp-heading pp-wraps-others">{say("learn")}</h2>
        <PupilPicker pupil={pupil} />
        {pupil.can_change && !view.is_try_again && (
          <Button
            name="pupils"
            class="pp-quiet"
            onClick={() => open("pupils")}
          >
            {say("pupils")}
          </Button>
        )}
        <OwnMenu />
      </div>
      {counts.n > 0 && (
        <Hero faces={next?.lesson.cover ?? SPECIAL_CARDS} actions={actions}>
          <h3>{next ? `${next.index + 1}. ${next.lesson.title}` : say("all_done")}</h3>
          <p class="pp-group">
            <progress class="pp-meter" max={counts.n} value={counts.done} aria-label={say("solved", counts)} />
            <span data-name="progress">
              {pupil.isLoading ? say("loading") : say("solved", counts)}
            </span>
          </p>
        </Hero>
      )}
      {isCourse && (
        <>
          <h3>{say("short_path")}</h3>
          {tiles({ short: true })}
          <ReadyToPlay view={view} pupil={pupil} open={open} />
          <h3>{say("the_rest")}</h3>
        </>
      )}
      {tiles({ short: false })}
      {isCourse && <Topics view={view} open={open} />}
      {isCourse && hasPython && <OwnLessons view={view} solved={profile.solved} />}
      {/* Undo is another button, so that a double click does not undo. */}
      {(canReset || canUndo) && (
        <div class="pp-bar pp-actions">
          <Button name="reset" class="pp-danger" disabled={!canReset} onClick={() => reset({ undo: false })}>
            {say("reset")}
          </Button>
          {canUndo && <Button name="undo-reset" onClick={() => reset({ undo: true })}>↶ {say("undo")}</Button>}
        </div>
      )}
    </div>
  );
}

function Stars({ done, n }: { done: number; n: number }) {
  const { say } = usePage();
  return (
    <span class="pp-stars" role="img" aria-label={say("solved", { done, n })}>
      {"★".repeat(done)}
      <span>{"☆".repeat(n - done)}</span>
    </span>
  );
}

export function GuidedButtons(
  { view, pupil: { profile }, primary = true }: Omit<Props, "open"> & { primary?: boolean },
) {
  const { link, say } = usePage();
  function start({ anew }: { anew: boolean }) {
    // It goes behind the results that still wait, but a second tap must not start a second round.
    const isStarting = link.outbox.waiting.some(({ request }) => request.do === "guided");
    if (!isStarting) link.input({ do: "guided", pupil: profile.id, anew });
  }
  const begun = view.guided.includes(profile.id);
  return (
    <>
      <Button name="guided" class={primary ? "pp-primary" : undefined} onClick={() => start({ anew: false })}>
        {say(begun ? "guided_on" : "guided")}
      </Button>
      {begun && (
        <Button name="guided-anew" class="pp-quiet" onClick={() => start({ anew: true })}>{say("guided_anew")}</Button>
      )}
    </>
  );
}

function ReadyToPlay({ view, pupil, open }: Props) {
  const { link, say, hasPython } = usePage();
  return (
    <>
      <h3>{say("ready")}</h3>
      <div class="pp-bar">
        {hasPython && <GuidedButtons view={view} pupil={pupil} primary={false} />}
        <Button
          name="rules-card"
          class={hasPython ? "pp-quiet" : undefined}
          onClick={() => link.host.kind === "notebook" ? saveFile(link, { do: "card" }) : open("card")}
        >
          {say("rules_card")}
        </Button>
      </div>
    </>
  );
}

function Topics({ view, open }: Omit<Props, "pupil">) {
  const { say } = usePage();
  return (
    <>
      <h3>{say("practice")}</h3>
      <p class="pp-aside">{say("practice_how")}</p>
      <div class="pp-tile-grid">
        {view.topics.map((topic) => (
          <Button
            key={topic}
            name={`topic-${topic}`}
            class="pp-tile"
            data-opens={`practice-${topic}`}
            onClick={() => open(`practice-${topic}`)}
          >
            <TileFace faces={TOPIC_CARDS[topic]} title={say(`topic_${topic}`)} />
          </Button>
        ))}
      </div>
    </>
  );
}

function OwnLessons({ view, solved }: { view: LearnView; solved: string[] }) {
  const { link, say, text } = usePage();
  const removed = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (link.query.removed) removed.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <>
      <h3>{say("make_your_own")}</h3>
      <p class="pp-aside">{say("make_how")}</p>
      <div class="pp-tile-grid">
        {view.own_lessons.map(({ name, title, id, exercises, cover }) => {
          const path = `/learn/own/${encodeURIComponent(name)}`;
          return (
            <div key={name} data-opens={path}>
              <GoTo name="own-lesson" class="pp-button pp-tile" to={path}>
                <TileFace faces={cover} title={text(title)}>
                  {exercises.length > 0 && <Stars {...countSolved(exercises.map((one) => tick(id, one)), solved)} />}
                </TileFace>
              </GoTo>
              <EditButton name="edit-lesson" to={`${path}/edit`} label={say("edit_lesson")} />
            </div>
          );
        })}
      </div>
      <div class="pp-bar pp-actions">
        <GoTo name="editor" to="/learn/editor">{say("editor")}</GoTo>
      </div>
      {view.removed_lessons.length > 0 && (
        <details ref={removed} open={Boolean(link.query.removed)}>
          <summary>{say("removed_lessons", { n: view.removed_lessons.length })}</summary>
          <ul class="pp-plain-list">
            {view.removed_lessons.map(({ name, title }) => (
              <li key={name}>
                <span>{text(title)}</span>
                <Button name="restore" once onClick={() => link.input({ do: "restore_lesson", name })}>
                  {say("restore")}
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
