// The board with its charts. A saved page that has none draws the bare `Board`, and so leaves their code out.
import type { GameView } from "../types.ts";
import { Board, BoardCharts } from "./board.tsx";
import { ChartsPanel } from "./charts.tsx";
import { DashboardScreen } from "./dashboard/dashboard.tsx";

const PARTS = { Panel: ChartsPanel, Dashboard: DashboardScreen };

export function BoardWithCharts({ view }: { view: GameView }) {
  return (
    <BoardCharts.Provider value={PARTS}>
      <Board view={view} />
    </BoardCharts.Provider>
  );
}
