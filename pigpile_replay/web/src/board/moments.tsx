// Stepping through a list of moments, each of which may be in another game.
import { changed } from "../link/address.ts";
import type { Link } from "../link/link.ts";
import { Button, GoTo, IconButton } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { PanelProps } from "./cursor.ts";

const PATH = /^(\/season\/moments\/[^/]+\/)(\d+)$/;

/** A seat's number means somebody else in the next game, so it goes there as the player's name. */
export function eyesInOtherGames(link: Link) {
  const { eyes } = (link.opening ?? link).query;
  if (!/^\d+$/.test(eyes ?? "")) return eyes;
  const name = link.view?.screen === "game" ? link.view.scenes.players[Number(eyes)] : undefined;
  return name === undefined ? "onlooker" : `player:${name}`;
}

/** By the address that was asked for last, so that two quick taps go two rows on. */
export function stepMoment(link: Link, to: (row: number) => number, rows = Infinity) {
  const { path, query } = link.opening ?? link;
  const [, list] = PATH.exec(path) ?? [];
  const row = rowOf(link);
  const wanted = Math.min(rows, Math.max(1, to(row)));
  if (!Number.isInteger(wanted) || wanted === row) return;
  const next = list ? { path: `${list}${wanted}`, query: {} } : link.host.momentAt?.(wanted);
  const along = { panel: query.panel, eyes: eyesInOtherGames(link) };
  if (next) link.go({ path: next.path, query: changed(next.query, along) }, "replace");
}

/** In a site the path is the game's, and the query has the row. */
function rowOf(link: Link) {
  const { path, query } = link.opening ?? link;
  return Number(PATH.exec(path)?.[2] ?? query.row);
}

/** Without `rows`, for a row that could not be opened. */
export function MomentArrows({ rows }: { rows?: number }) {
  const { link, say } = usePage();
  const row = rowOf(link);
  if (!row) return null;
  const arrow = (way: number, name: string, label: string) => (
    <IconButton
      name={name}
      class={way > 0 ? "pp-primary" : undefined}
      icon={way < 0 ? "back" : "forward"}
      label={label}
      disabled={row + way < 1 || row + way > (rows ?? Infinity)}
      onClick={() => stepMoment(link, (from) => from + way, rows)}
    />
  );
  return (
    <div class="pp-moment-arrows">
      {arrow(-1, "moment-before", say("moment_before"))}
      {rows && (
        <label>
          <input
            key={row}
            type="number"
            data-name="moment-number"
            aria-label={say("moment_number")}
            min={1}
            max={rows}
            defaultValue={row}
            onChange={({ currentTarget: field }) => {
              const typed = Math.round(field.valueAsNumber);
              field.value = String(row);
              stepMoment(link, () => typed, rows);
            }}
          />
          {say("moments_in_all", { n: rows })}
        </label>
      )}
      {arrow(1, "moment-after", say("moment_after"))}
    </div>
  );
}

export function MomentsPanel({ cursor }: PanelProps) {
  const { say, text } = usePage();
  const { moment, opening_seq: seq } = cursor.view;
  const { back } = moment!;
  const away = cursor.index !== cursor.model.indexOf(seq);
  return (
    <>
      {back && <GoTo name="moments-back" class="pp-link" to={back[1]}>‹ {text(back[0])}</GoTo>}
      <MomentArrows rows={moment!.rows} />
      {moment!.columns
        ? (
          <dl class="pp-columns">
            {moment!.columns.map(([name, value], n) => (
              <div key={n}>
                <dt>{text(name)}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )
        : <p class="pp-aside">{say("moment_withheld")}</p>}
      {moment!.reason && <p>{moment!.reason}</p>}
      {away && <Button name="moment-again" onClick={() => cursor.visitSeq(seq)}>{say("moment_again")}</Button>}
    </>
  );
}
