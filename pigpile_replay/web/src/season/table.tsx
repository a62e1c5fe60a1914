// A dashboard's table, such as the standings.
import { Button, GoTo, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { TableBlock } from "../types.ts";

export function DashboardTable({ block }: { block: TableBlock }) {
  return (
    <div class="pp-wide" data-table={block.name} data-narrow={block.narrow}>
      <h3>{block.title}</h3>
      {block.how && <p class="pp-aside">{block.how}</p>}
      <div class="pp-scroller" tabIndex={0} role="group" aria-label={block.title}>
        <Rows heads={block.heads}>
          {block.rows.map((row, place) => (
            <tr key={place}>
              {row.cells.map(([words, aside], n) => {
                const isSubject = n === block.main;
                return (
                  <td key={n} class={isSubject ? "pp-subject" : undefined}>
                    {isSubject && row.colour && <span class="pp-dot" style={{ background: row.colour }} />}
                    {isSubject ? <Subject row={row} words={words} /> : words}
                    {aside && <span class="pp-aside" data-mark={aside[0]}>{` ${aside}`}</span>}
                  </td>
                );
              })}
            </tr>
          ))}
        </Rows>
      </div>
    </div>
  );
}

/** What a row is about. It leads to the row's moment or address, but not in a saved page. */
function Subject({ row: { moment, address }, words }: { row: TableBlock["rows"][number]; words: string }) {
  const { link, hasPython } = usePage();
  if (hasPython && moment) {
    const [game_id, seq] = moment;
    return (
      <Button name="record" class="pp-link" onClick={() => link.ask({ do: "moment", game_id, seq })}>{words}</Button>
    );
  }
  if (hasPython && address) return <GoTo name="found" to={address} class="pp-link">{words}</GoTo>;
  return <>{words}</>;
}
