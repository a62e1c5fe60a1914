"""The puzzles that a call or a command asks for."""

from typing import TYPE_CHECKING

from ..language import Phrase, PigPileError, bad_choice
from .puzzle import Puzzle, shipped_puzzles

if TYPE_CHECKING:
    from ..stats import SeasonLike

MOST_FOUND = 1000


def puzzles_of(games: "SeasonLike | None", player: str | None, most: int) -> list[Puzzle]:
    if type(most) is not int or not 1 <= most <= MOST_FOUND:
        raise bad_choice("most", most, f"1-{MOST_FOUND}")
    if games is None:
        if player is not None:
            raise PigPileError(Phrase("puzzle.player_needs_games"))
        return shipped_puzzles()
    from ..stats import as_season  # slow to import
    from .search import PuzzleSearch

    return PuzzleSearch(as_season(games), player, most).finish()
