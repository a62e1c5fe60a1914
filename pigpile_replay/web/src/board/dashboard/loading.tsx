// A game's charts come from Python, and with no spoilers they know only the rounds that are over.
import { useEffect } from "preact/hooks";
import { useCharts } from "../../charts/asking.ts";
import { usePage } from "../../shell/page.ts";
import type { Cursor } from "../cursor.ts";

export type Loaded = ReturnType<typeof useGameCharts>;

/** `horizon` is the last frame that may be given away. The charts are null until there are some that stop there. */
export function useGameCharts({ view, model }: Cursor, horizon: number) {
  const { link, hasPython } = usePage();
  // A saved page has only the charts of the whole game.
  const until = link.spoilers || !hasPython ? null : model.lastResult(horizon);
  const isInAddress = link.query.until === until?.toString();
  useEffect(() => {
    if (!isInAddress) link.setQuery({ until: until ?? undefined });
  }, [until, isInAddress]);
  const inStep = view.charts_until === until;
  const isTooEarly = hasPython ? until === 0 : !link.spoilers && horizon < model.last;
  useCharts({ wanted: inStep && !isTooEarly && !view.charts_current });
  return {
    charts: inStep && !isTooEarly ? view.charts : null,
    isTooEarly,
    isCutShort: until !== null && horizon < model.last,
  };
}

/** Why there are no charts, or why they stop early. */
export function LoadingNote({ loaded: { charts, isTooEarly, isCutShort } }: { loaded: Loaded }) {
  const { say, hasPython } = usePage();
  if (isTooEarly) return <p>{say(hasPython ? "charts_later" : "charts_at_the_end")}</p>;
  if (!charts) return <p class="pp-aside" role="status">{say("making_game_charts")}</p>;
  return isCutShort ? <p class="pp-aside">{say("charts_so_far")}</p> : null;
}
