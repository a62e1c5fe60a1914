"""The engine as pure functions of frozen positions."""

from collections.abc import Iterable

from . import events as ev
from .facts import apply, set_table
from .happen import due_event, move_event
from .legal import list_moves
from .moves import Move
from .players import find_seat
from .refusal import refuse
from .state import State, Viewer
from .table import thaw
from .verify import admit


def decide(state: State, move: Move, draw_pile: Iterable[int] = ()) -> list[ev.Event]:
    """The move's event and all that follows from it in this round, or RuleError if it is not legal.

    `draw_pile` gives the cards that will be drawn, top first. Without it they are unseen.
    """
    table, deck = thaw(state), iter(draw_pile)
    events = [move_event(table, move, table.seq + 1)]
    if table.due and events[0].type == table.due[0].type:
        raise refuse("no_choice", 15, player=table.players[table.next_seat])
    admit(table, events[0])
    while table.due and type(table.due[0]) is not ev.RoundStarted:
        events.append(due_event(table, deck, table.seq + 1))
        admit(table, events[-1])
    return events


def evolve(state: State | None, event: ev.Event) -> State:
    """The position after an event. A game's first event needs no position."""
    if isinstance(event, ev.GameStarted):
        return set_table(event).freeze()
    if state is None:
        raise TypeError("only game_started can be applied without a position")
    table = thaw(state)
    apply(table, event)
    return table.freeze(state.viewer)


def legal_moves(state: State, seat: int | None = None) -> list[Move]:
    """The moves of the seat to move, or of `seat`, as far as its cards are known."""
    table = thaw(state)
    if seat is None:
        chooser = state.viewer if isinstance(state.viewer, int) else next(iter(state.choosing), 0)
        seat = chooser if state.choosing else state.next_seat
    return list_moves(table, find_seat(table.players, seat))


def seat_view(state: State, seat: int | str | None) -> State:
    """The position as a player knows it, by seat or by name. With None, as an onlooker does."""
    table = thaw(state)
    viewer: Viewer = "onlooker" if seat is None else find_seat(table.players, seat)
    return table.freeze(viewer)
