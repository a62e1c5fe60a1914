// One game in a list.
import { formatDate } from "../language/words.ts";
import { EditLink, GoTo } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { CopyView, GameRow } from "../types.ts";
import { CopiesToPick } from "./copies.tsx";

export function AboutGame({ row }: { row: GameRow }) {
  const { link, say } = usePage();
  const { winners = [], players = [] } = row;
  function result() {
    if (!winners.length) return say("in_round", { n: row.round || 1 });
    if (!link.spoilers) return say("hidden");
    return say("won_by", { names: winners.join(", "), n: row.most_pigs });
  }
  return (
    <>
      <strong>{players.join(", ")}</strong>
      <span class="pp-result">{result()}</span>
      <span class="pp-aside">
        {[row.date && formatDate(row.date, link.lang), row.title].filter(Boolean).join(" · ")}
        {row.source && <span class="pp-tag">{say(row.is_fork ? "fork" : row.source)}</span>}
      </span>
    </>
  );
}

export function ListedGame({ row, keep }: { row: GameRow; keep: (copy: CopyView) => void }) {
  const { say, text } = usePage();
  const toPick = row.to_pick && <CopiesToPick copies={row.to_pick} keep={keep} />;
  const others = row.other_files && (
    <div class="pp-copies pp-aside">
      {say("other_files")}
      {row.other_files.map(([file, path]) => (
        <GoTo key={file} name={`open-${file}`} to={path} class="pp-link">{file}</GoTo>
      ))}
    </div>
  );
  if (row.error) {
    return (
      <li>
        <p class="pp-error">⚠ {text(row.error)}</p>
        {others}
        {toPick}
      </li>
    );
  }
  return (
    <li>
      <GoTo name={`open-${row.file}`} to={row.path!} class="pp-game">
        <AboutGame row={row} />
      </GoTo>
      {row.source === "recorded" && !row.carry_on && <EditLink name={`edit-${row.file}`} game={row.path!} />}
      {row.carry_on && (
        <GoTo name={`carry-on-${row.file}`} to={row.carry_on} class="pp-button pp-primary">{say("carry_on")}</GoTo>
      )}
      {row.source === "recorded" && <Unsent row={row} />}
      {others}
      {(row.is_twin || row.came_back) && (
        <div class="pp-copies pp-aside">
          {say(row.came_back ? "came_back" : "is_twin")}
          <GoTo name="check-twin" to="/season/club" class="pp-link">{say("check_now")}</GoTo>
        </div>
      )}
      {toPick && <div class="pp-copies pp-aside">{say("copies_differ")}</div>}
      {toPick}
    </li>
  );
}

/** Entries go out only from their recorder. Without this, a game that was finished offline would just look unfinished. */
function Unsent({ row }: { row: GameRow }) {
  const { link, say } = usePage();
  const recorder = row.path!.replace(/^\/games/, "/record");
  const n = link.keptInputs.filter(({ path }) => path === recorder).length;
  if (!n) return null;
  return (
    <div class="pp-copies pp-aside" role="status">
      {say("unsent", { n })} <GoTo name="send-entries" to={recorder} class="pp-link">{say("to_recorder")}</GoTo>
    </div>
  );
}
