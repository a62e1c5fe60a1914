// "Why?": the rule behind each part of the step shown, and the way to its lesson.
import { showLesson } from "../learn/on-board.tsx";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { PanelProps } from "./cursor.ts";

export function WhyPanel({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const scenes = cursor.model.game.scenes.slice(cursor.stepStart, cursor.index + 1);
  const entries = scenes.map(({ why, text }, n) =>
    why && why[0] !== scenes[n + 1]?.why?.[0] && (
      <div key={n} class="pp-entry">
        <b>{cursor.text(text)}</b>
        <p>{cursor.text(why[0])}</p>
        <Button name={`why-${n}`} class="pp-link" onClick={() => showLesson(link, why[1])}>
          {say("open_lesson")}
        </Button>
      </div>
    )
  );
  return entries.some(Boolean) ? <>{entries}</> : <p>{cursor.caption(cursor.index)}</p>;
}
