// A folder's games: search, pages and the trash. Python does the reading.
import { useState } from "preact/hooks";
import { Done } from "../shell/banners.tsx";
import {
  BackButton,
  Button,
  EditLink,
  Field,
  GoTo,
  Heading,
  IconButton,
  OwnLanguagePicker,
  SpoilersSwitch,
} from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { WILD } from "../table/card.ts";
import { LooseCard } from "../table/table.tsx";
import type { CopyView, GameRow, GamesView, TrashView } from "../types.ts";
import { formatDate } from "../language/words.ts";
import { CopiesToPick } from "./copies.tsx";

export function Games({ view }: { view: GamesView }) {
  const { link, say } = usePage();
  const search = (text: string) => link.setQuery({ search: text || undefined, page: undefined });
  const { removed } = view;
  const front = !link.query.search && view.page === 1;
  const [kept, setKept] = useState<CopyView>();
  async function keep(copy: CopyView) {
    if (!link.outbox.busy && await link.input({ do: "keep_copy", file: copy.file })) setKept(copy);
  }
  const rows = (games: GameRow[]) => games.map((row) => <Row key={row.file} row={row} keep={keep} />);
  return (
    <div class="pp-games">
      {kept && (
        <Done
          text={say("copy_kept", { file: kept.file })}
          undo={() => (link.input({ do: "unpick_copy", game_id: kept.game_id }), setKept(undefined))}
        />
      )}
      {removed && (
        <Done
          text={say("removed", {
            game: [removed.players?.join(", "), removed.date && formatDate(removed.date, link.lang)].filter(Boolean)
              .join(" · "),
          })}
          undo={() => link.input({ do: "restore", file: removed.file })}
        />
      )}
      {front && view.newcomer && link.boot.navigation && <Welcome />}
      <div class="pp-bar pp-games-bar">
        <BackButton />
        <Field name="search" label={say("search")} value={link.query.search ?? ""} set={search} />
        <SpoilersSwitch />
        <GoTo name="upload" to="/import">{say("add_games")}</GoTo>
        <OwnLanguagePicker />
      </div>
      {front && view.unfinished.length > 0 && (
        <>
          <h3>{say("to_carry_on")}</h3>
          <ul class="pp-game-list">{rows(view.unfinished)}</ul>
          {view.total > 0 && <h3>{say("other_games")}</h3>}
        </>
      )}
      {view.total + view.unfinished.length === 0 && <p>{say("no_games")}</p>}
      <ul class="pp-game-list">{rows(view.rows)}</ul>
      <div class="pp-bar">
        {view.in_trash > 0 && (
          <GoTo name="trash" to="/trash" class="pp-link">{say("trash_n", { n: view.in_trash })}</GoTo>
        )}
        {view.total > view.page_size && <Pager view={view} />}
      </div>
    </div>
  );
}

function Welcome() {
  const { say } = usePage();
  return (
    <div class="pp-welcome">
      <div class="pp-fan" aria-hidden="true">
        {[4, 8, 11, WILD].map((face) => <LooseCard key={face} face={face} />)}
      </div>
      <div>
        <h2>{say("welcome")}</h2>
        <p>{say("welcome_how")}</p>
      </div>
      <div class="pp-bar">
        {["learn", "play", "record"].map((name, n) => (
          <GoTo key={name} name={`welcome-${name}`} to={`/${name}`} class={n ? "pp-button" : "pp-button pp-primary"}>
            {say(`welcome_${name}`)}
          </GoTo>
        ))}
      </div>
    </div>
  );
}

export function Trash({ view }: { view: TrashView }) {
  const { link, say } = usePage();
  return (
    <div class="pp-games">
      <Heading title={say("trash")} />
      <p class="pp-aside">{say(view.total ? "trash_how" : "trash_empty")}</p>
      <ul class="pp-game-list">
        {view.rows.map((row) => (
          <li key={row.file}>
            {row.error ? <p class="pp-error">⚠ {row.file}</p> : (
              <div class="pp-game">
                <About row={row} />
              </div>
            )}
            <Button
              name="restore"
              once
              onClick={() => link.outbox.busy || link.input({ do: "restore", file: row.file })}
            >
              {say("restore")}
            </Button>
          </li>
        ))}
      </ul>
      {view.total > view.rows.length && <p>{say("n_more", { n: view.total - view.rows.length })}</p>}
    </div>
  );
}

function About({ row }: { row: GameRow }) {
  const { link, say } = usePage();
  const { winners = [], players = [] } = row;
  const won = say("won_by", { names: winners.join(", "), n: row.most_pigs });
  const result = !winners.length ? say("in_round", { n: row.round || 1 }) : link.spoilers ? won : say("hidden");
  return (
    <>
      <strong>{players.join(", ")}</strong>
      <span class="pp-result">{result}</span>
      <span class="pp-aside">
        {[row.date && formatDate(row.date, link.lang), row.title].filter(Boolean).join(" · ")}
        {row.source && <span class="pp-tag">{say(row.is_fork ? "fork" : row.source)}</span>}
      </span>
    </>
  );
}

function Row({ row, keep }: { row: GameRow; keep: (copy: CopyView) => void }) {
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
        <About row={row} />
      </GoTo>
      {row.source === "recorded" && !row.carry_on && <EditLink name={`edit-${row.file}`} game={row.path!} />}
      {row.carry_on && (
        <GoTo name={`carry-on-${row.file}`} to={row.carry_on} class="pp-button pp-primary">{say("carry_on")}</GoTo>
      )}
      {row.source === "recorded" && <Unsent row={row} />}
      {others}
      {row.is_twin && (
        <div class="pp-copies pp-aside">
          {say("is_twin")} <GoTo name="check-twin" to="/season/club" class="pp-link">{say("check_now")}</GoTo>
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

function Pager({ view }: { view: GamesView }) {
  const { link, say } = usePage();
  const first = (view.page - 1) * view.page_size + 1;
  const last = first + view.rows.length - 1;
  // From the query, which is ahead of the view after a quick second tap.
  const page = Math.min(Number(link.query.page) || 1, Math.ceil(view.total / view.page_size));
  const turn = (by: number) => link.setQuery({ page: page + by > 1 ? page + by : undefined });
  return (
    <div class="pp-group pp-far">
      <span class="pp-aside">{say("page", { first, last, n: view.total })}</span>
      <IconButton
        name="page-back"
        icon="back"
        label={say("page_back")}
        disabled={page === 1}
        onClick={() => turn(-1)}
      />
      <IconButton
        name="page-on"
        icon="forward"
        label={say("page_on")}
        disabled={page * view.page_size >= view.total}
        onClick={() => turn(1)}
      />
    </div>
  );
}
