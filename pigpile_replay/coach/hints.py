"""The coach's advice in a game that is going on."""

from collections.abc import Sequence

from ..engine import Flip, Move
from ..engine.events import Event, GameStarted
from ..engine.facts import apply, set_table
from ..engine.legal import list_moves
from ..language import Phrase
from ..scenes.captions import MoveNamed
from .evaluation import Race
from .reads import Reads
from .results import reason
from .situation import Situation

BUDGET = 10_000  # rollouts


def hint(events: Sequence[Event], seat: int) -> tuple[Move, Phrase]:
    started = events[0]
    assert isinstance(started, GameStarted)
    table, reads = set_table(started), Reads(len(started.players))
    for event in events[1:]:
        reads.note(event, table)
        apply(table, event)
    moves = list_moves(table, seat)
    if len(moves) == 1 or isinstance(moves[0], Flip):
        return moves[0], Phrase("coach.hint_only", move=MoveNamed(moves[0]))
    race = Race(Situation(table.freeze(seat), seat, reads), moves, BUDGET, table.seq)
    estimates = race.estimates()
    best = estimates.pop(race.best)
    why = reason(best, max(estimates, key=lambda one: one.value))
    return moves[race.best], Phrase("coach.hint_best", move=best.named, value=best.value, why=why)
