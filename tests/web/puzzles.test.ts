import { deepStrictEqual as same, ok } from "node:assert";
import { levelOf, nextPuzzle } from "../../pigpile_replay/web/src/puzzle/next-puzzle.ts";
import type { PuzzleCard } from "../../pigpile_replay/web/src/types.ts";

const PUZZLES = (["wash", "skip"] as const).flatMap((theme) =>
  [1, 2, 3].flatMap((level) =>
    [..."abcde"].map((letter): PuzzleCard => ({ id: `${theme}${level}${letter}`, theme, difficulty: level }))
  )
);

/** The puzzles that a pupil is given, who solves those that `solves` says. */
function given(count: number, solves: (id: string, n: number) => boolean, theme?: string) {
  const results: [string, boolean][] = [];
  for (let n = 0; n < count; n++) {
    const id = nextPuzzle(PUZZLES, results, theme)!;
    results.push([id, solves(id, n)]);
  }
  return { ids: results.map(([id]) => id), level: levelOf(PUZZLES, results) };
}

Deno.test("a pupil who solves them rises, through every theme, and meets none twice", () => {
  const { ids, level } = given(30, () => true);
  same(ids.slice(0, 8).map((id) => id[4]).join(""), "11122233");
  same([new Set(ids).size, level, new Set(ids.slice(0, 2).map((id) => id.slice(0, 4))).size], [30, 3, 2]);
});

Deno.test("a missed one comes back after three others, until it is solved", () => {
  const { ids } = given(14, (_, n) => n !== 0 && n !== 4);
  same(ids.flatMap((id, n) => id === ids[0] ? [n] : []), [0, 4, 8]);
});

Deno.test("a pupil who misses the harder ones is given easier ones, and still meets new ones", () => {
  same(given(4, (id) => id[4] === "1").level, 1);
  ok(new Set(given(20, () => false).ids).size >= 10);
});

Deno.test("a theme is kept to, and goes round again once it is used up", () => {
  const { ids } = given(17, () => true, "skip");
  same([ids.every((id) => id.startsWith("skip")), ids[15]], [true, ids[0]]);
});
