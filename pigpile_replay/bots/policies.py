"""The built-in bots. A bot is a function (view, legal_moves, rng) -> move."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from msgspec import Struct

from ..engine import Choose, Move, PickUp, Play, State
from ..engine.cards import HOG_WASH, HOG_WILD
from ..engine.rules.consequences import WASHING_RUN
from .chance import pick

Bot = Callable[[State, Sequence[Move], Random], Move]


class Glance(Struct, gc=False):
    """All of a view that the built-in bots look at. It is far quicker to make than the whole."""

    draw_pile: int
    top: int | None
    run: int


def random(view: State | Glance, moves: Sequence[Move], rng: Random) -> Move:
    return pick(moves, rng)


def lowest(view: State | Glance, moves: Sequence[Move], rng: Random) -> Move:
    """Lay the three highest cards face up, and shed all of the lowest number that fits."""
    best = moves[0]  # legal moves come lowest first, and then fewest first
    if isinstance(best, Choose):
        return moves[-1]
    for move in moves:
        if isinstance(move, Play) and isinstance(best, Play):
            if move.cards[-1] == best.cards[0]:
                best = move
        elif isinstance(move, PickUp) and isinstance(best, PickUp) and move.face_up[:1] == best.face_up[:1]:
            best = move
    return best


# Distilled from a search over simulated rounds; docs/performance.md has the measurements.
SHED_EARLY = (1, 2, 3, 4, 5, 6, 7, 9, HOG_WILD, 10, 11, 12, HOG_WASH)  # while the draw pile lasts
SHED_LATE = (1, 2, 3, 4, 5, 6, 7, HOG_WASH, 9, 10, 11, HOG_WILD, 12)
FACE_UP_WORTH = (0, 0, 1, 2, 3, 3, 4, 5, 11, 7, 9, 10, 12, 10)  # by card
ALIKE_WORTH = 6
_EARLY = {card: place for place, card in enumerate(SHED_EARLY)}
_LATE = {card: place for place, card in enumerate(SHED_LATE)}


def steady(view: State | Glance, moves: Sequence[Move], rng: Random) -> Move:
    """Lay strong cards alike face up. Shed low, keep the 8s early and the 12s late, and finish washes late."""
    if isinstance(moves[0], Choose):
        return max(moves, key=_face_up_worth)
    order = _EARLY if view.draw_pile else _LATE
    best = None
    best_place = len(order)
    for move in moves:
        if type(move) is not Play:
            continue
        card = move.cards[0]
        if card != move.cards[-1]:  # a wild is joined to it
            continue
        washes_late = card == view.top and not view.draw_pile and view.run + len(move.cards) >= WASHING_RUN
        place = -1 if washes_late else order[card]
        if place <= best_place:  # the last move of each number is the one with all of it
            best = move
            best_place = place
    return best or lowest(view, moves, rng)


@cache
def _face_up_worth(move: Move) -> int:
    assert isinstance(move, Choose)
    alike = len(move.cards) - len(set(move.cards))
    return sum(FACE_UP_WORTH[card] for card in move.cards) + ALIKE_WORTH * alike


BOTS: dict[str, Callable[[State | Glance, Sequence[Move], Random], Move]] = {
    "random": random,
    "lowest": lowest,
    "steady": steady,
}


def bot_name(bot: str | Bot) -> str:
    return bot if isinstance(bot, str) else str(getattr(bot, "__name__", type(bot).__name__))
