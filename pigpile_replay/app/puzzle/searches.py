"""The searches for puzzles that are under way or lately done."""

from typing import TYPE_CHECKING

from ..core.recent import Recent

if TYPE_CHECKING:
    from ...puzzle.search import PuzzleSearch
    from ...stats import Season

MOST_SEARCHES = 5


class PuzzleSearches:
    def __init__(self) -> None:
        self._searches: Recent[tuple[int, str | None], PuzzleSearch] = Recent(MOST_SEARCHES)

    def of(self, season: "Season", player: str | None) -> "PuzzleSearch":
        """One for all pages, until the season is read anew."""
        from ...puzzle.search import PuzzleSearch  # slow to import

        key = (id(season), player)  # a search holds its season, so no other can get that id meanwhile
        return self._searches.get_or_make(key, lambda: PuzzleSearch(season, player))
