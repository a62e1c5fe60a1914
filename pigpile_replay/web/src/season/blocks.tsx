// A dashboard's tables and charts in reading order, with the headings of its sections between them.
import { Chart } from "../charts/chart.tsx";
import { parseAddress } from "../link/address.ts";
import { Button, Icon } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { useKeptSwitch } from "../shell/places.ts";
import type { ChartBlock, Dashboard, DashboardView, SectionBlock } from "../types.ts";
import { DashboardTable } from "./table.tsx";

type Block = Dashboard["blocks"][number];
type Specs = DashboardView["specs"];

/** Charts that follow one another share a grid. */
interface ChartRun {
  kind: "charts";
  name: string;
  isFolded: boolean;
  blocks: ChartBlock[];
}

export function Blocks({ charts, specs }: { charts: Dashboard; specs: Specs }) {
  const sections = charts.blocks.filter((block) => block.kind === "section");
  function drawn(part: ReturnType<typeof inRuns>[number]) {
    const key = `${part.kind} ${part.name}`;
    switch (part.kind) {
      case "section":
        return <SectionHeading key={key} section={part} sections={sections} />;
      case "remark":
        return <p key={key} class="pp-remark pp-wide" data-remark={part.name}>{part.text}</p>;
      case "table":
        return <DashboardTable key={key} block={part} />;
      case "charts":
        return <Charts key={key} run={part} specs={specs} charts={charts} />;
    }
  }
  return <>{inRuns(charts.blocks).map(drawn)}</>;
}

/** A run is named after its section, so that its charts stay drawn when a filter takes one of them away. */
function inRuns(blocks: Block[]) {
  const parts: (Exclude<Block, ChartBlock> | ChartRun)[] = [];
  let section = "";
  for (const block of blocks) {
    if (block.kind === "section") section = block.name;
    const last = parts.at(-1);
    if (block.kind !== "chart") parts.push(block);
    else if (last?.kind === "charts" && last.isFolded === block.folded) last.blocks.push(block);
    else {
      const name = block.folded ? `more-${section}` : section;
      parts.push({ kind: "charts", name, isFolded: block.folded, blocks: [block] });
    }
  }
  return parts;
}

function Charts({ run, specs, charts: { themes, onward } }: { run: ChartRun; specs: Specs; charts: Dashboard }) {
  const { link, say } = usePage();
  function openMoments(moments: string) {
    if (!onward) return;
    const [, explore] = onward;
    const { path, query } = parseAddress(explore);
    link.go({ path, query: { ...query, ...Object.fromEntries(new URLSearchParams(moments)) } });
  }
  // A report, which leads nowhere, shows everything, since it may be printed.
  const folds = run.isFolded && Boolean(onward);
  const [isOpen, setOpen] = useKeptSwitch(run.name);
  return (
    <>
      {folds && (
        <Button
          name={run.name}
          class="pp-more-charts pp-wide"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon icon={isOpen ? "up" : "down"} />
          {say("more_charts", { titles: run.blocks.map((block) => block.title).join(" · ") })}
        </Button>
      )}
      {(!folds || isOpen) && (
        <div
          class="pp-chart-run pp-wide"
          data-leads-on={Boolean(onward)}
          data-charts={run.blocks.filter((block) => !block.wide).length}
        >
          {run.blocks.map((block) => (
            <Chart key={block.name} block={block} specs={specs} themes={themes} openMoments={openMoments} />
          ))}
        </div>
      )}
    </>
  );
}

/** Each heading leads to the other sections too, so no bar has to stay on screen. */
function SectionHeading({ section, sections }: { section: SectionBlock; sections: SectionBlock[] }) {
  const { say } = usePage();
  function jump(event: MouseEvent, name: string) {
    const dashboard = (event.target as Element).closest(".pp-dashboard")!;
    const heading = dashboard.querySelector(`[data-section="${name}"]`)!;
    heading.scrollIntoView({ block: "start" });
    heading.querySelector("h2")!.focus({ preventScroll: true });
  }
  return (
    <div class="pp-section-heading pp-wide" data-section={section.name}>
      {sections.map(({ name, title }) =>
        name === section.name ? <h2 key={name} tabIndex={-1}>{title}</h2> : (
          <Button
            key={name}
            name={`jump-${name}`}
            class="pp-screen-only"
            title={say("jump_to_section", { title })}
            onClick={(event) => jump(event, name)}
          >
            {title}
          </Button>
        )
      )}
    </div>
  );
}
