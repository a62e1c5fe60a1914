// Choosing the lesson that something is to be added to.
import { useEffect, useState } from "preact/hooks";
import { Labelled, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { LessonLink } from "../types.ts";

/** The lesson's name, or null for a new one, and its picker. It starts as the one last changed. */
export function useLessonPicker() {
  const { link, say, text } = usePage();
  const [lessons, setLessons] = useState<LessonLink[]>();
  const [chosen, choose] = useState<string>();
  useEffect(() => void link.ask({ do: "own_lessons" }).then((found) => setLessons(found ?? [])), []);
  const name = chosen ?? lessons?.[0]?.name ?? "";
  const picker = Boolean(lessons?.length) && (
    <Labelled label={say("into_lesson")}>
      <Picker
        name="lesson"
        label={say("into_lesson")}
        choices={[...lessons!.map(({ name, title }) => [name, text(title)] as const), ["", say("new_lesson")]]}
        value={name}
        set={choose}
      />
    </Labelled>
  );
  return { lesson: name || null, picker, busy: !lessons || link.outbox.busy || Boolean(link.opening) };
}
