"""The `coach` bot."""

from collections.abc import Sequence
from random import Random

from ..engine import Flip, Move, State
from .evaluation import Race
from .situation import Situation

BUDGET = 4000  # rollouts a decision


def coach(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Like any bot it is shown only the position, so it reads nothing into earlier turns."""
    if len(moves) == 1 or isinstance(moves[0], Flip):
        return moves[0]
    seat = view.viewer if isinstance(view.viewer, int) else view.next_seat
    return moves[Race(Situation(view, seat), moves, BUDGET, rng.random()).best]


_coach_bot = coach
