"""The `coach` bot."""

from collections.abc import Sequence
from functools import cache
from random import Random

from ..bots.dealer import Dealer
from ..engine import Flip, Move, State
from ..engine.events import FORMAT, GameStarted
from ..engine.ledger import Ledger
from ..engine.legal import list_moves
from .rollout_input import RolloutInput
from .search import MoveSearch

BUDGET = 4000  # rollouts a decision


def coach(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Like any bot it is shown only the position, so it reads nothing into earlier turns."""
    if len(moves) == 1 or isinstance(moves[0], Flip):
        return moves[0]
    seat = view.perspective if isinstance(view.perspective, int) else view.next_seat
    return moves[MoveSearch(RolloutInput(view, seat), moves, BUDGET, rng.random()).best]


@cache
def warm_up() -> None:
    """Compile the rollouts now, if they are not yet."""
    ledger = Ledger(GameStarted(seq=0, format=FORMAT, game_id="", players=("A", "B", "C")))
    Dealer(ledger, 0).settle()
    coach(ledger.table.to_state(0), list_moves(ledger.table, 0), Random(0))
