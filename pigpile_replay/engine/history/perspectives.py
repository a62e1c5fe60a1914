"""A game's events as a seat or an onlooker saw them."""

from collections.abc import Sequence

from msgspec.structs import replace

from .. import events as ev
from ..rules.apply import apply, new_table
from ..state import Perspective
from ..table import Table


def events_seen_by(events: Sequence[ev.Event], perspective: Perspective) -> list[ev.Event]:
    """The events in force, with None for each card that cannot be seen from `perspective`.

    Others' face-up choices are left out until all have chosen. Every event keeps its seq.
    """
    return Watcher(perspective).sees(events)


class Watcher:
    """`events_seen_by` for a game that grows: it goes through only the events that are new."""

    def __init__(self, perspective: Perspective) -> None:
        self._perspective = perspective
        self._events: list[ev.Event] = []

    def sees(self, events: Sequence[ev.Event]) -> list[ev.Event]:
        if self._perspective == "all":
            return list(events)
        if not self._events or list(events[: len(self._events)]) != self._events:
            self._start(events[0])
        for event in events[len(self._events) :]:
            self._add(event)
        return [event for event in self._view if event.seq not in self._secret]

    def _start(self, started: ev.Event) -> None:
        assert isinstance(started, ev.GameStarted)
        # A simulation's id follows from its seed, and the seed gives away every card.
        hidden_id = "" if started.seed is not None else started.game_id
        self._view: list[ev.Event] = [replace(started, seed=None, game_id=hidden_id, forked_from=None)]
        self._events = [started]
        self._table = new_table(started)
        self._secret: set[int] = set()
        self._choices: list[int] = []

    def _add(self, event: ev.Event) -> None:
        apply(self._table, event)
        self._events.append(event)
        self._view.append(_hide(event, self._perspective, self._table))
        if isinstance(event, ev.RoundStarted):
            self._choices = []
        elif isinstance(event, ev.FaceUpChosen):
            if event.seat != self._perspective:
                self._choices.append(event.seq)
                self._secret.add(event.seq)
            if not self._table.choosing:
                self._secret.difference_update(self._choices)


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
