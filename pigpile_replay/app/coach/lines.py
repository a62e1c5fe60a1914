"""The lines of a game's graded moves. The caller has decided that its reader may see those moves."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from ...coach.line_scenes import decision_lines
from ...coach.results import Decision
from ...engine import State
from ...log import Game
from ...scenes.imagined import ImaginedLines


def lines_of(game: Game, decisions: Sequence[Decision], players: Sequence[str]) -> dict[int, ImaginedLines]:
    """By seq, with the seats under these names."""
    found = {}
    for decision, view in zip(decisions, movers_views(game, decisions), strict=True):
        seats = tuple(replace(seat, name=name) for seat, name in zip(view.seats, players, strict=True))
        found[decision.seq] = decision_lines(replace(view, seats=seats), decision)
    return found


def movers_views(game: Game, decisions: Sequence[Decision]) -> list[State]:
    """What each move's player knew."""
    seq_before = {event.seq: before.seq for before, event in pairwise(game.events)}
    views = [game.ledger.table_at(seq_before[one.seq]).to_state(one.seat) for one in decisions]
    if not any(one.worked_out for one in decisions):  # as on a game night, whose server never loads the coach
        return views
    from ...coach.possible_hands import hindsight_of, movers_view  # slow to import

    hindsight = hindsight_of(game.events)
    for n, one in enumerate(decisions):
        if one.worked_out:  # only the view that works hands out is offered these
            views[n] = movers_view(game.ledger.table_at(seq_before[one.seq]), one.seat, hindsight)
    return views
