// What can be done with the board editor's position: ask the coach, play it out, or keep it as a picture or a puzzle.
import { useEffect, useRef, useState } from "preact/hooks";
import { closeLines } from "../coach/lines.tsx";
import { Values } from "../coach/values.tsx";
import { download } from "../shell/browser.ts";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { svgToPng } from "../table/picture.ts";
import type { EditorView, MoveValues } from "../types.ts";
import { useLessonPicker } from "./lesson-picker.tsx";

const PICTURE_WIDTH = 1360;

/** What the coach says of the position. The editor keeps it, so that it outlasts a look at its lines. */
export function useCoach({ position, names }: EditorView) {
  const { link } = usePage();
  const question = JSON.stringify([position, names]);
  const [asked, setAsked] = useState<{ question: string; values?: MoveValues }>();
  const current = asked?.question === question ? asked : undefined;
  async function ask() {
    setAsked({ question });
    const values = await link.ask({ do: "ask_coach", position, names });
    setAsked(values && { question, values });
    if (!values?.lines && link.query.lines) closeLines(link);
  }
  const lacksItsLines = Boolean(link.query.lines) && !current; // as after a reload
  useEffect(() => {
    if (lacksItsLines) ask();
  }, [lacksItsLines]);
  return { current, ask };
}

export function PositionUses({ view, coach }: { view: EditorView; coach: ReturnType<typeof useCoach> }) {
  const { link, say } = usePage();
  const { position, names, problem } = view;
  const { lesson, picker, busy } = useLessonPicker();
  const { current } = coach;
  const disabled = busy || Boolean(problem);
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => answer.current?.scrollIntoView({ block: "nearest" }), [current]);
  async function savePicture() {
    const svg = await link.ask({ do: "draw_position", position, names });
    if (!svg) return;
    const png = await svgToPng(new Blob([svg], { type: "image/svg+xml" }), PICTURE_WIDTH);
    download(png, "pig-pile.png");
  }
  return (
    <>
      <div class="pp-pair pp-editor-actions">
        <Button
          name="ask-coach"
          class={current ? undefined : "pp-primary"}
          disabled={disabled || Boolean(current)}
          onClick={coach.ask}
        >
          {say(current && !current.values ? "evaluating" : "ask_coach")}
        </Button>
        <Button
          name="play-out"
          class={current ? "pp-primary" : undefined}
          disabled={disabled}
          onClick={() => link.input({ do: "play_out", position, names })}
        >
          {say("play_out")}
        </Button>
      </div>
      <div class="pp-pair">
        <Button name="save-picture" class="pp-quiet" disabled={disabled} onClick={savePicture}>
          {say("save_picture")}
        </Button>
        <Button
          name="make-puzzle"
          class="pp-quiet"
          disabled={disabled}
          onClick={() => link.input({ do: "position_puzzle", position, names, lesson })}
        >
          {say("as_puzzle")}
        </Button>
      </div>
      {current?.values && (
        <div class="pp-decision" data-name="values" ref={answer}>
          <Values values={current.values} />
        </div>
      )}
      {picker}
    </>
  );
}
