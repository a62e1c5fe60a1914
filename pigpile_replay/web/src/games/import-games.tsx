// The games of a file that is being imported, each with what is to become of it. The address holds the decisions.
import { Picker } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import type { Preview, ReadGame } from "../types.ts";
import { formatDate } from "../language/words.ts";

const MANY = 3; // from this many differing games on, they can be decided all at once

export function GamesInQuestion({ preview }: { preview: Preview }) {
  const { link, say } = usePage();
  const games = preview.games.filter((game) => game.in_question);
  if (!games.length) return null;
  const decideAll = (differing: string) =>
    link.setQuery({
      differing: differing || undefined,
      ...Object.fromEntries(games.map(({ key }) => [key, undefined])),
    });
  return (
    <>
      {games.length >= MANY && (
        <Picker
          name="differing"
          label={say("decide_all")}
          choices={[
            ["", say("decide_all")],
            ...["replace", "keep", "add"].map((one) => [one, say(`decide_differs_${one}`)] as const),
          ]}
          value={link.query.differing ?? ""}
          set={decideAll}
        />
      )}
      <GameList games={games} open />
    </>
  );
}

export function OtherGames({ preview }: { preview: Preview }) {
  const { say } = usePage();
  const games = preview.games.filter((game) => preview.written || !game.in_question);
  if (!games.length) return null;
  return (
    <section>
      <h3>{say("games_read")}</h3>
      <GameList games={games} open={!preview.written} />
      {preview.total > preview.games.length && <p>{say("n_more", { n: preview.total - preview.games.length })}</p>}
    </section>
  );
}

function GameList({ games, open }: { games: ReadGame[]; open: boolean }) {
  const { link, say, text } = usePage();
  function aboutOf({ date, title, length }: ReadGame) {
    return [date && formatDate(date, link.lang), title, text(length)].filter(Boolean).join(" · ");
  }
  return (
    <ul class="pp-game-list pp-read-games">
      {games.map((game) => (
        <li key={game.key} data-status={game.status}>
          <div class="pp-game">
            <span>{game.pigs.map((pair) => pair.join("\u00a0")).join(", ")}</span>
            <span class="pp-result">{say(`status_${game.status}`)}</span>
            <span class="pp-aside">
              {aboutOf(game)}
            </span>
            {game.remarks.map((one, n) => <b key={n} class="pp-whole-row">{text(one)}</b>)}
          </div>
          {game.choices.length > 1 && <Decide game={game} open={open} />}
        </li>
      ))}
    </ul>
  );
}

function Decide({ game, open }: { game: ReadGame; open: boolean }) {
  const { link, say } = usePage();
  const words = (decision: string) => say(`decide_${game.status}_${decision}`);
  if (!open) return <span class="pp-aside">{say(`decided_${game.decision}`)}</span>;
  const choices = game.choices.map((one) => [one as string, words(one)] as const);
  // From the query, which is ahead of the view just after a choice.
  const chosen = game.choices.find((one) => one === link.query[game.key]) ?? game.decision ?? "";
  return (
    <Picker
      name={game.key}
      label={say("decide_game")}
      choices={chosen ? choices : [["", say("decide_game")], ...choices]}
      value={chosen}
      set={(decision) => link.setQuery({ [game.key]: decision || undefined })}
    />
  );
}
