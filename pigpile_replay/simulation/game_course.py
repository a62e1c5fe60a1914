"""How a finished game went, for comparing house rules."""

from ..engine.events import RoundScored
from ..engine.history.walk import walk
from ..engine.rules.scoring import leaders
from ..engine.rules.turns import starts_turn
from ..log import Game


def count_turns(game: Game) -> int:
    return sum(starts_turn(step.event, step.table) for step in walk(game.events))


def is_a_comeback(game: Game) -> bool | None:
    """Whether nobody who led at half way won. None for a game of one round, which has no score by then."""
    scores = [event.pigs for event in game.events if type(event) is RoundScored]
    first_half = scores[: len(scores) // 2]
    if not first_half:
        return None
    totals = [sum(pigs) for pigs in zip(*first_half, strict=True)]
    return set(leaders(totals)).isdisjoint(game.winners)


def play_differs(game: Game, other: Game) -> bool:
    """In a deal, a move or a score. The first event only names the bots and rules, and the last says why it ended."""
    return game.events[1:-1] != other.events[1:-1]
