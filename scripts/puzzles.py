"""Generate the puzzles that ship, from simulated rounds: `make puzzles`.

The file's own positions are judged again first, and only the gaps are filled. Delete it to start afresh.
Their words are made when they are shown, so new wording needs none of this.
"""

import sys
from collections import Counter
from pathlib import Path

import msgspec
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.puzzle.clues import own_effect
from pigpile_replay.puzzle.finding import is_countable, puzzle_at, puzzles_in
from pigpile_replay.puzzle.puzzle import THEMES

EACH = {1: 7, 2: 8, 3: 5}  # of a theme, by difficulty
PLANS = {2: 12, 3: 8}  # a plan reaches past the next move, so none is easy
ROUNDS = 6000  # the most that are searched, since some kinds are rare


class Collection:
    """It is written after every find, so that a search can be stopped and go on."""

    def __init__(self, path):
        self.path = path
        self.puzzles = []
        self.missing = Counter()
        for theme in THEMES:
            for difficulty, n in (PLANS if theme == "plan" else EACH).items():
                self.missing[theme, difficulty] = n

    def wants(self, theme, difficulty):
        return self.missing[theme, difficulty] > 0

    def may_want(self, view):
        """Only to save time, once the common themes are full."""
        themes = {theme for theme, _ in +self.missing}
        if view.draw_pile:
            return False
        if themes & {"stick", "plan"} or ("count" in themes and is_countable(view)):
            return True
        return any(isinstance(move, pp.Play) and own_effect(view, move) in themes for move in pp.legal_moves(view))

    def add(self, puzzle):
        self.puzzles.append(puzzle)
        self.missing[puzzle.theme, puzzle.difficulty] -= 1

    def write(self):
        in_order = sorted(self.puzzles, key=lambda one: (THEMES.index(one.theme), one.difficulty))
        self.path.write_bytes(msgspec.json.Encoder().encode_lines(in_order))


def judge_again(collection):
    for row in msgspec.json.Decoder().decode_lines(collection.path.read_bytes()):
        state = pp.position(row["position"])
        puzzle = puzzle_at(pp.seat_view(state, state.turn), collection.wants)
        if puzzle:
            collection.add(replace(puzzle, game_id=row["game_id"], seq=row["seq"]))
    collection.write()


def fill(collection, first_seed):
    for seed in range(first_seed, ROUNDS):
        if not +collection.missing:
            return
        game = pp.simulate(3 + seed % 2, seed, "steady", {"rounds": 1})
        if any(puzzle.game_id == game.game_id for puzzle in collection.puzzles):
            continue
        for puzzle in filter(None, puzzles_in(game, collection.may_want, collection.wants)):
            collection.add(puzzle)
            collection.write()
            print(f"seed {seed}: {puzzle.theme} {puzzle.difficulty}, {len(collection.puzzles)} in all", file=sys.stderr)


def main(path, first_seed="0"):
    collection = Collection(Path(path))
    if collection.path.exists():
        judge_again(collection)
    fill(collection, int(first_seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
