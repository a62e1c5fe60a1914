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
  const knownStarts = model.marks.round.filter((start) => until === null || model.seqs[start] <= until);
  const knownRounds = knownStarts.map((start) => model.frames[start].facts.round);
  const rounds = knownRounds.map((n) => [String(n), say("round", { n })] as const);
  const round = knownRounds.map(String).find((n) => n === link.query.round);
  useEffect(() => {
    if (link.query.until !== until?.toString() || link.query.round !== round) {
      link.setQuery({ until: until ?? undefined, round });
    }
  }, [until, round]);
  const inStep = view.charts_until === until;
  const isTooEarly = until === 0;
  useCharts({ wanted: inStep && !isTooEarly && !view.charts_current });
  if (isTooEarly) return <p>{say("charts_later")}</p>;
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
