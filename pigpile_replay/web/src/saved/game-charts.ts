// A saved game that has its dashboard.
import { BoardWithCharts } from "../board/with-charts.tsx";
import type { Language } from "../language/words.ts";
import type { ChartBlock, GameDashboard, SavedCharts } from "../types.ts";
import { savedGame } from "./game.ts";
import type { Kind } from "./kind.ts";

export const savedGameWithCharts: Kind = (page, link) => {
  const answers = savedGame(page, link);
  const made: Partial<Record<Language, GameDashboard>> = {};
  return {
    ...answers,
    Screen: BoardWithCharts,
    view() {
      const charts = made[link.lang] ??= byRow(page.charts!, link.lang);
      return { ...answers.view(), charts, charts_current: true };
    },
  };
};

function byRow({ columns, dashboards }: SavedCharts, lang: Language): GameDashboard {
  const { rest, tables } = dashboards[lang];
  function rowsOf(table: Record<string, number>) {
    const fields = Object.entries(table);
    const length = fields.length && columns[fields[0][1]].length;
    return Array.from({ length }, (_, n) => Object.fromEntries(fields.map(([name, at]) => [name, columns[at][n]])));
  }
  const blocks = [...rest.blocks, ...rest.by_turn].map((block, n): ChartBlock => {
    const datasets = Object.entries(tables[n]).map(([name, table]) => [name, rowsOf(table)]);
    return { ...block, datasets: Object.fromEntries(datasets) };
  });
  return { ...rest, blocks: blocks.slice(0, rest.blocks.length), by_turn: blocks.slice(rest.blocks.length) };
}
