"""A game's events as one viewer saw them."""

from collections.abc import Sequence

from msgspec.structs import replace

from . import events as ev
from .facts import apply, set_table
from .state import Viewer
from .table import Table


def events_seen_by(events: Sequence[ev.Event], viewer: Viewer) -> list[ev.Event]:
    """The events in force, with None for each card that the viewer did not see.

    Others' face-up choices are left out until all have chosen. Every event keeps its seq.
    """
    if viewer == "all":
        return list(events)
    started = events[0]
    assert isinstance(started, ev.GameStarted)
    table = set_table(started)
    # A simulation's id follows from its seed, and the seed gives away every card.
    hidden_id = "" if started.seed is not None else started.game_id
    view: list[ev.Event] = [replace(started, seed=None, game_id=hidden_id, forked_from=None)]
    secret: set[int] = set()
    choices: list[int] = []
    for event in events[1:]:
        apply(table, event)
        view.append(_hide(event, viewer, table))
        if isinstance(event, ev.RoundStarted):
            choices = []
        elif isinstance(event, ev.FaceUpChosen):
            if event.seat != viewer:
                choices.append(event.seq)
                secret.add(event.seq)
            if not table.choosing:
                secret.difference_update(choices)
    return [event for event in view if event.seq not in secret]


def _hide(event: ev.Event, viewer: Viewer, after: Table) -> ev.Event:
    match event:
        case ev.Dealt():
            hand = event.hand if event.seat == viewer else (None,) * len(event.hand)
            return replace(event, hand=hand, slop=(None,) * len(event.slop))
        case ev.Drew() if event.seat != viewer:
            return replace(event, cards=(None,) * len(event.cards))
        case ev.PositionSet():
            seats = [ev.SeatCards(seat.hand, seat.face_up, seat.slop) for seat in after.freeze(viewer).seats]
            return replace(event, seats=tuple(seats), why=None)  # free text may name any card
    return event
