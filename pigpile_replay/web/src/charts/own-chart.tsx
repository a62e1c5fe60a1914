// A chart of the user's own. Python hears what is selected, and a click opens its moment on a board below.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { eyesInOtherGames } from "../board/moments.tsx";
import { changed } from "../link/address.ts";
import type { Link } from "../link/link.ts";
import { useWidth } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { OwnChart as Given } from "../types.ts";
import { savePicture } from "./chart.tsx";
import { datumAt } from "./marks.ts";
import { Plot } from "./plot.tsx";
import { useChartInMenu } from "./saving.ts";
import { rowsOf, selectedRows, storesOf, watchable } from "./selection.ts";
import type { Drawn, Spec } from "./vega.ts";

const TO_CHART = { path: "/chart" };
const DRAG = 5; // pixels; a brush ends in a click too
const AXES = 100; // pixels that a chart takes beyond the width of its plot

export function OwnChart({ chart: { spec, selections, themes } }: { chart: Given }) {
  const { link, say } = usePage();
  const name = "chart";
  useChartInMenu({ name, title: say("own_chart"), save: (type) => savePicture(link, { spec, themes, name, type }) });
  const node = useRef<HTMLDivElement>(null);
  const clicked = useRef(false);
  const watcher = useMemo(() => {
    const stores = storesOf(selections);
    return {
      patch: (vega: Spec) => watchable(vega, stores),
      watch: (drawn: Drawn) => watch(link, drawn, stores, () => clicked.current = true),
    };
  }, []);
  useEffect(() => {
    if (!clicked.current || link.opening) return;
    clicked.current = false;
    node.current!.parentElement!.querySelector(".pp-board")?.scrollIntoView({ block: "nearest" });
  }, [link.path]);
  const [place, width] = useWidth<HTMLDivElement>();
  const shrinks = width > 0 && mustShrink(spec, width);
  return (
    <div ref={node} class="pp-own-chart">
      <div ref={place} class="pp-chart pp-wide">
        {shrinks && <Title spec={spec} />}
        <Plot spec={spec} themes={themes} fits={shrinks} watcher={watcher} />
      </div>
    </div>
  );
}

/** Anybody else's chart scrolls instead, since its labels and legend could leave its plot no room. */
function mustShrink({ width, usermeta }: Spec, room: number) {
  return Boolean((usermeta as Spec | undefined)?.can_shrink) && typeof width === "number" && room < width + AXES;
}

/** As HTML, since Vega does not wrap a line. */
function Title({ spec: { title } }: { spec: Spec }) {
  const { text = title, subtitle } = (title ?? {}) as Spec;
  const joined = (lines: unknown) => [lines].flat().filter((line) => typeof line === "string").join(" ");
  return (
    <>
      {joined(text) && <h3>{joined(text)}</h3>}
      {joined(subtitle) && <p class="pp-sentence">{joined(subtitle)}</p>}
    </>
  );
}

function watch(link: Link, { view, vgSpec }: Drawn, all: string[], opening: () => void) {
  const stores = all.filter((store) => vgSpec.data?.some(({ name }) => name === store));
  const isInForce = () => stores.some((store) => view.data(store).length > 0);
  let marked: number[] = [];
  let pressedAt = { x: 0, y: 0 };
  let telling: ReturnType<typeof setTimeout> | undefined;
  const tell = () => {
    clearTimeout(telling);
    telling = setTimeout(() => {
      const rows = isInForce() ? selectedRows(vgSpec.data ?? [], (table) => view.data(table)) : marked;
      link.ask({ do: "select", rows }, TO_CHART);
    }, 80);
  };
  for (const store of stores) view.addDataListener(store, tell);
  if (isInForce()) tell();
  view.container()!.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => pressedAt = { x, y }, {
    capture: true,
  });
  view.addEventListener("click", async (happened, item) => {
    const event = happened as MouseEvent;
    const wasDragged = Math.hypot(event.clientX - pressedAt.x, event.clientY - pressedAt.y) > DRAG;
    if (wasDragged) {
      marked = [];
      return;
    }
    marked = rowsOf(datumAt(view, event, item, (datum) => rowsOf(datum).length > 0) ?? {});
    tell();
    if (!marked.length) return;
    const path = await link.ask({ do: "open_mark", rows: marked }, TO_CHART);
    if (!path) return;
    opening();
    const query = changed({ panel: "moments" }, { eyes: eyesInOtherGames(link) || undefined });
    link.go({ path, query }, link.path === TO_CHART.path ? "push" : "replace");
  });
}
