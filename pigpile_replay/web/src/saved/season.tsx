// A saved season, or one player's page.
import { DashboardScreen } from "../season/dashboard.tsx";
import { ResultsGate, useHidesResults } from "../shell/results-gate.tsx";
import type { DashboardView } from "../types.ts";
import type { Kind } from "./kind.ts";

export const savedSeason: Kind = (page, link) => ({
  Screen: Season,
  view: () => ({ ...page.view, charts: page.dashboards![link.lang] }),
});

function Season({ view }: { view: DashboardView }) {
  return useHidesResults() ? <ResultsGate /> : <DashboardScreen view={view} />;
}
