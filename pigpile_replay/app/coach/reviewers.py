"""The reviews that are under way or lately done."""

from typing import TYPE_CHECKING

from ...log import Game
from ..core.recent import Recent

if TYPE_CHECKING:
    from ...coach.reviewing import Reviewer

MOST_REVIEWS = 5


class Reviewers:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._by_fingerprint: Recent[str, Reviewer] = Recent(MOST_REVIEWS)

    def of(self, game: Game) -> "Reviewer":
        """One for all who look at the game, so that its work is done once."""
        from ...coach.reviewing import Reviewer  # slow to import

        return self._by_fingerprint.get_or_make(game.fingerprint, lambda: Reviewer(game, self._seed))
