// The list of lessons, with progress, practice and the things to take away.
import { useState } from "preact/hooks";
import { BackButton, Button, OwnLanguagePicker } from "../shell/controls.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import type { LearnView } from "../types.ts";

interface Props {
  view: LearnView;
  open: (lesson: string) => void;
}

export function Menu({ view, open }: Props) {
  const { link, say } = usePage();
  const lessons = view.lessons.map((translations, index) => {
    const lesson = translations[link.lang];
    const solved = lesson.exercises.map((_, n) => `${lesson.id}/${n}`).filter((key) => view.solved.includes(key));
    return { lesson, index, solved, done: solved.length, n: lesson.exercises.length };
  });
  const solved = lessons.flatMap((one) => one.solved);
  const counts = { done: solved.length, n: lessons.reduce((sum, one) => sum + one.n, 0) };
  const next = lessons.find((one) => one.done < one.n);
  const tiles = (short: boolean) => (
    <div class="pp-tile-grid">
      {lessons.filter(({ lesson }) => lesson.short === short).map(({ lesson, index, done, n }) => (
        <Button
          key={index}
          name={`lesson-${index}`}
          class="pp-tile"
          onClick={() => open(lesson.id)}
        >
          <span class="pp-number">{index + 1}</span>
          <strong>{lesson.title}</strong>
          <span class="pp-stars" role="img" aria-label={say("solved", { done, n })}>
            {"★".repeat(done) + "☆".repeat(n - done)}
          </span>
        </Button>
      ))}
    </div>
  );
  const isCourse = lessons.some(({ lesson }) => lesson.short);
  return (
    <div class="pp-course">
      <div class="pp-bar">
        <BackButton />
        <h2 class="pp-heading">{say("learn")}</h2>
        <OwnLanguagePicker />
      </div>
      {counts.n > 0 && (
        <div class="pp-bar pp-actions">
          {next && (
            <Button name="start" class="pp-primary" onClick={() => open(next.lesson.id)}>
              {say(counts.done ? "carry_on" : "start")}
            </Button>
          )}
          <progress max={counts.n} value={counts.done} aria-label={say("solved", counts)} />
          <span data-name="progress">{next ? say("solved", counts) : say("all_done")}</span>
          <Reset solved={solved} />
        </div>
      )}
      {isCourse && (
        <>
          <h3>{say("short_path")}</h3>
          {tiles(true)}
          <h3>{say("the_rest")}</h3>
        </>
      )}
      {tiles(false)}
      {isCourse && <Extras view={view} open={open} />}
    </div>
  );
}

/** It can be undone, by another button so that a double click does not. */
function Reset({ solved }: { solved: string[] }) {
  const { link, say } = usePage();
  const [erased, setErased] = useState<string[]>([]);
  function reset() {
    setErased(solved);
    link.input({ do: "reset" });
  }
  function undo() {
    for (const key of erased) link.input({ do: "solved", key });
    setErased([]);
  }
  return (
    <span class="pp-group pp-far">
      {erased.length > 0 && <Button name="undo-reset" onClick={undo}>↶ {say("undo")}</Button>}
      {solved.length + erased.length > 0 && (
        <Button name="reset" disabled={!solved.length} onClick={reset}>{say("reset")}</Button>
      )}
    </span>
  );
}

function Extras({ view, open }: Props) {
  const { link, say, hasPython } = usePage();
  return (
    <>
      <h3>{say("practice")}</h3>
      <p class="pp-aside">{say("practice_how")}</p>
      <div class="pp-bar pp-actions">
        {view.topics.map((topic) => (
          <Button
            key={topic}
            name={`topic-${topic}`}
            onClick={() => open(`practice-${topic}`)}
          >
            {say(`topic_${topic}`)}
          </Button>
        ))}
      </div>
      <h3>{say("ready")}</h3>
      <div class="pp-bar pp-actions">
        {hasPython && (
          <Button name="guided" class="pp-primary" onClick={() => link.ask({ do: "guided" })}>{say("guided")}</Button>
        )}
        <Button
          name="rules-card"
          onClick={() => link.host.kind === "notebook" ? saveFile(link, { do: "card" }) : open("card")}
        >
          {say("rules_card")}
        </Button>
      </div>
    </>
  );
}
