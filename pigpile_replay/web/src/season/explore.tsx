// Explore: a chart of any measure by any dimension, beside the moments behind its bars.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useCharts } from "../charts/asking.ts";
import { Chart } from "../charts/chart.tsx";
import { Button, GoTo, Heading, Labelled, Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { usePlaceAfterBack } from "../shell/places.ts";
import type { ExploreView, Found, Insight, SeasonFilter } from "../types.ts";
import { Filters } from "./filters.tsx";
import { Notes } from "./notices.tsx";
import { DashboardTable } from "./table.tsx";

export function Explore({ view }: { view: ExploreView }) {
  const { link, say } = usePage();
  const areComing = useCharts({ wanted: !view.charts_current, folderChanges: view.folder_changes });
  const { insight, found, spec } = view;
  const node = usePlaceAfterBack<HTMLDivElement>();
  const list = useRef<HTMLElement>(null);
  // Someone who comes from a mark has come for its moments.
  const wantsList = useRef(Boolean(link.query.what) && !link.cameBack);
  useLayoutEffect(() => {
    if (!wantsList.current || !view.charts_current || !list.current) return;
    wantsList.current = false;
    const isUnderTheChart = list.current.offsetLeft === (list.current.previousElementSibling as HTMLElement).offsetLeft;
    if (isUnderTheChart) list.current.scrollIntoView({ block: "start" });
  });

  function openMark(moments: string) {
    const lifted = Object.fromEntries(found!.condition_names.map((name) => [name, undefined]));
    const [measure] = insight!.menus;
    wantsList.current = true;
    link.setQuery({ ...lifted, ...Object.fromEntries(new URLSearchParams(moments)), measure: measure.value }, "push");
  }

  return (
    <div ref={node} class="pp-season pp-explore">
      <Heading title={say("explore")} />
      <Filters filters={view.filters}>
        <Notes notes={view.notes} inBrief={view.notes_in_brief} />
      </Filters>
      {!(insight && found)
        ? areComing && <p class="pp-aside" role="status">{say("making_charts")}</p>
        : (
          <div class="pp-dashboard pp-grid" aria-busy={!view.charts_current}>
            <section>
              <Menus menus={insight.menus} />
              <Chart block={{ ...insight.chart, spec }} themes={insight.themes} openMoments={openMark} />
            </section>
            <section ref={list} aria-label={say("find_moments")}>
              <Moments found={found} insight={insight} />
            </section>
          </div>
        )}
    </div>
  );
}

function Moments({ found, insight }: { found: Found; insight: Insight }) {
  const { link, say } = usePage();
  const [measure] = insight.menus;
  return (
    <>
      {/* The measure goes by `what` until it is chosen, and the chart should stay while the list changes. */}
      <Menus menus={found.menus} along={{ what: { measure: measure.value } }} />
      <div class="pp-bar pp-conditions">
        {Object.entries(found.others).map(([name, words]) => (
          <Button
            key={name}
            name={`lift-${name}`}
            aria-label={say("lift_condition", { words })}
            onClick={() => link.setQuery({ [name]: undefined }, "push")}
          >
            {words} ✕
          </Button>
        ))}
        {found.add_declared && (
          <Button
            name="add-declared"
            onClick={() => link.setQuery({ with_declared: "1" }, "push")}
          >
            {found.add_declared}
          </Button>
        )}
      </div>
      {found.first && (
        <GoTo name="step-through" to={found.first} class="pp-button pp-primary">{say("step_through")}</GoTo>
      )}
      <DashboardTable block={found.table} />
    </>
  );
}

/** `along` has, by menu, what goes into the query with a choice from it. */
function Menus({ menus, along }: { menus: SeasonFilter[]; along?: Record<string, Record<string, string>> }) {
  const { link, text } = usePage();
  return (
    <div class="pp-menus">
      {menus.map(({ name, label, value, choices }) => {
        const offered = choices === "date" ? [] : choices.map(([one, words]) => [one, text(words)] as const);
        const asked = offered.find(([one]) => one === link.query[name]);
        return (
          <Labelled key={name} label={text(label)}>
            <Picker
              name={`choose-${name}`}
              label={text(label)}
              choices={offered}
              value={asked ? link.query[name] : value}
              set={(chosen) => link.setQuery({ ...along?.[name], [name]: chosen })}
            />
          </Labelled>
        );
      })}
    </div>
  );
}
