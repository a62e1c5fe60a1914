// A dashboard's table, such as the standings.
import { Button, GoTo, Rows } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { useKeptScroll, useKeptSwitch } from "../shell/places.ts";
import type { TableBlock, TableRow } from "../types.ts";
import { IntervalCell } from "./interval.tsx";

/** A button that unfolds one row would take as much room as the row. */
const FEWEST_FOLDED = 2;

export function DashboardTable({ block }: { block: TableBlock }) {
  const { say } = usePage();
  const [showsAll, setShowsAll] = useKeptSwitch(`table ${block.name}`);
  const scroll = useKeptScroll(block.name, JSON.stringify(block.rows[0]));
  const shownAtFirst = block.folds_after ?? Infinity;
  const folds = block.rows.length >= shownAtFirst + FEWEST_FOLDED;
  const isFolded = (place: number) => folds && !showsAll && place >= shownAtFirst;
  return (
    <div class="pp-wide pp-block-table" data-table={block.name} data-narrow={block.narrow}>
      <h3>{block.title}</h3>
      <div
        class={block.folds_after ? "pp-sideways" : "pp-scroller"}
        tabIndex={0}
        role="group"
        aria-label={block.title}
        {...scroll}
      >
        <Rows heads={block.heads}>
          {block.rows.map((row, place) => (
            <tr key={place} class={isFolded(place) ? "pp-folded-row" : undefined}>
              {row.cells.map((_, column) => <Cell key={column} row={row} column={column} main={block.main} />)}
            </tr>
          ))}
        </Rows>
      </div>
      <div class="pp-table-foot">
        {folds && (
          <Button
            name={`unfold-${block.name}`}
            class="pp-link pp-screen-only"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? say("fewer_rows") : say("all_rows", { n: block.rows.length })}
          </Button>
        )}
        {block.how && (
          <p class="pp-aside">
            {block.how}
            {block.wide_how && <span class="pp-wide-how">{` ${block.wide_how}`}</span>}
          </p>
        )}
      </div>
    </div>
  );
}

function Cell({ row, column, main }: { row: TableRow; column: number; main: number }) {
  const [words, aside] = row.cells[column];
  const interval = row.intervals?.[column];
  if (interval) return <IntervalCell figure={words} inWords={aside} interval={interval} colour={row.colour} />;
  const isSubject = column === main;
  return (
    <td class={isSubject ? "pp-subject" : undefined}>
      {isSubject && row.colour && <span class="pp-dot" style={{ background: row.colour }} />}
      {isSubject ? <Subject row={row} words={words} /> : words}
      {aside && <span class="pp-aside" data-mark={aside[0]}>{` ${aside}`}</span>}
    </td>
  );
}

/** What a row is about. It leads to the row's moment or address, if it has one. */
function Subject({ row: { moment, address }, words }: { row: TableRow; words: string }) {
  const { link } = usePage();
  if (moment) {
    const [game_id, seq] = moment;
    return (
      <Button name="record" class="pp-link" onClick={() => link.ask({ do: "moment", game_id, seq })}>{words}</Button>
    );
  }
  if (address) return <GoTo name="found" to={address} class="pp-link">{words}</GoTo>;
  return <>{words}</>;
}
