// A game's page in a site. Its address may name a list of moments, whose other rows are on other games' pages.
import { seesAll } from "../board/model.ts";
import { parseAddress, type Query } from "../link/address.ts";
import type { Kind } from "../saved/kind.ts";
import type { Language } from "../language/words.ts";
import type { GameView, MomentView } from "../types.ts";
import { findList, isLoaded, LISTS, loadLists, momentAddress } from "./lists.ts";

export function withMoments(game: Kind): Kind {
  return (page, link) => {
    const answers = game(page, link);
    if (!page.place) return answers;
    const listQuery = (): Query => parseAddress(`?${link.query.list ?? ""}`).query;
    link.host.momentAt = (row) => {
      const found = findList(listQuery());
      return found?.list.moments[row - 1] && momentAddress(found, row);
    };

    function atMoment(view: GameView): GameView {
      const found = findList(listQuery());
      const row = Number(link.query.row);
      const listed = found?.list.moments[row - 1];
      // The site may have been published again since the link was made.
      if (listed?.game !== page.path) return { ...view, moment: null };
      const { list, name } = found!;
      const language = (Object.keys(link.boot.words) as Language[]).indexOf(link.lang);
      const showsColumns = link.spoilers && seesAll(view.scenes.perspective);
      const moment: MomentView = {
        row,
        rows: list.moments.length,
        columns: showsColumns ? list.heads.map((head, n) => [head, listed.cells[n][language]]) : null,
        back: [list.title, `${LISTS}?${name}`],
        reason: showsColumns ? listed.reason?.[language] ?? "" : "",
      };
      return { ...view, moment, opening_seq: listed.seq };
    }

    return {
      ...answers,
      view() {
        if (link.query.list && !isLoaded(listQuery())) loadLists(page.place!, listQuery()).then(() => link.open());
        return atMoment(answers.view());
      },
    };
  };
}
