// The coach's hint for the move that is due.
import { useClosedIfGone } from "../coach/lines.tsx";
import { useAt } from "../live/live.tsx";
import { usePage } from "../shell/page.ts";
import type { Advice } from "../types.ts";

/** What the address calls a hint's lines. */
export const HINT_LINES = "hint";

/** A hint lasts until the game moves on from `at`. */
export function useHint(at: number) {
  const { link } = usePage();
  const [asked, setAsked] = useAt<Advice | "thinking" | undefined>(at, undefined);
  const isThinking = asked === "thinking";
  const given = isThinking ? undefined : asked;
  async function ask() {
    link.clearMessage();
    setAsked("thinking");
    setAsked(await link.ask({ do: "hint" }));
  }
  const viewedLines = link.query.lines === HINT_LINES ? given?.lines : undefined;
  useClosedIfGone(viewedLines);
  return { given, isThinking, viewedLines, ask };
}
