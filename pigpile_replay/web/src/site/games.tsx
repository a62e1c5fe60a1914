// A site's list of games.
import { AboutGame } from "../games/listed-game.tsx";
import { formatDate } from "../language/words.ts";
import type { Kind } from "../saved/kind.ts";
import { Field, GoTo, SpoilersSwitch } from "../shell/controls.tsx";
import { usePage } from "../shell/page.ts";
import { usePlaceAfterBack } from "../shell/places.ts";
import type { GameRow, SiteGamesView } from "../types.ts";

export const siteGames: Kind = (page) => ({ Screen: Games, view: () => page.view });

function Games({ view }: { view: SiteGamesView }) {
  const { link, say, text } = usePage();
  const node = usePlaceAfterBack<HTMLDivElement>();
  const search = link.query.search ?? "";
  const wanted = folded(search).split(/[\s,]+/);
  function matches({ players = [], title, date }: GameRow) {
    const about = folded([...players, title, date, date && formatDate(date, link.lang)].join(" "));
    return wanted.every((word) => about.includes(word));
  }
  const rows = view.games.map(({ row, name }) => name ? { ...row, title: text(name) } : row).filter(matches);
  return (
    <div ref={node} class="pp-site-list">
      <div class="pp-bar">
        <Field
          name="search"
          label={say("search")}
          value={search}
          set={(typed) => link.setQuery({ search: typed || undefined })}
        />
        <SpoilersSwitch />
      </div>
      <p class="pp-aside" role="status">
        {search && !rows.length ? say("site_none_match") : say("site_games_count", { n: rows.length })}
      </p>
      <ul class="pp-game-list">
        {rows.map((row) => (
          <li key={row.file} data-row={row.file}>
            <GoTo name="open-game" to={row.path!} class="pp-game">
              <AboutGame row={row} />
            </GoTo>
          </li>
        ))}
      </ul>
    </div>
  );
}

function folded(text: string) {
  return text.normalize("NFKC").toLowerCase();
}
