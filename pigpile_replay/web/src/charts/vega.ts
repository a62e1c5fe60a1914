// Drawing with Vega, which is loaded once a page, however many widgets and charts there are.
import type { logger, Warn } from "vega";
import type { default as embed, EmbedOptions } from "vega-embed";
import type { Link } from "../link/link.ts";
import { isDark } from "../shell/browser.ts";
import type { Dashboard } from "../types.ts";

export type Drawn = Awaited<ReturnType<typeof embed>>;
export type Spec = Record<string, unknown>;
type Vega = { embed: typeof embed; logger: typeof logger; Warn: typeof Warn };
/**
 * Neither is a fault in a chart of ours. Vega-Lite gives the first for any height in steps, though only the width is
 * fitted. Vega gives the second for a table with no rows, which a drawing that serves for any rows must allow.
 */
const EXPECTED_WARNINGS = ['Dropping "fit-y"', "Infinite extent for field"];
const shared = globalThis as { pigpileVegaModule?: Promise<Vega> };
const urls = new WeakMap<Link, Promise<string>>();
let queue: Promise<unknown> = Promise.resolve();

/** Only a script that has arrived is shared, so no widget waits for another's kernel. */
export async function loadVega(link: Link): Promise<Vega> {
  if (shared.pigpileVegaModule) return shared.pigpileVegaModule;
  if (!urls.has(link)) urls.set(link, link.host.vegaUrl(link));
  try {
    const url = await urls.get(link)!;
    shared.pigpileVegaModule ??= import(url);
    return await shared.pigpileVegaModule;
  } catch (error) {
    urls.delete(link);
    shared.pigpileVegaModule = undefined;
    throw error;
  }
}

export async function draw(
  link: Link,
  node: HTMLElement,
  spec: Spec,
  themes: Dashboard["themes"],
  { patch, isOurs }: { patch?: (vega: Spec) => Spec; isOurs: boolean },
) {
  const theme = isDark() ? "dark" : "light";
  const vega = await loadVega(link);
  return vega.embed(node, spec, {
    logger: isOurs ? quieterLogger(vega) : undefined,
    config: themes[theme],
    actions: false,
    patch: patch as EmbedOptions["patch"],
    renderer: "svg",
    tooltip: { theme },
  });
}

/** Vega hides it only when the mouse leaves the mark, which it never does if something covers the chart. */
export function hideTooltip() {
  document.getElementById("vg-tooltip-element")?.classList.remove("visible");
}

function quieterLogger(vega: Vega) {
  const logger = vega.logger(vega.Warn);
  const warn = logger.warn.bind(logger);
  logger.warn = (...parts) => {
    const isExpected = EXPECTED_WARNINGS.some((words) => String(parts[0]).startsWith(words));
    return isExpected ? logger : warn(...parts);
  };
  return logger;
}

/** One chart at a time, with a pause before each, so that the page stays quick. */
export function inTurn(work: () => Promise<unknown>) {
  const turn = queue.then(() => new Promise((resolve) => setTimeout(resolve, 20))).then(work);
  queue = turn.catch(() => {});
  return turn;
}

/** As wide as its place, axes and legend included. */
export function fitted(spec: Spec, width: number): Spec {
  return { ...spec, title: undefined, width, autosize: { type: "fit-x", contains: "padding" } };
}

/** Legends in few columns, where one row would run off the edge, and long names cut short to leave room to draw. */
export function narrowed(spec: Spec, width: number): Spec {
  const columns = Math.max(2, Math.floor((width - 60) / 90));
  return JSON.parse(JSON.stringify(spec), (_, value) => {
    if (value?.field !== "player") return value;
    const { axis, legend } = value;
    if (axis?.labelLimit) axis.labelLimit = Math.min(axis.labelLimit, width / 4);
    if (legend?.orient === "bottom") Object.assign(legend, { columns, labelLimit: (width - 60) / columns - 28 });
    return value;
  });
}
