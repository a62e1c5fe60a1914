// Choosing an exercise's answer by tapping moves. Python lists those that can come next.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { NextMoves } from "../types.ts";
import type { Text } from "../language/words.ts";

interface Props {
  exercise: number;
  named: Text;
  save: (answer: string) => Promise<boolean>;
}

export function AnswerEditor({ exercise, named, save }: Props) {
  const { link, say, text } = usePage();
  // The moves chosen so far, or undefined while the answer is only shown.
  const [line, setLine] = useState<{ spelled: string; named: Text; pupil: boolean }[]>();
  const [next, setNext] = useState<NextMoves>();
  useEffect(() => {
    setNext(undefined);
    if (!line) return;
    let isCurrent = true;
    link.ask({ do: "next_moves", exercise, line: line.map(({ spelled }) => spelled) }).then((found) => {
      if (isCurrent) setNext(found);
    });
    return () => {
      isCurrent = false;
    };
  }, [line]);
  async function use(answer: string) {
    const saved = await save(answer);
    if (saved) setLine(undefined);
  }
  if (!line) {
    return (
      <div class="pp-bar pp-one-line">
        <span class="pp-heading" data-name="answer">
          <b>{say("the_answer")}:</b> {text(named)}
        </span>
        <Button name="change-answer" onClick={() => setLine([])}>{say("change_answer")}</Button>
      </div>
    );
  }
  return (
    <div class="pp-bar pp-actions pp-answer-editor">
      {line.length
        ? <b class="pp-whole-row">{line.map((move) => text(move.named)).join(" → ")}</b>
        : ["coach", "any"].map((kind) => (
          <Button key={kind} name={`answer-${kind}`} once onClick={() => use(kind)}>{say(`answer_${kind}`)}</Button>
        ))}
      {next && next.moves.length > 0 && (
        <span class="pp-whole-row">{say(line.length ? "then_plays" : "pupil_plays", { name: next.player })}</span>
      )}
      {next?.moves.map(([spelled, named]) => (
        <Button
          key={spelled}
          name={`move-${spelled}`}
          onClick={() => setLine([...line, { spelled, named, pupil: next.pupil }])}
        >
          {text(named)}
        </Button>
      ))}
      <div class="pp-group pp-whole-row">
        <Button
          name="use-answer"
          class="pp-primary"
          disabled={!line.at(-1)?.pupil}
          once
          onClick={() => use(line.map(({ spelled }) => spelled).join(" then "))}
        >
          {say("use_answer")}
        </Button>
        <Button
          name="cancel-answer"
          class="pp-quiet"
          onClick={() => setLine(line.length ? line.slice(0, -1) : undefined)}
        >
          {say(line.length ? "back" : "cancel")}
        </Button>
      </div>
    </div>
  );
}
