// A saved page with charts, and every page of a site.
import { savedGameWithCharts } from "../saved/game-charts.ts";
import { savedCard, savedLessons, savedPuzzles } from "../saved/learn.ts";
import { savedSeason } from "../saved/season.tsx";
import { start } from "../saved/start.ts";
import { withMoments } from "../site/board.ts";
import { siteGames } from "../site/games.tsx";
import { siteMoments } from "../site/moments.tsx";
import { keepVisit } from "../site/visit.ts";

start({
  game: withMoments(savedGameWithCharts),
  learn: savedLessons,
  puzzles: savedPuzzles,
  card: savedCard,
  dashboard: savedSeason,
  site_games: siteGames,
  site_moments: siteMoments,
}, keepVisit);
