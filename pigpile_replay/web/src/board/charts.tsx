// The game's charts, which move the table when clicked.
import { useEffect } from "preact/hooks";
import { Dashboard, useCharts } from "../season/dashboard.tsx";
import { Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { PanelProps } from "./cursor.ts";

export function ChartsPanel({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const { view, model, horizon } = cursor;
  // With no spoilers, the charts know only the rounds that are over.
  const until = link.spoilers ? null : model.lastResult(horizon);
  const known = model.marks.round.filter((start) => until === null || model.seqs[start] <= until);
  const rounds = known.map((start) => model.frames[start].facts.round).map((n) =>
    [String(n), say("round", { n })] as const
  );
  const round = rounds.some(([n]) => n === link.query.round) ? link.query.round : undefined;
  useEffect(() => {
    if (link.query.until !== until?.toString() || link.query.round !== round) {
      link.setQuery({ until: until ?? undefined, round });
    }
  }, [until, round]);
  const inStep = view.charts_until === until;
  useCharts(view.charts_current || !inStep || until === 0);
  if (until === 0) return <p>{say("charts_later")}</p>;
  return (
    <>
      {until !== null && horizon < model.last && <p class="pp-aside">{say("charts_so_far")}</p>}
      <Dashboard
        charts={inStep ? view.charts : null}
        current={view.charts_current}
        seq={cursor.frame.scene.seq}
        visit={(seq) => cursor.visitSeq(seq)}
      >
        <Picker
          name="round"
          label={say("mark_round")}
          choices={[["", say("whole_game")], ...rounds]}
          value={round ?? ""}
          set={(chosen) => link.setQuery({ round: chosen || undefined })}
        />
      </Dashboard>
    </>
  );
}
