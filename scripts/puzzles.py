"""Generate the puzzles that ship, from simulated rounds: `make puzzles`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path

import msgspec

import pigpile_replay as pp
from pigpile_replay.puzzle.finding import effect_of, puzzles_in
from pigpile_replay.puzzle.puzzle import DIFFICULTIES, THEMES

EACH = 10  # for a theme at a difficulty
SEEDS_A_THEME = 1_000_000


def of_theme(theme):
    found = {difficulty: [] for difficulty in DIFFICULTIES}

    def worth_a_look(view):
        """Only to save time: most positions have no move of the rarer themes."""
        return theme not in ("wash", "skip") or any(
            isinstance(move, pp.Play) and effect_of(view, move) == theme for move in pp.legal_moves(view)
        )

    def wanted(puzzle):
        return puzzle.theme == theme and len(found[puzzle.difficulty]) < EACH

    for seed in count(THEMES.index(theme) * SEEDS_A_THEME):
        game = pp.simulate(3 + seed % 2, seed, "steady", {"rounds": 1})
        for puzzle in filter(None, puzzles_in(game, worth_a_look, wanted)):
            found[puzzle.difficulty].append(puzzle)
            print(theme, seed, [len(some) for some in found.values()], file=sys.stderr)
        if all(len(some) == EACH for some in found.values()):
            return [puzzle for some in found.values() for puzzle in some]
    return []


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        puzzles = [puzzle for some in pool.map(of_theme, THEMES) for puzzle in some]
    Path(sys.argv[1]).write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
