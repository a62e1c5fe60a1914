// The course: its menu, and whichever lesson or practice is open. The query says which.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { LearnView, Replies } from "../types.ts";
import { LessonView } from "./lesson.tsx";
import { Menu } from "./menu.tsx";
import { RulesCard } from "./rules-card.tsx";

export function Learn({ view }: { view: LearnView }) {
  const { link, say, hasPython } = usePage();
  const { lessons } = view;
  const open = (lesson: string) => link.setQuery({ lesson, step: undefined }, true);
  // A player's worst moments are opened from a board, and lead back to it.
  const board = /^(\/games\/[^/]+)\/again\//.exec(link.path)?.[1];
  const leave = board ? link.host.back ?? (() => link.go(`${board}?panel=coach`)) : () => open("menu");
  const name = link.query.lesson ?? (lessons.length === 1 ? lessons[0].en.id : "menu");
  const index = lessons.findIndex(({ en }) => en.id === name);
  const topic = view.topics.find((one) => `practice-${one}` === name);
  if (topic) return <Practice key={topic} topic={topic} leave={leave} />;
  if (name === "card") {
    return (
      <>
        <div class="pp-screen-only">
          <Button name="menu" onClick={leave}>‹ {say("all_lessons")}</Button>
        </div>
        <RulesCard />
      </>
    );
  }
  if (index < 0) return <Menu view={view} open={open} />;
  const more = index + 1 < lessons.length;
  const guided = !more && lessons[0].en.short && hasPython;
  function finished() {
    if (more) open(lessons[index + 1].en.id);
    else leave();
    if (guided) link.ask({ do: "guided" });
  }
  return (
    <LessonView
      key={name}
      lesson={lessons[index][link.lang]}
      solved={view.solved}
      solve={(key) => link.input({ do: "solved", key })}
      leave={leave}
      leaveWord={board ? "close" : "all_lessons"}
      lastWord={more ? "next_lesson" : guided ? "guided" : "finish"}
      finished={finished}
    />
  );
}

function Practice({ topic, leave }: { topic: LearnView["topics"][0]; leave: () => void }) {
  const { link, say } = usePage();
  const [drawn, setDrawn] = useState<{ exercises: Replies["practice"]; id: string }>();
  async function another() {
    const exercises = await link.ask({ do: "practice", topic });
    if (exercises) setDrawn({ exercises, id: String(Math.random()) });
  }
  useEffect(() => void another(), []);
  if (!drawn) return <Button name="menu" onClick={leave}>{say("loading")}</Button>;
  const { id, exercises } = drawn;
  const lesson = {
    id,
    title: say(`topic_${topic}`),
    rules: [],
    short: false,
    tables: [],
    steps: [],
    exercises: [exercises[link.lang]],
  };
  return (
    <LessonView key={id} lesson={lesson} leave={leave} leaveWord="all_lessons" lastWord="another" finished={another} />
  );
}
