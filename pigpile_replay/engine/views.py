"""A game's events as a seat or an onlooker saw them."""

from collections.abc import Sequence

from msgspec.structs import replace

from . import events as ev
from .state import Perspective
from .table import Table
from .walk import walk


def events_seen_by(events: Sequence[ev.Event], perspective: Perspective) -> list[ev.Event]:
    """The events in force, with None for each card that cannot be seen from `perspective`.

    Others' face-up choices are left out until all have chosen. Every event keeps its seq.
    """
    if perspective == "all":
        return list(events)
    started = events[0]
    assert isinstance(started, ev.GameStarted)
    # A simulation's id follows from its seed, and the seed gives away every card.
    hidden_id = "" if started.seed is not None else started.game_id
    view: list[ev.Event] = [replace(started, seed=None, game_id=hidden_id, forked_from=None)]
    secret: set[int] = set()
    choices: list[int] = []
    for step in walk(events):
        event, table = step.event, step.apply()
        view.append(_hide(event, perspective, table))
        if isinstance(event, ev.RoundStarted):
            choices = []
        elif isinstance(event, ev.FaceUpChosen):
            if event.seat != perspective:
                choices.append(event.seq)
                secret.add(event.seq)
            if not table.choosing:
                secret.difference_update(choices)
    return [event for event in view if event.seq not in secret]


def _hide(event: ev.Event, perspective: Perspective, after: Table) -> ev.Event:
    match event:
        case ev.Dealt():
            hand = event.hand if event.seat == perspective else (None,) * len(event.hand)
            return replace(event, hand=hand, slop=(None,) * len(event.slop))
        case ev.Drew() if event.seat != perspective:
            return replace(event, cards=(None,) * len(event.cards))
        case ev.PositionSet():
            seats = [ev.SeatCards(seat.hand, seat.face_up, seat.slop) for seat in after.to_state(perspective).seats]
            return replace(event, seats=tuple(seats), why=None)  # free text may name any card
    return event
