// A folder's games, with search and pages. Python does the reading.
import { useState } from "preact/hooks";
import { formatDate } from "../language/words.ts";
import { Done } from "../shell/banners.tsx";
import { BackButton, Field, GoTo, IconButton, SpoilersSwitch } from "../shell/controls.tsx";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import { Hero } from "../shell/tiles.tsx";
import { SPECIAL_CARDS } from "../table/card.ts";
import type { CopyView, GameRow, GamesView } from "../types.ts";
import { ListedGame } from "./listed-game.tsx";

export function Games({ view }: { view: GamesView }) {
  const { link, say } = usePage();
  const search = (text: string) => link.setQuery({ search: text || undefined, page: undefined });
  const front = !link.query.search && view.page === 1;
  const welcomes = front && view.newcomer && link.boot.navigation;
  const hasOtherMain = welcomes || [...view.unfinished, ...view.rows].some((row) => row.carry_on);
  const [kept, setKept] = useState<CopyView>();
  async function keep(copy: CopyView) {
    const applied = await link.inputOnce({ do: "keep_copy", file: copy.file });
    if (applied) setKept(copy);
  }
  function unpick({ game_id }: CopyView) {
    link.input({ do: "unpick_copy", game_id });
    setKept(undefined);
  }
  const rows = (games: GameRow[]) => games.map((row) => <ListedGame key={row.file} row={row} keep={keep} />);
  return (
    <div class="pp-games">
      {kept && <Done text={say("copy_kept", { file: kept.file })} undo={() => unpick(kept)} />}
      {view.removed && <Removed row={view.removed} />}
      {welcomes && <Welcome />}
      <div class="pp-bar pp-games-bar">
        <BackButton />
        <Field name="search" label={say("search")} value={link.query.search ?? ""} set={search} />
        <SpoilersSwitch />
        <GoTo name="upload" class={hasOtherMain ? "pp-button pp-quiet" : "pp-button pp-primary"} to="/import">
          {say("add_games")}
        </GoTo>
        <OwnMenu />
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

function Removed({ row }: { row: GameRow }) {
  const { link, say } = usePage();
  const date = row.date && formatDate(row.date, link.lang);
  const game = [row.players?.join(", "), date].filter(Boolean).join(" · ");
  return <Done text={say("removed", { game })} undo={() => link.input({ do: "restore", file: row.file })} />;
}

function Welcome() {
  const { say } = usePage();
  const actions = ["learn", "play", "record"].map((name, n) => (
    <GoTo key={name} name={`welcome-${name}`} to={`/${name}`} class={n ? "pp-button" : "pp-button pp-primary"}>
      {say(`welcome_${name}`)}
    </GoTo>
  ));
  return (
    <Hero faces={SPECIAL_CARDS} actions={actions}>
      <h2>{say("welcome")}</h2>
      <p>{say("welcome_how")}</p>
    </Hero>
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
