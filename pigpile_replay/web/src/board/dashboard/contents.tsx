// What a game's dashboard shows.
import type { ComponentChildren } from "preact";
import { formatDate } from "../../language/words.ts";
import { BackButton } from "../../shell/controls.tsx";
import { OwnMenu } from "../../shell/menu.tsx";
import { usePage } from "../../shell/page.ts";
import type { GameDashboard } from "../../types.ts";
import { Chips } from "./chips.tsx";
import { useChoice } from "./choice.ts";
import { GameChart, type Visit } from "./game-chart.tsx";
import { Counts, Moment, Story } from "./in-words.tsx";

interface Props {
  charts: GameDashboard;
  /** The moment that the table shows, and the way to another. */
  seq?: number;
  visit?: Visit;
}

interface HeadingProps {
  name: string;
  /** Null while there are none. */
  charts: GameDashboard | null;
  visit?: Visit;
  children?: ComponentChildren;
}

export function DashboardHeading({ name, charts, visit, children }: HeadingProps) {
  const { link, say } = usePage();
  const scope = charts && [charts.club, formatDate(charts.date, link.lang)].filter(Boolean).join(" · ");
  return (
    <div class="pp-bar pp-result-bar">
      <BackButton />
      <div class="pp-result-words">
        <h2>
          <span class="pp-name-and-scope">
            <span class="pp-game-name">{charts?.title ?? name}</span>
            {scope && <span>{scope}</span>}
          </span>
          {charts?.simulated && <span class="pp-tag">{say("simulated")}</span>}
        </h2>
        {charts && <Moment name="result" seq={charts.result.seq} visit={visit}>{charts.result.text}</Moment>}
      </div>
      {children}
      <OwnMenu />
    </div>
  );
}

export function Contents({ charts, seq, visit }: Props) {
  const choice = useChoice(charts);
  return (
    <>
      <Chips charts={charts} choice={choice} />
      <div class="pp-grid">
        <Story lines={choice.part.story} visit={visit} />
        {charts.notes.map((note) => <p key={note} class="pp-notice pp-wide">{note}</p>)}
        {charts.blocks.map((block) => (
          <GameChart
            key={block.name}
            charts={charts}
            block={block}
            part={choice.part}
            choice={choice}
            seq={seq}
            visit={visit}
          />
        ))}
        <Counts charts={charts} choice={choice} visit={visit} />
      </div>
    </>
  );
}
