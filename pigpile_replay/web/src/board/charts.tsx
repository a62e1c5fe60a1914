// The game's charts, which move the table when clicked.
import { Dashboard, useCharts } from "../dashboard/dashboard.tsx";
import { Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { PanelProps } from "./cursor.ts";

export function ChartsPanel({ cursor }: PanelProps) {
  const { link, say } = usePage();
  const { view, model } = cursor;
  const rounds = model.marks.round.map((_, n) => [String(n + 1), say("round", { n: n + 1 })] as const);
  useCharts(view.charts_current);
  return (
    <Dashboard
      charts={view.charts}
      current={view.charts_current}
      seq={cursor.frame.scene.seq}
      visit={(seq) => cursor.visitSeq(seq)}
    >
      <Picker
        name="round"
        label={say("mark_round")}
        choices={[["", say("whole_game")], ...rounds]}
        value={link.query.round ?? ""}
        set={(round) => link.setQuery({ round: round || undefined })}
      />
    </Dashboard>
  );
}
