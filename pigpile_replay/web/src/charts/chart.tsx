// One chart of a season, under its title and its sentence. A click on a mark leads to its moments.
import { useMemo } from "preact/hooks";
import type { Link } from "../link/link.ts";
import { download } from "../shell/browser.ts";
import { useLatest } from "../shell/hooks.ts";
import { usePage } from "../shell/page.ts";
import type { ChartBlock, Dashboard, DashboardView } from "../types.ts";
import { type Datum, datumAt } from "./marks.ts";
import { Plot, withRows } from "./plot.tsx";
import { useChartInMenu } from "./saving.ts";
import { draw, type Drawn, hideTooltip, type Spec } from "./vega.ts";

interface Shown {
  block: ChartBlock;
  /** Those that the view has apart from its blocks. */
  specs?: DashboardView["specs"];
  themes: Dashboard["themes"];
}

interface Props extends Shown {
  /** Is given the query of a season's mark. */
  openMoments: (moments: string) => void;
}

export function Chart({ block, specs, themes, openMoments }: Props) {
  const { link } = usePage();
  const spec = specOf({ block, specs, themes });
  const latest = useLatest({ openMoments });
  const save = (type: "png" | "svg") => saveChart(link, { block, specs, themes }, type);
  useChartInMenu(spec ? { name: block.name, title: block.title, save } : undefined);
  const watcher = useMemo(() => {
    const leadsOn = ({ moments }: Datum) => Boolean(moments);
    const watch = ({ view }: Drawn) =>
      view.addEventListener("click", (event, item) => {
        const datum = datumAt(view, event as MouseEvent, item, leadsOn);
        if (!datum) return;
        hideTooltip();
        latest.current.openMoments(datum.moments as string);
      });
    return { watch };
  }, []);
  return (
    <div class={block.wide ? "pp-chart pp-wide" : "pp-chart"} data-chart={block.name}>
      <h3>{block.title}</h3>
      {block.sentence && <p class="pp-sentence">{block.sentence}</p>}
      {spec && (
        <Plot
          spec={spec}
          datasets={block.datasets}
          themes={themes}
          fits
          watcher={watcher}
        />
      )}
      {block.small_print && <p class="pp-aside pp-small-print">{block.small_print}</p>}
    </div>
  );
}

export function specOf({ block, specs }: Shown) {
  return block.spec ?? specs?.[block.name];
}

/** With its words in the picture, which on screen are HTML. */
export async function saveChart(link: Link, shown: Shown, type: "png" | "svg") {
  const { block, themes } = shown;
  const spec = withRows({ ...specOf(shown), title: block.heading }, block.datasets);
  await savePicture(link, { spec, themes, name: block.name, type, isOurs: true });
}

interface Picture {
  spec: Spec;
  themes: Dashboard["themes"];
  name: string;
  type: "png" | "svg";
  isOurs?: boolean;
}

export async function savePicture(
  link: Link,
  { spec, themes, name, type, isOurs = false }: Picture,
) {
  const { view, finalize } = await draw(link, document.createElement("div"), spec, themes, { isOurs });
  const file = `${name}.${type}`;
  if (type === "svg") download(new Blob([await view.toSVG()], { type: "image/svg+xml" }), file);
  else (await view.toCanvas(2)).toBlob((blob) => download(blob!, file));
  finalize();
}
