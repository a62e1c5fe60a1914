// Tiles, tables and charts: of one game beside its table, or of a season as a screen.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { BackButton, Button, Field, GoTo, Labelled, OwnLanguagePicker, Picker, Rows } from "../shell/controls.tsx";
import { saveFile, usePage } from "../shell/page.ts";
import type { Dashboard as Charts, DashboardView, SeasonFilter, TableBlock } from "../types.ts";
import { Chart, nameOf } from "../charts/chart.tsx";
import { Summary } from "./summary.tsx";

/** Ask for the charts whenever those in the view are not for the query and language as they are now. */
export function useCharts(current: boolean, folderChanges = 0) {
  const { link } = usePage();
  const [answers, setAnswers] = useState(0);
  const asking = useRef(false);
  const refusal = useRef<typeof link.message>(undefined);
  useEffect(() => {
    if (current || asking.current) return;
    asking.current = true;
    if (link.message && link.message === refusal.current) link.tell();
    link.ask({ do: "charts" }).then((reply) => {
      asking.current = false;
      if (reply !== undefined) setAnswers(answers + 1); // the query may have changed meanwhile
      else refusal.current = link.message;
    });
  }, [current, answers, folderChanges, link.lang, JSON.stringify({ ...link.query, seq: "" })]);
}

export function DashboardScreen({ view }: { view: DashboardView }) {
  const { link, hasPython, say } = usePage();
  useCharts(view.charts_current, view.folder_changes);
  const { charts } = view;
  const finding = link.path === "/season/moments";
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
          {hasPython && charts.links.map(([name, words, to]) => <GoTo key={name} name={name} to={to}>{words}</GoTo>)}
          {hasPython && charts.onward && <GoTo name="onward" to={charts.onward[1]}>{charts.onward[0]}</GoTo>}
          {hasPython && !finding && <SaveReport />}
          {hasPython && <OwnLanguagePicker />}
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
      <Dashboard charts={charts} current={view.charts_current} />
    </div>
  );
}

function SimulatedTag({ charts }: { charts: Charts }) {
  const { say } = usePage();
  return charts.simulated ? <span class="pp-tag">{say("simulated")}</span> : null;
}

function SaveReport() {
  const { link, say } = usePage();
  return <Button name="save-report" onClick={() => saveFile(link, { do: "report" })}>{say("save_report")}</Button>;
}

function FilterField({ filter: { name, label, value, choices } }: { filter: SeasonFilter }) {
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
  current: boolean;
  /** The moment that the table shows, and the way to another. Only beside a table. */
  seq?: number;
  visit?: (seq: number) => void;
  /** Controls to stand above the charts. */
  children?: ComponentChildren;
}

export function Dashboard({ charts, current, seq, visit, children }: Props) {
  const { say } = usePage();
  if (!charts) return <p class="pp-aside" role="status">{say("making_charts")}</p>;
  const [heading, ...problems] = charts.problems;
  const blocks = charts.blocks.map((block) =>
    block.kind === "table"
      ? <Table key={block.name} block={block} />
      : <Chart key={nameOf(block)} block={block} themes={charts.themes} seq={seq} visit={visit} />
  );
  // Beside a table there is little room, and the charts that follow it come first.
  const aboveSummary = visit ? charts.blocks.filter((block) => block.kind === "chart" && block.wide).length : 0;
  return (
    <div class="pp-dashboard" aria-busy={!current}>
      <div class="pp-grid">
        {children && (
          <div class="pp-bar pp-wide">
            {children}
            <SaveReport />
          </div>
        )}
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

function Table({ block }: { block: TableBlock }) {
  const { link, hasPython } = usePage();
  return (
    <div class="pp-wide" data-table={block.name} data-narrow={block.narrow}>
      <h3>{block.title}</h3>
      {block.how && <p class="pp-aside">{block.how}</p>}
      <div class="pp-scroller" tabIndex={0} role="group" aria-label={block.title}>
        <Rows heads={block.heads}>
          {block.rows.map(({ cells, colour, moment, address }, row) => (
            <tr key={row}>
              {cells.map(([words, aside], n) => (
                <td key={n} class={n === block.main ? "pp-subject" : undefined}>
                  {n === block.main && colour && <span class="pp-dot" style={{ background: colour }} />}
                  {n === block.main && moment && hasPython
                    ? (
                      <Button
                        name="record"
                        class="pp-link"
                        onClick={() => link.ask({ do: "moment", game_id: moment[0], seq: moment[1] })}
                      >
                        {words}
                      </Button>
                    )
                    : n === block.main && address && hasPython
                    ? <GoTo name="found" to={address} class="pp-link">{words}</GoTo>
                    : words}
                  {aside && <span class="pp-aside" data-mark={aside[0]}>{` ${aside}`}</span>}
                </td>
              ))}
            </tr>
          ))}
        </Rows>
      </div>
    </div>
  );
}
