// A saved page with charts, and every page of a site.
import { GameReport } from "../board/dashboard/contents.tsx";
import { savedGame } from "../saved/game.ts";
import { savedCard, savedLessons, savedPuzzles } from "../saved/learn.ts";
import { savedSeason } from "../saved/season.ts";
import { start } from "../saved/start.ts";

start({
  game: savedGame,
  game_report: (page) => ({ Screen: GameReport, view: () => page.view }),
  learn: savedLessons,
  puzzles: savedPuzzles,
  card: savedCard,
  dashboard: savedSeason,
});
