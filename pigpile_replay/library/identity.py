"""Which logs are one game. A game is its id and its moves: notes and another title do not change it."""

from collections.abc import Sequence
from pathlib import Path

from ..files import LogError
from ..language import Phrase
from ..log import Game
from ..log.copies import continues, history


def fullest_copy(copies: Sequence[Game]) -> Game:
    """Of logs with one id, the one with the most moves, then corrections, then notes.

    Raises LogError if it does not continue all the others, since they are then different games.
    """
    if len(copies) == 1:
        return copies[0]
    fullest = max(copies, key=lambda game: (len(history(game)), len(game.ledger.corrections), len(game.notes)))
    for game in copies:
        if not continues(fullest, game):
            raise LogError(_name(game), None, Phrase("log.conflict", other=_name(fullest)))
    return fullest


def _name(game: Game) -> Path:
    return game.path or Path(game.game_id)
