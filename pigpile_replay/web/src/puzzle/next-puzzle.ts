// Which puzzle suits a pupil's results. It is here, and not in Python, since an exported page must do it too.
import type { PuzzleCard } from "../types.ts";
import type { FullProfile } from "../learn/progress.ts";

type Results = FullProfile["puzzles"];
const HARDEST = 3;
const WINS_TO_RISE = 3;
const COMES_BACK_AFTER = 3;

/** Up after a few first tries in a row that were right, and down after a miss. Easier ones and repeats do not count. */
export function levelOf(puzzles: PuzzleCard[], results: Results) {
  const difficulties = new Map(puzzles.map(([id, , difficulty]) => [id, difficulty]));
  let level = 1;
  let wins = 0;
  for (const [id, solved] of results) {
    const difficulty = difficulties.get(id);
    difficulties.delete(id);
    if (!difficulty || (solved ? difficulty < level : difficulty > level)) continue;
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
  const last = new Map(results.map(([id, solved], n) => [id, { solved, age: results.length - 1 - n }]));
  const offered = puzzles.filter((one) => !theme || one[1] === theme);
  const seen = offered.filter(([id]) => last.has(id)).sort(([a], [b]) => last.get(b)!.age - last.get(a)!.age);
  const missed = seen.filter(([id]) => !last.get(id)!.solved);
  // Never two repeats running, or a pupil who misses often would meet nothing new.
  const repeated = results.slice(0, -1).some(([id]) => id === results.at(-1)![0]);
  const due = repeated ? undefined : missed.find(([id]) => last.get(id)!.age >= COMES_BACK_AFTER);
  const level = levelOf(puzzles, results);
  const met = (name: string) => seen.filter((one) => one[1] === name).length;
  const [fresh] = offered.filter(([id]) => !last.has(id))
    .sort((a, b) => Math.abs(a[2] - level) - Math.abs(b[2] - level) || met(a[1]) - met(b[1]));
  return (due ?? fresh ?? missed.find(([id]) => last.get(id)!.age > 0) ?? seen.at(0))?.[0];
}
