"""The coach's advice in a game that is going on."""

from ..engine import Flip, Move
from ..engine.legal import list_moves
from ..engine.walk import walk
from ..language import Phrase
from ..log import Game
from ..scenes.captions import MoveNamed
from .beliefs import HandBeliefs
from .results import reason
from .rollout_input import RolloutInput
from .search import MoveSearch

BUDGET = 10_000  # rollouts


def hint(game: Game, seat: int) -> tuple[Move, Phrase]:
    """The best move for the seat, and why, from what that seat has seen."""
    beliefs = HandBeliefs(len(game.players))
    for step in walk(game.events):
        beliefs.note(step.event, step.table)
    table = game.ledger.table
    moves = list_moves(table, seat)
    if len(moves) == 1 or isinstance(moves[0], Flip):
        return moves[0], Phrase("coach.hint_only", move=MoveNamed(moves[0]))
    race = MoveSearch(RolloutInput(table.to_state(seat), seat, beliefs), moves, BUDGET, table.seq)
    estimates = race.estimates()
    best = estimates.pop(race.best)
    why = reason(best, max(estimates, key=lambda one: one.value))
    return moves[race.best], Phrase("coach.hint_best", move=best.named, value=best.value, why=why)
