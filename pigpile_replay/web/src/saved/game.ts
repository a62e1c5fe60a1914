// A saved game. Python has decided who sees what, for every address.
import { Board } from "../board/board.tsx";
import type { Link } from "../link/link.ts";
import type { GameView, Request, SavedBoard, SavedPage, SavedReviews, Scene, SceneList } from "../types.ts";
import type { Kind } from "./kind.ts";
import { sharedLessons } from "./site.ts";

export const savedGame: Kind = (page, link) => {
  const board = new SavedBoardAnswers(page.view as GameView, page as SavedPage & SavedBoard, link);
  return {
    Screen: Board,
    view: () => board.view((link.opening ?? link).query.eyes),
    async reply(request) {
      if (request.do !== "lesson") return board.reply(request);
      return (page.place ? await sharedLessons(page.place) : page.lessons!)[request.name];
    },
  };
};

export class SavedBoardAnswers {
  private views = new Map<string, GameView>();

  constructor(private whole: GameView, private saved: SavedBoard, private link: Link) {}

  view(eyes = "") {
    const { whole, saved, link } = this;
    const answers = link.spoilers ? saved.with_spoilers : saved.without_spoilers;
    const { shown, perspectives, notes } = answers[Object.hasOwn(answers, eyes) ? eyes : this.eyesOfName(eyes)];
    const tellsResults = link.spoilers || (link.opening ?? link).query.reveal === "results";
    const key = `${shown} ${link.spoilers} ${tellsResults}`;
    if (!this.views.has(key)) {
      this.views.set(key, {
        ...whole,
        perspectives,
        scenes: byScene(saved, shown),
        review: saved.reviews ? reviewOf(saved.reviews, shown) : null,
        debrief: tellsResults ? saved.debriefs[shown] ?? null : null,
        notes: notes.map((place) => whole.notes[place]),
        notes_left_out: whole.notes.length - notes.length,
      });
    }
    return this.views.get(key)!;
  }

  reply(request: Request) {
    if (request.do !== "lines") return undefined;
    const isOffered = (this.link.view as GameView).review?.moves.some(({ seq }) => seq === request.seq);
    return isOffered ? this.saved.lines[request.seq] : undefined;
  }

  /** From one moment of a list to the next, a seat goes by its player's name. */
  private eyesOfName(eyes: string) {
    if (!eyes.startsWith("player:")) return "";
    const seat = this.whole.scenes.players.indexOf(eyes.slice("player:".length));
    return seat < 0 ? "onlooker" : String(seat);
  }
}

function byScene(saved: SavedBoard, shown: number): SceneList {
  const { rest, card_moves: columns, texts } = saved.scenes[shown];
  const fields = { ...saved.scenes[0].fields, ...saved.scenes[shown].fields };
  let movesRead = 0;
  const scenes = addedUp(fields.seq as number[]).map((seq, n) => {
    const own = Object.entries(fields).map(([field, values]) => [field, values[n] ?? undefined]);
    const length = fields.card_moves[n] as number;
    const moves = Array.from({ length }, (_, move) => columns.map((column) => column[movesRead + move]));
    movesRead += length;
    return { ...Object.fromEntries(own), seq, card_moves: length ? moves : undefined } as Scene;
  });
  return { ...rest, scenes, texts: addedUp(texts).map((place) => saved.texts[place]) };
}

function addedUp(steps: number[]) {
  let sum = 0;
  return steps.map((step) => sum += step);
}

function reviewOf({ moves, outlook, views }: SavedReviews, shown: number) {
  const own = views[shown];
  return { ...own.rest, outlook, moves: own.moves.map((place) => moves[place]) };
}
