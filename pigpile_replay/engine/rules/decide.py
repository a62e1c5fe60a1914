"""The engine as pure functions of frozen positions."""

from collections.abc import Iterable
from functools import reduce

from ...language import Phrase, PigPileError
from .. import events as ev
from ..moves import Move
from ..players import find_seat
from ..refusal import refuse
from ..state import Perspective, State
from ..table import table_from
from .apply import apply, new_table
from .legal import list_moves
from .make_event import due_event, move_event
from .turns import seat_to_act
from .verify import check_and_apply


def decide(state: State, move: Move, draw_pile: Iterable[int] = ()) -> list[ev.Event]:
    """The move's event and all that follows from it in this round, or `RuleError` if it is not legal.

    >>> state = pp.position("A 8 9; B 3; C 7; pile 5")
    >>> [event.type for event in pp.decide(state, pp.Play((8,)))]
    ['played', 'washed']

    It changes nothing: `evolve` applies the events. `draw_pile` gives the cards that will be drawn, top first, and
    without it they are unseen.
    """
    table = table_from(state)
    deck = iter(draw_pile)
    events = [move_event(table, move, table.seq + 1)]
    if table.due and events[0].type == table.due[0].type:
        raise refuse("no_choice", 15, player=table.players[table.next_seat])
    check_and_apply(table, events[0])
    while table.due and type(table.due[0]) is not ev.RoundStarted:
        events.append(due_event(table, deck, table.seq + 1))
        check_and_apply(table, events[-1])
    return events


def evolve(state: State | None, event: ev.Event) -> State:
    """The position after an event. A game's first event needs no position.

    >>> game = pp.load("logs/teaching-example.jsonl")
    >>> pp.evolve(game.state_at(9), game.events[10]).pile
    (3, 3, 5)

    It does not check the event against the rules, so take events from `decide` or from a `Game`.
    """
    if isinstance(event, ev.GameStarted):
        return new_table(event).to_state()
    if state is None:
        raise TypeError("only game_started can be applied without a position")
    table = table_from(state)
    apply(table, event)
    return table.to_told_state(state.perspective)


def after_move(state: State, move: Move) -> State:
    """The position once the move and all that follows from it have happened. What is drawn stays unseen."""
    return reduce(evolve, decide(state, move), state)


def check_is_state(value: object) -> None:
    if not isinstance(value, State):
        raise PigPileError(Phrase("position.not_a_state", value=repr(value)[:60]))


def legal_moves(state: State, seat: int | None = None) -> list[Move]:
    """The moves of the seat to move, or of `seat`.

    >>> pp.legal_moves(pp.position("A 2 9 ?; B 3; C 7; pile 5"))
    [Play(cards=(9,), seat=None)]

    Only known cards give moves, so a hand with unseen cards may have more than these.
    """
    table = table_from(state)
    if seat is None:
        seat = _usual_seat(state)
    return list_moves(table, find_seat(table.players, seat))


def _usual_seat(state: State) -> int:
    """All seats choose their face-up cards at once, so a seat's own view is then about that seat."""
    if state.choosing and isinstance(state.perspective, int):
        return state.perspective
    return seat_to_act(state)


def seat_view(state: State, seat: int | str | None) -> State:
    """The position as a player knows it, by seat or by name. With None, as an onlooker does.

    >>> view = pp.seat_view(pp.position("A 5 9; B 3; C 7"), "Ben")
    >>> [seat.hand for seat in view.seats]
    [(None, None), (3,), (None,)]

    Cards that everybody saw being picked up stay known. Nobody knows a Slop card, not even its owner.
    """
    table = table_from(state)
    perspective: Perspective = "onlooker" if seat is None else find_seat(table.players, seat)
    return table.to_state(perspective)
