// The charts that follow the table, and move it when clicked. The rest are on the game's dashboard.
import { Button } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { GameDashboard } from "../types.ts";
import type { PanelProps } from "./cursor.ts";
import { GameChart } from "./dashboard/game-chart.tsx";
import { LoadingNote, useGameCharts } from "./dashboard/loading.tsx";

export function ChartsPanel({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const loaded = useGameCharts(cursor, cursor.horizon);
  const toDashboard = () => link.setQuery({ panel: "dashboard" }, "push");
  return (
    <div class="pp-following-charts">
      <Button name="to-dashboard" onClick={toDashboard}>{say("to_dashboard")}</Button>
      <LoadingNote loaded={loaded} />
      {loaded.charts && <Following cursor={cursor} charts={loaded.charts} />}
    </div>
  );
}

/** At the table's round, or at the last before it that the charts know. */
function Following({ cursor, charts }: PanelProps & { charts: GameDashboard }) {
  const { scene, facts } = cursor.frame;
  const part = charts.rounds.findLast(({ round }) => round <= facts.round) ?? charts.rounds[0];
  const alongTurns = charts.blocks.filter((block) => block.wide);
  return (
    <>
      {charts.notes.map((note) => <p key={note} class="pp-notice">{note}</p>)}
      {alongTurns.map((block) => (
        <GameChart
          key={block.name}
          charts={charts}
          block={block}
          part={part}
          seq={scene.seq}
          visit={(seq) => cursor.visitSeq(seq)}
        />
      ))}
    </>
  );
}
