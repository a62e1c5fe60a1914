// The board's panel for making puzzles and lessons from its game.
import type { PanelProps } from "../board/cursor.ts";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { useLessonPicker } from "./lesson-picker.tsx";

export function TeachPanel({ cursor: { model, frame, index, view } }: PanelProps) {
  const { link, say } = usePage();
  const { lesson, picker, busy } = useLessonPicker();
  const { seq } = frame.scene;
  const from = link.query.from ? model.indexOf(Number(link.query.from)) : undefined;
  const [first, last] = [from ?? index, index].sort((a, b) => a - b);
  const stops = model.stops.filter((stop) => stop > first && stop <= last);
  const turns = stops.filter((stop) => model.frames[stop].scene.seat != null).length;
  function add() {
    link.setQuery({ from: undefined });
    link.input({ do: "add_stretch", since: model.seqs[first], until: model.seqs[last], lesson });
  }
  return (
    <div class="pp-form">
      {from === undefined
        ? (
          <>
            <Button
              name="make-puzzle"
              class="pp-primary"
              disabled={busy}
              onClick={() => link.input({ do: "make_puzzle", seq, lesson })}
            >
              {say(link.outbox.busy ? "evaluating" : "make_puzzle")}
            </Button>
            <Button name="stretch-start" onClick={() => link.setQuery({ from: seq })}>{say("stretch_start")}</Button>
          </>
        )
        : (
          <>
            <Button name="add-stretch" class="pp-primary" disabled={busy || !turns} onClick={add}>
              {turns ? say("stretch_add", { n: turns }) : say("stretch_how")}
            </Button>
            <Button name="cancel" class="pp-quiet" once onClick={() => link.setQuery({ from: undefined })}>
              {say("cancel")}
            </Button>
          </>
        )}
      {picker}
      {link.host.kind === "server" && !view.leading && (
        <Button
          name="lead"
          class="pp-quiet"
          onClick={() => link.ask({ do: "lead", on: true })}
        >
          {say("lead")}
        </Button>
      )}
      <Button name="open-editor" class="pp-quiet" onClick={() => link.ask({ do: "open_editor", seq })}>
        {say("open_editor")}
      </Button>
    </div>
  );
}
