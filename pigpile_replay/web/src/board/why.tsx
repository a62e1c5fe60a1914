// "Why?": the rule behind each part of the step shown, and the way to its lesson.
import { useEffect, useState } from "preact/hooks";
import { LessonView } from "../learn/lesson.tsx";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Replies } from "../types.ts";
import type { PanelProps } from "./cursor.ts";

export function WhyPanel({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const scenes = cursor.model.game.scenes.slice(cursor.stepStart, cursor.index + 1);
  const entries = scenes.map(({ why, text }, n) =>
    why && why[0] !== scenes[n + 1]?.why?.[0] && (
      <div key={n} class="pp-entry">
        <b>{cursor.text(text)}</b>
        <p>{cursor.text(why[0])}</p>
        <Button name={`why-${n}`} class="pp-link" onClick={() => link.setQuery({ lesson: why[1] }, true)}>
          {say("open_lesson")}
        </Button>
      </div>
    )
  );
  return entries.some(Boolean) ? <>{entries}</> : <p>{cursor.caption(cursor.index)}</p>;
}

/** A lesson in the board's place, until it is closed. */
export function BoardLesson({ name }: { name: string }) {
  const { link, say } = usePage();
  const [lesson, setLesson] = useState<Replies["lesson"]>();
  const close = () => link.setQuery({ lesson: undefined, step: undefined });
  useEffect(() => void link.ask({ do: "lesson", name }).then((found) => found ? setLesson(found) : close()), [name]);
  if (!lesson) return <Button name="menu" onClick={close}>{say("loading")}</Button>;
  return <LessonView lesson={lesson[link.lang]} leave={close} leaveWord="close" lastWord="close" finished={close} />;
}
