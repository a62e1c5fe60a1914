// A saved page without charts. A game's must stay small enough to send, so it has no more than it can show.
import { savedGame } from "../saved/game.ts";
import { savedCard, savedLessons, savedPuzzles } from "../saved/learn.ts";
import { savedMoments } from "../saved/moments.tsx";
import { start } from "../saved/start.ts";

start({ game: savedGame, saved_moments: savedMoments, learn: savedLessons, puzzles: savedPuzzles, card: savedCard });
