"""The lines of a log that start a game at a position."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from .. import events as ev
from ..cards import seen
from ..history.ledger import Ledger
from ..state import State
from ..table import table_from
from .write_text import check_move_due, joined_top


def declare_exactly(state: State) -> list[ev.Event]:
    """A `position_set` that loses nothing, and the face-up choices made so far. They are yet to be given their seqs."""
    check_move_due(state)
    table = table_from(state)
    choices = []
    for seat, holding in enumerate(table.holdings):
        if table.choosing and seat not in table.choosing:  # as moves, so that they stay hidden until all have chosen
            choices.append(ev.FaceUpChosen(seq=0, seat=seat, cards=tuple(holding.face_up)))
            holding.hand = holding.hand + holding.face_up
            holding.face_up = []
    seats = table.to_state().seats
    exact = ev.Exact(
        joined=joined_top(state),
        bonus=state.bonus,
        choosing=bool(state.choosing),
        washed=tuple(seen(state.washed)),
        shown=tuple(seat.shown for seat in seats),
        slots=tuple(seat.slots for seat in seats),
    )
    declared = ev.PositionSet(
        seq=0,
        turn=state.next_seat,
        direction=1 if state.direction > 0 else -1,
        pile=state.pile,
        draw_pile=state.draw_pile,
        seats=tuple(ev.SeatCards(seat.hand, seat.face_up, seat.slop) for seat in seats),
        exact=exact,
    )
    return [declared, *choices]


def events_from(state: State, header: ev.GameStarted) -> list[ev.Event]:
    """The start of a game that goes on from `state`. The header's format, options and score are set here."""
    score = ev.Score(state.round, tuple(seat.pigs for seat in state.seats))
    header = replace(header, format=ev.EXACT_FORMAT, rules=asdict(state.options), taken_up_at=score)
    events = [header, ev.RoundStarted(seq=0, round=state.round, dealer=state.dealer), *declare_exactly(state)]
    return [replace(event, seq=seq) for seq, event in enumerate(events)]


def verified(events: Sequence[ev.Event]) -> Ledger:
    ledger = Ledger(events[0])
    for event in events[1:]:
        ledger.append(event)
    return ledger
