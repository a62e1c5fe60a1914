// "Why?": the rule behind each part of the step shown, and the way to its lesson.
import { showLesson } from "../learn/on-board.tsx";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { PanelProps } from "./cursor.ts";

export function WhyPanel({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const scenes = cursor.model.game.scenes.slice(cursor.stepStart, cursor.index + 1);
  function open(lesson: string) {
    cursor.pause(); // or the game would play on behind the lesson
    showLesson(link, lesson);
  }
  const entries = scenes.map(({ why, text }, n) => {
    if (!why) return null;
    const [rule, lesson] = why;
    const [nextRule] = scenes[n + 1]?.why ?? [];
    if (rule === nextRule) return null;
    return (
      <div key={n} class="pp-entry">
        <b>{cursor.text(text)}</b>
        <p>{cursor.text(rule)}</p>
        <Button name={`why-${n}`} class="pp-link" onClick={() => open(lesson)}>{say("open_lesson")}</Button>
      </div>
    );
  });
  return entries.some(Boolean) ? <>{entries}</> : <p>{cursor.caption(cursor.index)}</p>;
}
