// The parts of a game's dashboard that are no chart: the story, and the table of small counts.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton, Rows } from "../../shell/controls.tsx";
import { usePage } from "../../shell/page.ts";
import type { GameDashboard, StoryLine } from "../../types.ts";
import type { Choice } from "./choice.ts";
import type { Visit } from "./game-chart.tsx";

interface MomentProps {
  name: string;
  seq: number | null;
  visit?: Visit;
  children: ComponentChildren;
}

/** Words that lead to their moment, where there is a board. */
export function Moment({ name, seq, visit, children }: MomentProps) {
  if (!visit || seq === null) return <span class="pp-moment-words" data-name={name}>{children}</span>;
  return (
    <Button name={name} class="pp-moment-words" onClick={(event) => visit(seq, event.currentTarget)}>{children}</Button>
  );
}

export function Story({ lines, visit }: { lines: StoryLine[]; visit?: Visit }) {
  const { say } = usePage();
  const [isWhole, setWhole] = useState(false);
  const brief = lines.filter((line) => line.in_brief);
  const shown = isWhole ? lines : brief;
  if (!lines.length) return null;
  return (
    <div class="pp-brief pp-wide">
      <ol>
        {shown.map(({ topic, text, seq }) => (
          <li key={text}>
            <Moment name="story" seq={seq} visit={visit}>
              <strong>{topic}</strong> {text}
            </Moment>
          </li>
        ))}
      </ol>
      {brief.length < lines.length && (
        <IconButton
          name="whole-story"
          icon={isWhole ? "up" : "down"}
          label={say("whole_story")}
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        />
      )}
    </div>
  );
}

export function Counts({ charts, choice, visit }: { charts: GameDashboard; choice: Choice; visit?: Visit }) {
  const { say } = usePage();
  const { counts, round } = choice.part;
  if (!counts.length) return null;
  return (
    <div class="pp-counts" data-table="counts">
      <h3>{round ? `${charts.counts_title} · ${say("round", { n: round })}` : charts.counts_title}</h3>
      <Rows heads={["", ...charts.count_heads]}>
        {charts.seats.map(({ name, colour }, seat) => (
          <tr key={seat} aria-current={seat === choice.seat || undefined}>
            <td>
              <Button name="count-player" title={name} onClick={() => choice.toggleSeat(seat)}>
                <span class="pp-dot" style={{ background: colour }} />
                {name}
              </Button>
            </td>
            {counts[seat].map(([n, seq], column) => (
              <td key={column}>
                <Moment name="count" seq={seq} visit={visit}>{n}</Moment>
              </td>
            ))}
          </tr>
        ))}
      </Rows>
    </div>
  );
}
