// A saved list of moments. Each row has a path of its own, as in the app, and the fragment has its number.
import { Board } from "../board/board.tsx";
import { seesAll } from "../board/model.ts";
import { OwnMenu } from "../shell/menu.tsx";
import { usePage } from "../shell/page.ts";
import type { GameView, MomentView, SavedMomentsView } from "../types.ts";
import { SavedBoardAnswers } from "./game.ts";
import type { Kind } from "./kind.ts";

export const savedMoments: Kind = (page, link) => {
  const list = page.view as SavedMomentsView;
  const { games, heads, rows, lessons } = list;
  if (!rows.length) return { Screen: NoMoments, view: () => list };
  const boards = games.map(({ view, board }) => new SavedBoardAnswers(view, board, link));
  const rowOf = (path: string) => path.split("/").at(-1)!;
  return {
    Screen: Board,
    view(): GameView {
      const { path, query } = link.opening ?? link;
      const row = Number(rowOf(path));
      const [game, seq, cells] = rows[row - 1];
      const view = boards[game].view(query.eyes);
      const showsColumns = cells && link.spoilers && seesAll(view.scenes.perspective);
      const columns: MomentView["columns"] = showsColumns ? cells.map((cell, n) => [heads[n], cell]) : null;
      return { ...view, opening_seq: seq, moment: { row, rows: rows.length, columns, back: null, reason: "" } };
    },
    reply: (request) => request.do === "lesson" ? lessons[request.name] : undefined,
    paths: {
      read({ moment = "" }) {
        const isListed = /^[1-9]\d*$/.test(moment) && Number(moment) <= rows.length;
        return isListed ? page.path.replace(/\d+$/, moment) : page.path;
      },
      write: (path) => ({ moment: rowOf(path) }),
    },
  };
};

function NoMoments({ view }: { view: SavedMomentsView }) {
  const { text } = usePage();
  return (
    <div class="pp-bar pp-one-line">
      <p class="pp-heading" data-name="no-moments">{text(view.empty)}</p>
      <OwnMenu />
    </div>
  );
}
