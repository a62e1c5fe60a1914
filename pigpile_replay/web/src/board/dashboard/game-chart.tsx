// One chart of a game. charting/game/linking.py has the parameters that are set here.
import { useMemo } from "preact/hooks";
import { saveChart } from "../../charts/chart.tsx";
import { type Datum, datumAt } from "../../charts/marks.ts";
import { Plot } from "../../charts/plot.tsx";
import { useChartInMenu } from "../../charts/saving.ts";
import type { Drawn, Spec } from "../../charts/vega.ts";
import { useLatest } from "../../shell/hooks.ts";
import { usePage } from "../../shell/page.ts";
import type { ChartBlock, GameDashboard, GamePart } from "../../types.ts";
import type { Choice } from "./choice.ts";

/** The way to a moment. `from` is what was clicked. */
export type Visit = (seq: number, from: Element) => void;

interface Props {
  charts: GameDashboard;
  block: ChartBlock;
  part: GamePart;
  /** Without one, names and rounds cannot be clicked. */
  choice?: Choice;
  /** The moment that the table shows. */
  seq?: number;
  visit?: Visit;
}

export function GameChart(props: Props) {
  const { link, say } = usePage();
  const { charts, part, choice, seq = -1 } = props;
  const showsOneRound = props.block.wide && part.round > 0;
  const byTurn = showsOneRound ? charts.by_turn.find(({ name }) => name === props.block.name) : undefined;
  const block = byTurn ?? props.block;
  const sentence = showsOneRound ? part.sentences[block.name] : block.sentence;
  const chosen = { chosen_seat: choice?.seat ?? -1, chosen_round: part.round };
  function save(type: "png" | "svg") {
    const heading = showsOneRound ? part.headings[block.name] : block.heading;
    const asShown = { ...block, heading, spec: withValues(block.spec!, chosen) };
    return saveChart(link, { block: asShown, themes: charts.themes }, type);
  }
  useChartInMenu(block.spec && sentence ? { name: block.name, title: block.title, save } : undefined);
  const latest = useLatest(props);
  const watcher = useMemo(() => ({ watch: (drawn: Drawn) => listen(drawn, latest) }), []);
  const parameters = { ...chosen, moment: block.wide ? seq : -1 };
  return (
    <div class={block.wide ? "pp-chart pp-wide" : "pp-chart"} data-chart={block.name}>
      <div class="pp-chart-words">
        <h3>{block.title}</h3>
        <p class="pp-sentence">{sentence ?? say("no_moves_in_round", { n: part.round })}</p>
      </div>
      {block.spec && sentence && (
        <>
          <Plot
            key={Boolean(byTurn)}
            spec={block.spec}
            datasets={block.datasets}
            themes={charts.themes}
            fits
            parameters={parameters}
            watcher={watcher}
          />
          <p class="pp-aside pp-small-print">{block.small_print}</p>
        </>
      )}
    </div>
  );
}

function withValues(spec: Spec, values: Record<string, number>): Spec {
  const parameters = spec.params as { name: string; value: number }[];
  return { ...spec, params: parameters.map(({ name, value }) => ({ name, value: values[name] ?? value })) };
}

function listen({ view }: Drawn, latest: { current: Props }) {
  view.addEventListener("click", (event, item) => {
    const { charts, choice, visit } = latest.current;
    const seatInLegend = ({ value }: Datum) => charts.seats.findIndex(({ label }) => label === value);
    const counts = (datum: Datum, role?: string) => {
      if (role === "legend-label") return Boolean(choice) && seatInLegend(datum) >= 0;
      if (datum.chooses) return Boolean(choice);
      return Boolean(visit) && Number.isInteger(datum.seq);
    };
    const datum = datumAt(view, event as MouseEvent, item, counts);
    if (!datum) return;
    if (datum.chooses === "seat") choice!.toggleSeat(datum.seat as number);
    else if (datum.chooses === "round") choice!.toggleRound(datum.round as number);
    else if (Number.isInteger(datum.seq)) visit!(datum.seq as number, view.container()!.closest(".pp-chart")!);
    else choice!.toggleSeat(seatInLegend(datum));
  });
}
