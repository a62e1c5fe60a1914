// A lesson of the course in a board's place, until it is closed.
import { useEffect, useState } from "preact/hooks";
import { changed } from "../link/address.ts";
import type { Link } from "../link/link.ts";
import { usePage } from "../shell/page.ts";
import type { Lesson, Pupils, Replies } from "../types.ts";
import { LessonView } from "./lesson.tsx";
import { Loading } from "./loading.tsx";
import { PupilTag, usePupil, WhoIsLearning } from "./pupils.tsx";

// Both use `go`, which tells Python. It sends the pupils only while a lesson is open.
export function showLesson(link: Link, lesson: string) {
  link.go({ path: link.path, query: changed(link.query, { lesson }) });
}

function closeLesson(link: Link) {
  link.go({ path: link.path, query: changed(link.query, { lesson: undefined, step: undefined }) }, "replace");
}

export function BoardLesson({ name, pupils }: { name: string; pupils: Pupils | null }) {
  const { link, hasPython } = usePage();
  const [translations, setTranslations] = useState<Replies["lesson"]>();
  const close = () => closeLesson(link);
  async function load() {
    const found = await link.ask({ do: "lesson", name });
    if (found) setTranslations(found);
    else close();
  }
  useEffect(() => void load(), [name]);
  const lesson = translations?.[link.lang];
  if (lesson && pupils) return <PupilsLesson lesson={lesson} pupils={pupils} close={close} />;
  // A saved page has one reader, and no pupils to wait for.
  if (lesson && !hasPython) {
    return <LessonView lesson={lesson} leave={close} leaveWord="close" lastWord="close" finished={close} />;
  }
  return <Loading leave={close} />;
}

function PupilsLesson({ lesson, pupils, close }: { lesson: Lesson; pupils: Pupils; close: () => void }) {
  const { link } = usePage();
  const pupil = usePupil(pupils);
  const { id, removed, solved } = pupil.profile;
  if (removed) return <WhoIsLearning pupil={pupil} />;
  return (
    <LessonView
      key={id}
      lesson={lesson}
      solved={solved}
      solve={(exercise) => link.input({ do: "solved", pupil: id, lesson: lesson.id, exercise })}
      miss={(rules) => pupil.miss(lesson.id, rules)}
      leave={close}
      leaveWord="close"
      lastWord="close"
      finished={close}
    >
      <PupilTag pupil={pupil} />
    </LessonView>
  );
}
