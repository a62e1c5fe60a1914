"""One gate for every game event, whoever made it."""

from collections.abc import Callable
from typing import Any

from .. import events as ev
from ..players import check_players
from ..refusal import refuse
from ..table import Table
from . import check_declarations as declarations
from . import check_due as due
from . import check_moves as moves
from .apply import EFFECTS, new_table

Watch = Callable[[ev.Event, Table], None]


def checked_table(started: ev.GameStarted) -> Table:
    check_players(started.players)
    if started.bots is not None:
        declarations.check_one_per_seat(started.players, "bots", len(started.bots))
    table = new_table(started)
    if started.taken_up_at:
        declarations.check_score(table, started.taken_up_at)
    return table


def check_and_apply(table: Table, event: ev.Event, watch: Watch | None = None) -> None:
    """Apply the event, or raise RuleError and leave the table as it was. `watch` sees it between the two."""
    kind = type(event)
    CHECKS[kind](table, event)
    if watch:
        watch(event, table)
    EFFECTS[kind](table, event)
    table.seq = event.seq


def _started_twice(table: Table, event: ev.GameStarted) -> None:
    raise refuse("started_twice")


CHECKS: dict[type, Callable[[Table, Any], None]] = {
    ev.GameStarted: _started_twice,
    ev.RoundStarted: due.check_round_started,
    ev.Dealt: due.check_dealt,
    ev.Drew: due.check_drew,
    ev.FaceUpChosen: moves.check_face_up_chosen,
    ev.Played: moves.check_played,
    ev.Flipped: moves.check_flipped,
    ev.PickedUp: moves.check_picked_up,
    ev.Washed: due.check_consequence,
    ev.Reversed: due.check_consequence,
    ev.WentOut: due.check_consequence,
    ev.Skipped: due.check_consequence,
    ev.RoundScored: due.check_consequence,
    ev.PositionSet: declarations.check_position_set,
    ev.RoundDeclared: declarations.check_round_declared,
    ev.TotalsDeclared: declarations.check_totals_declared,
    ev.GameEnded: declarations.check_game_ended,
}
