// What every graded move shows on a board: its cost, the move beside the better one, and the reason.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { usePage } from "../shell/page.ts";
import type { GradedMove } from "../types.ts";
import { LineButtons, MoveLabels } from "./lines.tsx";
import { isFault } from "./verdicts.tsx";

export function Cost({ move }: { move: GradedMove }) {
  const { say } = usePage();
  return isFault(move) ? <b class="pp-cost">{say("cost", { loss: move.loss.toFixed(2) })}</b> : null;
}

export function Compared({ move, opening }: { move: GradedMove; opening?: () => void }) {
  if (!move.has_lines) return <MoveLabels moves={move.compared} />;
  return <LineButtons of={String(move.seq)} moves={move.compared} opening={opening} />;
}

/** Scrolls the panel, and nothing around it, until the element shows. If it is too tall, its start does. */
export function useShownInPanel(node: RefObject<HTMLElement | null>, isWanted: boolean) {
  useEffect(() => {
    const panel = isWanted && node.current!.closest(".pp-panel");
    if (!panel) return;
    const { offsetTop, offsetHeight } = node.current!;
    const showsItsEnd = offsetTop + offsetHeight - panel.clientHeight;
    panel.scrollTop = Math.min(offsetTop, Math.max(panel.scrollTop, showsItsEnd));
  }, [isWanted]);
}
