// A Vega-Lite drawing: sized to its place and themed. New rows and parameters go into the drawing that is there.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useDark, useLatest, useWidth } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { ChartBlock, Dashboard } from "../types.ts";
import { draw, type Drawn, fitted, inTurn, loadVega, narrowed, type Spec } from "./vega.ts";

const NARROW = 700; // pixels

type Datasets = ChartBlock["datasets"];
export type Parameters = Record<string, unknown>;

export interface Watcher {
  /** Changes the compiled chart. */
  patch?: (vega: Spec) => Spec;
  /** Is given each drawing. */
  watch: (drawn: Drawn) => void;
}

interface Props {
  spec: Spec;
  datasets?: Datasets;
  themes: Dashboard["themes"];
  /** Whether it is made as wide as its place. */
  fits?: boolean;
  /** Values for those of the chart's parameters that it has. */
  parameters?: Parameters;
  watcher?: Watcher;
}

export function Plot({ spec, datasets, themes, fits, parameters = {}, watcher }: Props) {
  const { link, say } = usePage();
  const [area, width] = useWidth<HTMLDivElement>();
  const [drawn, setDrawn] = useState<Drawn>();
  const [hasFailed, setFailed] = useState(false);
  const fail = (error: unknown) => {
    console.error(error); // Vega's words are for whoever wrote the chart
    setFailed(true);
  };
  const dark = useDark();
  const latest = useLatest({ datasets, parameters, watcher });
  const drawnDatasets = useRef(datasets);
  // Vega may have failed to load while the connection was down.
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    if (link.connection === "up" && !drawn && width > 0) setRetries(retries + 1);
  }, [link.connection]);
  const design = useMemo(() => JSON.stringify(spec), [spec]);
  const hasPlace = width > 0;
  // Drawing afresh drops what is selected, so a chart of fixed size is left alone when its place changes.
  const followsWidth = fits || spec.width === "container";
  const room = followsWidth ? width : hasPlace;
  useEffect(() => {
    let wanted = hasPlace;
    const show = async () => {
      if (!wanted) return;
      const { datasets, watcher } = latest.current;
      const sized = fits ? fitted(spec, width) : spec;
      const shown = width < NARROW ? narrowed(sized, width) : sized;
      const node = document.createElement("div");
      const options = { patch: watcher?.patch, isOurs: Boolean(datasets) };
      const result = await draw(link, node, withRows(shown, datasets), themes, options);
      await setParameters(result, latest.current.parameters); // before it is seen, or it would flash without them
      if (!wanted) return result.finalize();
      area.current!.replaceChildren(node);
      watcher?.watch(result);
      drawnDatasets.current = datasets;
      setDrawn(result);
      setFailed(false);
    };
    if (wanted) loadVega(link).then(() => inTurn(show)).catch(fail);
    return () => wanted = false;
  }, [design, room, dark, retries]);
  const drawnDesign = useMemo(() => design, [drawn]);
  useEffect(() => {
    const hasNewRows = datasets && datasets !== drawnDatasets.current;
    if (!drawn || !hasNewRows || design !== drawnDesign) return;
    drawnDatasets.current = datasets;
    setRows(drawn, datasets).catch(fail);
  }, [drawn, datasets]);
  useEffect(() => {
    if (drawn) setParameters(drawn, parameters);
  }, [drawn, JSON.stringify(parameters)]);
  useEffect(() => () => drawn?.finalize(), [drawn]);
  const height = typeof spec.height === "number" ? spec.height : 100;
  const keptRoom = fits && !drawn ? height + 50 : 0;
  return (
    <>
      {hasFailed && <p class="pp-error">{say("chart_failed_in_app")}</p>}
      <div class="pp-plot-area" ref={area} style={{ minHeight: `${keptRoom}px` }} />
    </>
  );
}

/** Vega writes into the rows that it is given, so it gets copies. */
export function withRows(spec: Spec, datasets?: Datasets): Spec {
  return datasets ? { ...spec, datasets: structuredClone(datasets) } : spec;
}

async function setRows({ view, vgSpec }: Drawn, datasets: Datasets) {
  for (const [name, rows] of Object.entries(datasets)) {
    const isUsed = vgSpec.data?.some((data) => data.name === name);
    if (isUsed) view.data(name, structuredClone(rows));
  }
  await view.resize().runAsync();
}

async function setParameters({ view, vgSpec }: Drawn, parameters: Parameters) {
  const own = Object.keys(parameters).filter((name) => vgSpec.signals?.some((signal) => signal.name === name));
  const changed = own.filter((name) => view.signal(name) !== parameters[name]);
  for (const name of changed) view.signal(name, parameters[name]);
  if (changed.length) await view.runAsync();
}
