// What can be done with the board editor's position: ask the coach, play it out, or keep it as a picture or a puzzle.
import { useEffect, useRef, useState } from "preact/hooks";
import { Alternatives } from "../coach/values.tsx";
import { download } from "../shell/browser.ts";
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { svgToPng } from "../table/picture.ts";
import type { EditorView, Replies } from "../types.ts";
import { useLessonPicker } from "./lesson-picker.tsx";

const PICTURE_WIDTH = 1360;

export function PositionUses({ view: { position, names, problem } }: { view: EditorView }) {
  const { link, say, text } = usePage();
  const { lesson, picker, busy } = useLessonPicker();
  const [asked, setAsked] = useState<{ position: string; values?: Replies["ask_coach"] }>();
  const current = asked?.position === position ? asked : undefined;
  const disabled = busy || Boolean(problem);
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => answer.current?.scrollIntoView({ block: "nearest" }), [asked]);
  async function askCoach() {
    setAsked({ position });
    const values = await link.ask({ do: "ask_coach", position, names });
    setAsked(values && { position, values });
  }
  async function savePicture() {
    const svg = await link.ask({ do: "draw_position", position, names });
    if (!svg) return;
    const png = await svgToPng(new Blob([svg], { type: "image/svg+xml" }), PICTURE_WIDTH);
    download(png, "pig-pile.png");
  }
  return (
    <>
      <div class="pp-pair">
        <Button name="ask-coach" disabled={disabled || Boolean(current)} onClick={askCoach}>
          {say(current && !current.values ? "evaluating" : "ask_coach")}
        </Button>
        <Button name="play-out" disabled={disabled} onClick={() => link.input({ do: "play_out", position, names })}>
          {say("play_out")}
        </Button>
        <Button name="save-picture" disabled={disabled} onClick={savePicture}>{say("save_picture")}</Button>
        <Button
          name="make-puzzle"
          disabled={disabled}
          onClick={() => link.input({ do: "position_puzzle", position, names, lesson })}
        >
          {say("as_puzzle")}
        </Button>
      </div>
      {current?.values && (
        <div class="pp-decision" data-name="values" ref={answer}>
          <p>{text(current.values.reason)}</p>
          {current.values.partly_known && <p class="pp-aside">{say("known_cards_only")}</p>}
          <Alternatives moves={current.values.moves} />
        </div>
      )}
      {picker}
    </>
  );
}
