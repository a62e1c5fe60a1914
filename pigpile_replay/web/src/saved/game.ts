// A saved game. Python has decided who sees what, for every address.
import { Board } from "../board/board.tsx";
import type { GameView, SavedReviews, Scene, SceneList, ScenesByField } from "../types.ts";
import type { Kind } from "./kind.ts";

export const savedGame: Kind = (page, link) => {
  const whole = page.view as GameView;
  const views = new Map<string, GameView>();
  return {
    Screen: Board,
    view() {
      const answers = link.spoilers ? page.with_spoilers! : page.without_spoilers!;
      const { eyes = "", reveal } = (link.opening ?? link).query;
      const { shown, perspectives, notes } = answers[Object.hasOwn(answers, eyes) ? eyes : ""];
      const tellsResults = link.spoilers || reveal === "results";
      const key = `${shown} ${link.spoilers} ${tellsResults}`;
      if (!views.has(key)) {
        views.set(key, {
          ...whole,
          perspectives,
          scenes: byScene(page.scenes![shown]),
          review: page.reviews ? reviewOf(page.reviews, shown) : null,
          debrief: tellsResults ? page.debriefs![shown] ?? null : null,
          notes: notes.map((place) => whole.notes[place]),
          notes_left_out: whole.notes.length - notes.length,
        });
      }
      return views.get(key);
    },
    reply(request) {
      if (request.do === "lesson") return page.lessons?.[request.name];
      if (request.do !== "lines") return undefined;
      const isOffered = (link.view as GameView).review?.moves.some(({ seq }) => seq === request.seq);
      return isOffered ? page.lines?.[request.seq] : undefined;
    },
  };
};

function byScene({ rest, fields, card_moves: columns }: ScenesByField): SceneList {
  const scenes: Scene[] = [];
  let seq = 0;
  let movesRead = 0;
  for (const [n, step] of (fields.seq as number[]).entries()) {
    seq += step;
    const own = Object.entries(fields).map(([field, values]) => [field, values[n] ?? undefined]);
    const length = fields.card_moves[n] as number;
    const moves = Array.from({ length }, (_, move) => columns.map((column) => column[movesRead + move]));
    movesRead += length;
    scenes.push({ ...Object.fromEntries(own), seq, card_moves: length ? moves : undefined });
  }
  return { ...rest, scenes };
}

function reviewOf({ moves, outlook, views }: SavedReviews, shown: number) {
  const own = views[shown];
  return { ...own.rest, outlook, moves: own.moves.map((place) => moves[place]) };
}
