// The course: its menu, and whichever lesson or practice is open. The query says which.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { LearnView, Replies } from "../types.ts";
import { Ending } from "./ending.tsx";
import { lessonOf, LessonView } from "./lesson.tsx";
import { Menu } from "./menu.tsx";
import { PupilList } from "./pupil-list.tsx";
import { type Pupil, PupilTag, usePupil, WhoIsLearning } from "./pupils.tsx";
import { RulesCard } from "./rules-card.tsx";
import { SavedProgress } from "./saved-progress.ts";

export function Learn({ view }: { view: LearnView }) {
  const { link, hasPython } = usePage();
  const { lessons } = view;
  useEffect(() => {
    if (!hasPython && new SavedProgress().adoptTicksByPlace(lessons.map(({ en }) => en))) link.open();
  }, []);
  const pupil = usePupil(view.pupils);
  const open = (lesson: string) => link.setQuery({ lesson, step: undefined }, "push");
  // A player's worst moments are opened from a board, and a lesson of one's own from the course. They lead back.
  const board = /^(\/games\/[^/]+)\/again\//.exec(link.path)?.[1];
  const home = board ? `${board}?panel=coach` : link.path.startsWith("/learn/own/") && "/learn";
  const leave = home ? link.host.back ?? (() => link.go(home)) : () => open("menu");
  const name = link.query.lesson ?? (lessons.length === 1 ? lessons[0].en.id : "menu");
  const index = lessons.findIndex(({ en }) => en.id === name);
  const topic = view.topics.find((one) => `practice-${one}` === name);
  if (name === "card") return <Card leave={leave} />;
  if (name === "pupils" && pupil.can_change) return <PupilList view={view} pupil={pupil} leave={leave} />;
  if (pupil.profile.removed) return <WhoIsLearning pupil={pupil} />;
  if (topic) return <Practice key={`${topic} ${pupil.profile.id}`} topic={topic} pupil={pupil} leave={leave} />;
  if (name === "ready" || name === "done") {
    return <Ending view={view} pupil={pupil} all={name === "done"} open={open} />;
  }
  if (index < 0) return <Menu view={view} pupil={pupil} open={open} />;
  const next = lessons.at(index + 1)?.en;
  const ending = lessons[index].en.short && !next?.short ? "ready" : !next && lessons[0].en.short && "done";
  return (
    <LessonView
      key={`${name} ${pupil.profile.id}`}
      lesson={lessons[index][link.lang]}
      solved={pupil.profile.solved}
      solve={(exercise) => link.input({ do: "solved", pupil: pupil.profile.id, lesson: name, exercise })}
      miss={(rules) => pupil.miss(name, rules)}
      leave={leave}
      leaveWord={board ? "close" : "all_lessons"}
      lastWord={next && !ending ? "next_lesson" : "finish"}
      finished={() => {
        if (ending) open(ending);
        else if (next) open(next.id);
        else leave();
      }}
    >
      <PupilTag pupil={pupil} />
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

function Practice({ topic, pupil, leave }: { topic: LearnView["topics"][0]; pupil: Pupil; leave: () => void }) {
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
      miss={(rules) => pupil.miss("practice", rules)}
      leave={leave}
      leaveWord="all_lessons"
      lastWord="another"
      finished={another}
    >
      <PupilTag pupil={pupil} />
    </LessonView>
  );
}
