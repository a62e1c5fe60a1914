// The course: its menu, and whichever lesson or practice is open. The query says which.
import { useEffect, useState } from "preact/hooks";
import { Button, GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { Pig } from "../table/table.tsx";
import type { LearnView, Replies } from "../types.ts";
import { lessonOf, LessonView } from "./lesson.tsx";
import { GuidedButtons, Menu } from "./menu.tsx";
import { type Pupil, PupilList, usePupil } from "./pupils.tsx";
import { RulesCard } from "./rules-card.tsx";

export function Learn({ view }: { view: LearnView }) {
  const { link } = usePage();
  const { lessons } = view;
  const pupil = usePupil(view.pupils);
  const open = (lesson: string) => link.setQuery({ lesson, step: undefined }, true);
  // A player's worst moments are opened from a board, and a lesson of one's own from the course. They lead back.
  const board = /^(\/games\/[^/]+)\/again\//.exec(link.path)?.[1];
  const home = board ? `${board}?panel=coach` : link.path.startsWith("/learn/own/") && "/learn";
  const leave = home ? link.host.back ?? (() => link.go(home)) : () => open("menu");
  const name = link.query.lesson ?? (lessons.length === 1 ? lessons[0].en.id : "menu");
  const index = lessons.findIndex(({ en }) => en.id === name);
  const topic = view.topics.find((one) => `practice-${one}` === name);
  const miss = (rules: number[]) => {
    if (rules.length && pupil.can_change) link.input({ do: "missed", pupil: pupil.profile.id, rules });
  };
  if (topic) return <Practice key={topic} topic={topic} leave={leave} miss={miss} />;
  if (name === "card") return <Card leave={leave} />;
  if (name === "pupils" && pupil.can_change) return <PupilList view={view} pupil={pupil} leave={leave} />;
  if (name === "ready" || name === "done") return <Cheer view={view} pupil={pupil} all={name === "done"} open={open} />;
  if (index < 0) return <Menu view={view} pupil={pupil} open={open} />;
  const next = lessons.at(index + 1)?.en;
  const ending = lessons[index].en.short && !next?.short ? "ready" : !next && lessons[0].en.short && "done";
  return (
    <LessonView
      key={name}
      lesson={lessons[index][link.lang]}
      solved={pupil.profile.solved}
      solve={(key) => link.input({ do: "solved", pupil: pupil.profile.id, key })}
      miss={miss}
      leave={leave}
      leaveWord={board ? "close" : "all_lessons"}
      lastWord={next && !ending ? "next_lesson" : "finish"}
      finished={() => ending ? open(ending) : next ? open(next.id) : leave()}
    >
      {pupil.present.length > 1 && pupil.profile.name && <span class="pp-tag pp-who">{pupil.profile.name}</span>}
    </LessonView>
  );
}

function Card({ leave }: { leave: () => void }) {
  const { say } = usePage();
  return (
    <>
      <div class="pp-screen-only">
        <Button name="menu" onClick={leave}>‹ {say("all_lessons")}</Button>
      </div>
      <RulesCard />
    </>
  );
}

/** The end of the short course, or of `all` of it. */
function Cheer(
  { view, pupil, all, open }: { view: LearnView; pupil: Pupil; all: boolean; open: (name: string) => void },
) {
  const { say, hasPython } = usePage();
  const more = view.lessons.find(({ en }) => !en.short)?.en.id;
  return (
    <div class="pp-course pp-cheer">
      <div class="pp-herd">{[0, 1, 2, 3, 4].map((n) => <Pig key={n} />)}</div>
      <h2>{say(all ? "cheer_all" : "cheer_short")}</h2>
      <p>{say(!hasPython ? "cheer_cards" : all ? "cheer_all_how" : "cheer_short_how")}</p>
      <div class="pp-bar pp-actions">
        {hasPython && !all && <GuidedButtons view={view} pupil={pupil} />}
        {hasPython && all && (
          <GoTo name="puzzles" class="pp-button pp-primary" to="/learn/puzzles">{say("puzzles")}</GoTo>
        )}
        {more && !all && <Button name="more-lessons" onClick={() => open(more)}>{say("more_lessons")}</Button>}
        <Button name="menu" onClick={() => open("menu")}>{say("all_lessons")}</Button>
      </div>
    </div>
  );
}

function Practice(
  { topic, leave, miss }: { topic: LearnView["topics"][0]; leave: () => void; miss: (rules: number[]) => void },
) {
  const { link, say } = usePage();
  const [drawn, setDrawn] = useState<{ exercises: Replies["practice"]; id: string }>();
  async function another() {
    const exercises = await link.ask({ do: "practice", topic });
    if (exercises) setDrawn({ exercises, id: String(Math.random()) });
  }
  useEffect(() => void another(), []);
  if (!drawn) return <Button name="menu" onClick={leave}>{say("loading")}</Button>;
  const { id, exercises } = drawn;
  const lesson = lessonOf(id, say(`topic_${topic}`), exercises[link.lang]);
  return (
    <LessonView
      key={id}
      lesson={lesson}
      miss={miss}
      leave={leave}
      leaveWord="all_lessons"
      lastWord="another"
      finished={another}
    />
  );
}
