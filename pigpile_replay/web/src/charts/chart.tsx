// One Vega-Lite chart: sized to its place, themed, and linked to the table.
import { useEffect, useState } from "preact/hooks";
import { download } from "../shell/browser.ts";
import { Button } from "../shell/controls.tsx";
import { useDark, useLatest, useWidth } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { ChartBlock, Dashboard } from "../types.ts";
import { seqAt } from "./marks.ts";
import { draw, type Drawn, fitted, inTurn, loadVega, narrowed, type Spec } from "./vega.ts";

/** What is read of a specification here. */
interface Known {
  usermeta?: { name?: string; beside_table?: Spec };
  title?: { text?: string; subtitle?: string | string[] };
  width?: number | "container";
  height?: number;
}

interface Props {
  block: ChartBlock;
  themes: Dashboard["themes"];
  seq?: number;
  visit?: (seq: number) => void;
  /** `patch` changes the compiled chart, and `watch` is given each drawing of it. */
  watcher?: { patch: (vega: Spec) => Spec; watch: (drawn: Drawn) => void };
}

export function nameOf({ spec }: ChartBlock) {
  return (spec as Known).usermeta?.name;
}

export function Chart({ block, themes, seq = -1, visit, watcher }: Props) {
  // Beside a table, a chart along the turns shows only the round that the table is at.
  const spec = (visit && (block.spec as Known).usermeta?.beside_table) || block.spec;
  const { link, say } = usePage();
  const [area, width] = useWidth<HTMLDivElement>();
  const [drawn, setDrawn] = useState<Drawn>();
  const [failure, setFailure] = useState("");
  const dark = useDark();
  const latest = useLatest({ seq, visit });
  // Vega may have failed to load while the connection was down.
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    if (link.connection === "up" && !drawn && width > 0) setRetries(retries + 1);
  }, [link.connection]);
  const known: Known = spec;
  // Our own charts take the width they are given, and their titles wrap as HTML. Others stay as they are.
  const own = Boolean(known.usermeta?.name && known.width === 640 && known.title?.text);
  // Drawing afresh drops what is selected, so a chart of fixed size is left alone when its place changes.
  const followsWidth = own || known.width === "container";
  useEffect(() => {
    let wanted = width > 0;
    const sized = own ? fitted(spec, { width, followsTable: Boolean(visit) && block.wide }) : spec;
    const show = async () => {
      if (!wanted) return;
      const node = document.createElement("div");
      const result = await draw(link, node, width < 700 ? narrowed(sized, width) : sized, themes, watcher?.patch);
      await showMoment(result, latest.current.seq); // before it is seen, or the first round would flash
      if (!wanted) return result.finalize();
      area.current!.replaceChildren(node);
      result.view.addEventListener("click", (event, item) => {
        const { visit } = latest.current;
        if (!visit) return;
        const clicked = seqAt(result.view, event as MouseEvent, item);
        if (clicked !== undefined) visit(clicked);
      });
      watcher?.watch(result);
      setDrawn(result);
      setFailure("");
    };
    if (wanted) loadVega(link).then(() => inTurn(show)).catch((error) => setFailure(String(error)));
    return () => wanted = false;
  }, [spec, followsWidth ? width : width > 0, dark, retries]);
  useEffect(() => () => drawn?.finalize(), [drawn]);
  useEffect(() => {
    if (drawn) showMoment(drawn, seq);
  }, [drawn, seq]);

  /** With all its rounds, and with its title, which on screen is HTML. */
  async function save(type: string) {
    const { view, finalize } = await draw(link, document.createElement("div"), block.spec, themes);
    const name = `${known.usermeta?.name ?? "chart"}.${type}`;
    if (type === "svg") download(new Blob([await view.toSVG()], { type: "image/svg+xml" }), name);
    else (await view.toCanvas(2)).toBlob((blob) => download(blob!, name));
    finalize();
  }
  const title = own ? known.title!.text : "";
  return (
    <div class={block.wide ? "pp-chart pp-wide" : "pp-chart"} data-chart={known.usermeta?.name}>
      {title && <h3>{title}</h3>}
      {failure && <p class="pp-error">{say("chart_failed", { why: failure })}</p>}
      <div class="pp-plot-area" ref={area} style={{ minHeight: `${own ? (known.height ?? 0) + 50 : 0}px` }} />
      <div class="pp-chart-foot">
        {own && <p class="pp-aside">{[known.title!.subtitle ?? []].flat().join(" ")}</p>}
        {["png", "svg"].map((type) => {
          const label = say("save_chart", { title, type: type.toUpperCase() });
          return (
            <Button key={type} name={`save-${type}`} aria-label={label} title={label} onClick={() => save(type)}>
              {type.toUpperCase()}
            </Button>
          );
        })}
      </div>
    </div>
  );
}

function showMoment({ view, vgSpec }: Drawn, seq: number) {
  const follows = vgSpec.signals?.some(({ name }) => name === "moment");
  if (follows && view.signal("moment") !== seq) return view.signal("moment", seq).runAsync();
}
