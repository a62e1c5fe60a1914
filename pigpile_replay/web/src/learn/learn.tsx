// Learn: the menu, and whichever lesson or practice is open. The query says which.
import { useEffect, useState } from "preact/hooks";
import { type Address, changed, formatAddress } from "../link/address.ts";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { LearnView, Replies } from "../types.ts";
import { Ending } from "./ending.tsx";
import { lessonOf } from "./lesson-pages.ts";
import { LessonView } from "./lesson.tsx";
import { Loading } from "./loading.tsx";
import { Menu } from "./menu.tsx";
import { PupilList } from "./pupil-list.tsx";
import { type Pupil, PupilTag, usePupil, WhoIsLearning } from "./pupils.tsx";
import { RulesCard } from "./rules-card.tsx";
import { SavedProgress } from "../saved/progress.ts";

export function Learn({ view }: { view: LearnView }) {
  const { link, hasPython } = usePage();
  const { lessons } = view;
  useEffect(() => {
    if (hasPython) return;
    const adopted = new SavedProgress().adoptTicksByPlace(lessons.map(({ en }) => en));
    if (adopted) link.open();
  }, []);
  const pupil = usePupil(view.pupils);
  const open = (lesson: string) => link.setQuery({ lesson, step: undefined }, "push");
  function leave() {
    const home = openedFrom(link);
    if (!home) open("menu");
    else if (link.host.back) link.host.back();
    else link.go(home);
  }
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
  const ending = playerOf(link.path) ? undefined : endingAfter(index, lessons);
  return (
    <LessonView
      key={`${name} ${pupil.profile.id}`}
      lesson={lessons[index][link.lang]}
      solved={pupil.profile.solved}
      solve={(exercise) => link.input({ do: "solved", pupil: pupil.profile.id, lesson: name, exercise })}
      miss={(rules) => pupil.miss(name, rules)}
      leave={leave}
      leaveWord={boardOf(link.path) || playerOf(link.path) ? "close" : "all_lessons"}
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

/** The path of the board whose coach offered these lessons to try again. */
function boardOf(path: string) {
  return /^(?<board>\/games\/[^/]+)\/again\//.exec(path)?.groups?.board;
}

/** The address of the player's page whose habit offered this drill or lesson. */
function playerOf(path: string) {
  const name = /^\/season\/player\/(?<name>[^/]+)/.exec(path)?.groups?.name;
  if (!name) return;
  const filters = new URLSearchParams(decodeURIComponent(name));
  filters.delete("habit");
  return `/season/player?${filters}`;
}

/** Where to lead back to from lessons that have a screen of their own. */
function openedFrom({ path, query }: Address) {
  const board = boardOf(path);
  if (!board) return path.startsWith("/learn/own/") ? "/learn" : playerOf(path);
  const { seat, move } = /\/again\/(?<seat>\d+)\/?(?<move>\d*)/.exec(path)?.groups ?? {};
  if (query.from === "debrief") return `${board}?panel=debrief&player=${seat}`;
  const moment = move ? { seq: Number(move) - 1, faced: move } : { seq: query.seq };
  return formatAddress({ path: board, query: changed({}, { panel: "coach", player: seat, ...moment }) });
}

/** The page that follows the last lesson of the short course, or of the whole one. */
function endingAfter(index: number, lessons: LearnView["lessons"]) {
  const next = lessons.at(index + 1)?.en;
  if (lessons[index].en.short && !next?.short) return "ready";
  const isCourse = lessons.some(({ en }) => en.short);
  return isCourse && !next ? "done" : undefined;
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
  if (!drawn) return <Loading leave={leave} />;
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
