"""A review's `moves`, as plain rows. Importing this compiles nothing."""

from collections.abc import Sequence

from ..language import Language
from ..log import Game
from .habit_kinds import sort_decisions
from .results import Review


def move_rows(game: Game, players: Sequence[str], review: Review, lang: Language) -> list[dict[str, object]]:
    """With the seats under these names."""
    return [
        one.decision.to_dict(game.game_id, players, one.phase, lang) | {"habit": one.shown_habit}
        for one in sort_decisions(game, review.decisions)
    ]
