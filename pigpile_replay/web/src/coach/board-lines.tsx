// A line in a board's place. The address names a graded move by its seq, or the move that is due as "next".
import { useEffect, useState } from "preact/hooks";
import type { PanelProps } from "../board/cursor.ts";
import { usePage } from "../shell/page.ts";
import type { ImaginedLines } from "../types.ts";
import { closeLines, LineViewer } from "./lines.tsx";
import { valuesHere } from "./spoken-of.ts";
import { evaluate, NEXT_MOVE } from "./values.tsx";

/** Give it a new `key` for each move and perspective, so that it never shows the cards of an earlier one. */
export function BoardLines({ cursor }: PanelProps) {
  const { link, hasPython } = usePage();
  const { colours, perspective } = cursor.model.game;
  const [lines, setLines] = useState<ImaginedLines>();
  async function load() {
    const of = link.query.lines;
    if (/^\d{1,9}$/.test(of)) {
      const isInDebrief = link.query.panel === "debrief" && Boolean(cursor.view.debrief);
      const isSpoiler = !isInDebrief && cursor.model.indexOf(Number(of)) > cursor.horizon + 1;
      return isSpoiler ? undefined : await link.ask({ do: "lines", seq: Number(of) });
    }
    if (of === NEXT_MOVE && hasPython) return (valuesHere(cursor) ?? await evaluate(cursor, link))?.lines;
  }
  // Asked again whenever the game changes, since another tab may have corrected the move.
  useEffect(() => {
    let wanted = true;
    cursor.pause();
    load().then((found) => {
      if (!wanted) return;
      if (found) setLines(found);
      else closeLines(link);
    });
    return () => wanted = false;
  }, [cursor.model]);
  const bottom = typeof perspective === "number" ? perspective : 0;
  const back = link.query.panel === "debrief" ? "back_to_result" : "back_to_game";
  return <LineViewer lines={lines} back={back} colours={colours} bottom={bottom} />;
}
