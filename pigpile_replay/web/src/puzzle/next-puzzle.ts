// Which puzzle suits a pupil's results. It is here, and not in Python, since an exported page must do it too.
import type { PuzzleCard } from "../types.ts";
import type { FullProfile } from "../learn/progress.ts";

type Results = FullProfile["puzzles"];
const HARDEST = 3;
const WINS_TO_RISE = 3;
const COMES_BACK_AFTER = 3;

/** Up after a few first tries in a row that were right, and down after a miss. Easier ones and repeats do not count. */
export function levelOf(puzzles: PuzzleCard[], results: Results) {
  const difficulties = new Map(puzzles.map(({ id, difficulty }) => [id, difficulty]));
  let level = 1;
  let wins = 0;
  for (const [id, solved] of results) {
    const difficulty = difficulties.get(id);
    difficulties.delete(id);
    if (!difficulty) continue;
    const isNoSurprise = solved ? difficulty < level : difficulty > level;
    if (isNoSurprise) continue;
    wins = solved ? wins + 1 : 0;
    if (!solved) level = Math.max(1, level - 1);
    else if (wins === WINS_TO_RISE) {
      level = Math.min(HARDEST, level + 1);
      wins = 0;
    }
  }
  return level;
}

/** A missed one that has waited long enough, or a new one at the pupil's level, or the one seen longest ago. */
export function nextPuzzle(puzzles: PuzzleCard[], results: Results, theme?: string) {
  const lastResults = new Map(results.map(([id, solved], n) => [id, { solved, age: results.length - 1 - n }]));
  const offered = puzzles.filter((puzzle) => !theme || puzzle.theme === theme);
  const seen = offered.flatMap((puzzle) => {
    const result = lastResults.get(puzzle.id);
    return result ? [{ ...puzzle, ...result }] : [];
  });
  seen.sort((a, b) => b.age - a.age);
  const missed = seen.filter(({ solved }) => !solved);

  // Never two repeats running, or a pupil who misses often would meet nothing new.
  const tried = results.map(([id]) => id);
  const lastTried = tried.pop();
  const wasRepeat = lastTried !== undefined && tried.includes(lastTried);
  const due = missed.find(({ age }) => age >= COMES_BACK_AFTER);
  if (due && !wasRepeat) return due.id;

  const level = levelOf(puzzles, results);
  const distance = ({ difficulty }: PuzzleCard) => Math.abs(difficulty - level);
  const timesMet = (puzzle: PuzzleCard) => seen.filter((one) => one.theme === puzzle.theme).length;
  const fresh = offered.filter(({ id }) => !lastResults.has(id));
  fresh.sort((a, b) => distance(a) - distance(b) || timesMet(a) - timesMet(b));
  const missedEarlier = missed.find(({ age }) => age > 0);
  return (fresh.at(0) ?? missedEarlier ?? seen.at(0))?.id;
}
