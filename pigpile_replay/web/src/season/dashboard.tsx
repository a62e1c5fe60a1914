// Tiles, tables and charts: of one game beside its table, or of a season as a screen.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Chart } from "../charts/chart.tsx";
import { BackButton, Button, Field, GoTo, Labelled, Picker } from "../shell/controls.tsx";
import { useMenuGroup } from "../shell/menu-entries.ts";
import { OwnMenu } from "../shell/menu.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import type { Dashboard as Charts, DashboardView, SeasonFilter } from "../types.ts";
import { Summary } from "./summary.tsx";
import { DashboardTable } from "./table.tsx";

/** Ask for the charts whenever those in the view are not for the query and language as they are now. */
export function useCharts({ wanted, folderChanges = 0 }: { wanted: boolean; folderChanges?: number }) {
  const { link } = usePage();
  const [answers, setAnswers] = useState(0);
  const asking = useRef(false);
  const refusal = useRef<typeof link.message>(undefined);
  useEffect(() => {
    if (!wanted || asking.current) return;
    asking.current = true;
    if (link.message && link.message === refusal.current) link.clearMessage();
    link.ask({ do: "charts" }).then((reply) => {
      asking.current = false;
      if (reply !== undefined) setAnswers(answers + 1); // the query may have changed meanwhile
      else refusal.current = link.message;
    });
  }, [wanted, answers, folderChanges, link.lang, JSON.stringify({ ...link.query, seq: "" })]);
}

export function DashboardScreen({ view }: { view: DashboardView }) {
  const { link, hasPython, say } = usePage();
  useCharts({ wanted: !view.charts_current, folderChanges: view.folder_changes });
  const { charts } = view;
  const finding = link.path === "/season/moments";
  useReportInMenu({ isOffered: hasPython && Boolean(charts) && !finding });
  // On a phone the standings come before the rarer filters.
  const [unfolded, setUnfolded] = useState(false);
  const folded = !finding && !unfolded;
  return (
    <div class="pp-season">
      {charts?.title && (
        <div class="pp-bar">
          <BackButton />
          <div class="pp-heading pp-screen-title">
            <h2>{charts.title}</h2>
            <SimulatedTag charts={charts} />
            {charts.scope && <span class="pp-aside pp-whole-row">{charts.scope}</span>}
          </div>
          {hasPython && (
            <>
              {charts.links.map(([name, words, to]) => <GoTo key={name} name={name} to={to}>{words}</GoTo>)}
              {charts.onward && <Onward onward={charts.onward} />}
            </>
          )}
          <OwnMenu hasLanguages={hasPython} />
        </div>
      )}
      {view.filters.length > 0 && (
        <div class="pp-filters" data-folded={folded}>
          {view.filters.map((one) => <FilterField key={one.name} filter={one} />)}
          {folded && <Button name="more-filters" onClick={() => setUnfolded(true)}>{say("more_filters")}</Button>}
        </div>
      )}
      {hasPython && charts && charts.doubts.length > 0 && (
        <div class="pp-bar pp-one-line pp-advice">
          <span class="pp-heading">
            {charts.doubts.length > 1 ? say("check_n", { n: charts.doubts.length }) : charts.doubts[0]}
          </span>
          <GoTo name="check" to="/season/club">{say("check_now")}</GoTo>
        </div>
      )}
      <Dashboard charts={charts} specs={view.specs} current={view.charts_current} />
    </div>
  );
}

function Onward({ onward: [words, to] }: { onward: NonNullable<Charts["onward"]> }) {
  return <GoTo name="onward" to={to}>{words}</GoTo>;
}

function SimulatedTag({ charts }: { charts: Charts }) {
  const { say } = usePage();
  return charts.simulated ? <span class="pp-tag">{say("simulated")}</span> : null;
}

export function useReportInMenu({ isOffered }: { isOffered: boolean }) {
  const { link, say } = usePage();
  const report = { name: "save-report", label: say("save_report"), choose: () => saveFile(link, { do: "report" }) };
  useMenuGroup({ entries: isOffered ? [report] : [] });
}

export function FilterField({ filter: { name, label, value, choices } }: { filter: SeasonFilter }) {
  const { link, text } = usePage();
  const control = {
    name: `filter-${name}`,
    label: text(label),
    value: link.query[name] ?? value,
    set: (chosen: string) => link.setQuery({ [name]: chosen }),
  };
  return (
    <Labelled label={text(label)} class={["player", "season"].includes(name) ? "" : "pp-rare"}>
      {choices === "date"
        ? <Field type="date" {...control} />
        : <Picker choices={choices.map(([one, words]) => [one, text(words)])} {...control} />}
    </Labelled>
  );
}

interface Props {
  charts: Charts | null;
  specs?: DashboardView["specs"];
  current: boolean;
  /** The moment that the table shows, and the way to another. Only beside a table. */
  seq?: number;
  visit?: (seq: number) => void;
  /** Controls to stand above the charts. */
  children?: ComponentChildren;
}

export function Dashboard({ charts, specs, current, seq, visit, children }: Props) {
  const { say } = usePage();
  useReportInMenu({ isOffered: Boolean(children && charts) });
  if (!charts) return <p class="pp-aside" role="status">{say("making_charts")}</p>;
  const [heading, ...problems] = charts.problems;
  const blocks = charts.blocks.map((block) =>
    block.kind === "table"
      ? <DashboardTable key={block.name} block={block} />
      : <Chart key={block.name} block={block} specs={specs} themes={charts.themes} seq={seq} visit={visit} />
  );
  // Beside a table there is little room, and the charts that follow it come first.
  const aboveSummary = visit ? charts.blocks.filter((block) => block.kind === "chart" && block.wide).length : 0;
  return (
    <div class="pp-dashboard" aria-busy={!current}>
      <div class="pp-grid">
        {children && <div class="pp-bar pp-wide">{children}</div>}
        {charts.notes.map((note) => <p key={note} class="pp-notice pp-wide">{note}</p>)}
        {heading && (
          <details class="pp-error pp-wide" open={problems.length < 4}>
            <summary>⚠ {heading}</summary>
            <ul>{problems.map((line, n) => <li key={n}>{line}</li>)}</ul>
          </details>
        )}
        {blocks.slice(0, aboveSummary)}
        <Summary charts={charts} visit={visit} />
        {blocks.slice(aboveSummary)}
      </div>
    </div>
  );
}
