"""The `coach` bot: a search over the network's likeliest moves."""

from collections.abc import Sequence
from functools import cache
from random import Random

from ..bots.dealer import Dealer
from ..engine import Flip, Move, State
from ..engine.events import FORMAT, GameStarted
from ..engine.history.ledger import Ledger
from ..engine.rules.legal import list_moves
from .expert import expert, mover_of
from .rollout_input import Company, RolloutInput
from .search import Trial

# It does not know whom it plays against, so it expects some of each kind. Early is while the draw pile lasts.
EARLY_COMPANY = Company(simple_share=25, straying=5, own_best=True, horizon=8)
LATE_COMPANY = Company(simple_share=25, straying=5, own_best=True, horizon=24)
EARLY_BUDGET = 300  # rollouts a decision
LATE_BUDGET = 1500


def coach(view: State, moves: Sequence[Move], rng: Random) -> Move:
    """Like any bot it is shown only the position, so it reads nothing into earlier turns."""
    if len(moves) == 1 or isinstance(moves[0], Flip):
        return moves[0]
    early = view.draw_pile > 0
    start = RolloutInput(view, mover_of(view, moves))
    trial = Trial(start, moves, EARLY_COMPANY if early else LATE_COMPANY, seed=rng.random())
    return moves[trial.race(EARLY_BUDGET if early else LATE_BUDGET)]


@cache
def warm_up(searches: bool) -> None:
    """Compile the expert now, or the coach, if it is not yet."""
    ledger = Ledger(GameStarted(seq=0, format=FORMAT, game_id="", players=("A", "B", "C")))
    Dealer(ledger, 0).settle()
    bots = [expert, coach] if searches else [expert]
    for bot in bots:
        bot(ledger.table.to_state(0), list_moves(ledger.table, 0), Random(0))
