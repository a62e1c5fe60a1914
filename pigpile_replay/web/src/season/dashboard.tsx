// A season's dashboard, a player's page or a saved report: a title line, the filters, and then tables and charts.
import type { ComponentChildren } from "preact";
import { useCharts } from "../charts/asking.ts";
import { BackButton, GoTo } from "../shell/controls.tsx";
import { useMenuGroup } from "../shell/menu-entries.ts";
import { OwnMenu } from "../shell/menu.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import { usePlaceAfterBack } from "../shell/places.ts";
import type { Dashboard, DashboardView, Tile } from "../types.ts";
import { Blocks } from "./blocks.tsx";
import { Filters } from "./filters.tsx";
import { HabitsLead } from "./habits.tsx";
import { Doubts, Notes, Problems } from "./notices.tsx";

/** The children offer to review a player's games, which a saved page cannot do. */
export function DashboardScreen({ view, children }: { view: DashboardView; children?: ComponentChildren }) {
  const { link, hasPython, say } = usePage();
  const { charts } = view;
  const node = usePlaceAfterBack<HTMLDivElement>();
  const areComing = useCharts({ wanted: !view.charts_current, folderChanges: view.folder_changes });
  const report = { name: "save-report", label: say("save_report"), choose: () => saveFile(link, { do: "report" }) };
  useMenuGroup({ entries: hasPython && charts ? [report] : [] });
  return (
    <div ref={node} class="pp-season">
      {charts
        ? <TitleLine charts={charts} />
        : areComing && <p class="pp-aside" role="status">{say("making_charts")}</p>}
      {charts && (
        <>
          <Filters filters={view.filters}>
            <Notes notes={charts.notes} inBrief={charts.notes_in_brief} />
          </Filters>
          {hasPython && <Doubts doubts={charts.doubts} />}
          <div class="pp-dashboard pp-grid" aria-busy={!view.charts_current}>
            <Problems problems={charts.problems} />
            {charts.habits && <HabitsLead habits={charts.habits}>{children}</HabitsLead>}
            {charts.tiles.length > 0 && <Tiles tiles={charts.tiles} />}
            <Blocks charts={charts} specs={view.specs} />
          </div>
        </>
      )}
    </div>
  );
}

function TitleLine({ charts }: { charts: Dashboard }) {
  const { hasPython, say } = usePage();
  const scope = [charts.scope, charts.filters_in_words].filter(Boolean).join(" · ");
  return (
    <div class="pp-title-line">
      <BackButton />
      <div class="pp-heading pp-screen-title">
        <h2>{charts.title}</h2>
        {charts.simulated && <span class="pp-tag">{say("simulated")}</span>}
        {scope && <span class="pp-aside pp-scope">{scope}</span>}
      </div>
      {hasPython && (
        <div class="pp-group">
          {charts.onward && <Onward onward={charts.onward} isMain={!charts.habits} />}
          {charts.links.map(([name, words, to]) => (
            <GoTo key={name} name={name} class="pp-button pp-quiet" to={to}>{words}</GoTo>
          ))}
        </div>
      )}
      <OwnMenu />
    </div>
  );
}

function Onward({ onward: [words, to], isMain }: { onward: NonNullable<Dashboard["onward"]>; isMain: boolean }) {
  return <GoTo name="onward" class={isMain ? "pp-button pp-primary" : undefined} to={to}>{words}</GoTo>;
}

function Tiles({ tiles }: { tiles: Tile[] }) {
  return (
    <div class="pp-tiles pp-wide">
      {tiles.map((tile) => (
        <div key={tile.label}>
          <span class="pp-aside">{tile.label}</span>
          <strong>{tile.value}</strong>
        </div>
      ))}
    </div>
  );
}
