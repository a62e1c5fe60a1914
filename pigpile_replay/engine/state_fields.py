"""What a position is made of. `state.py` adds its forms as text, JSON and a picture."""

from typing import Literal

from msgspec import Struct

from .cards import Cards, MaybeSeen, to_beat
from .events import Event
from .options import Options

Phase = Literal["not_started", "in_round", "scored", "ended"]
Perspective = int | Literal["all", "onlooker"]  # whose knowledge is shown; a number is a seat


class Seat(Struct, frozen=True, gc=False):
    """One player's cards and pigs. A card that is not known here is None."""

    name: str
    hand: MaybeSeen  # rising, with the unseen cards last
    shown: Cards  # the hand cards that everybody saw being picked up
    face_up: Cards
    slop: MaybeSeen
    slots: tuple[int, ...]  # the slot of each card in `slop`
    pigs: int

    @property
    def cards_left(self) -> int:
        return len(self.hand) + len(self.face_up) + len(self.slop)


class StateFields(Struct, frozen=True, gc=False):
    """What a `State` holds."""

    seq: int
    perspective: Perspective
    options: Options
    phase: Phase
    round: int
    dealer: int
    direction: int
    pile: Cards
    top: int | None  # what the top card counts as: a joined wild counts as its number
    run: int  # how many alike lie on top
    draw_pile: int
    washed: MaybeSeen
    pen: int
    seats: tuple[Seat, ...]
    out: tuple[int, ...]
    choosing: tuple[int, ...]  # the seats whose face-up cards are still to be chosen
    next_seat: int  # who moves once nothing is due
    bonus: bool
    due: tuple[Event, ...]  # what must happen next; cards to be dealt or drawn are unseen
    # In a view: others' choices that `evolve` was given, until all have chosen.
    sealed: tuple[tuple[int, Cards], ...] = ()

    @property
    def turn(self) -> int | None:
        """The seat to move.

        >>> state.turn
        1

        It is None whenever no play can be made, as during the deal or before a draw that is due.
        """
        if self.phase != "in_round" or self.due or self.choosing:
            return None
        return self.next_seat

    @property
    def to_beat(self) -> int | None:
        """The number that a card must reach.

        >>> state.to_beat
        3

        It is None where anything goes: on an empty pile, and on a Hog Wild.
        """
        return to_beat(self.top)


def player_names(state: StateFields) -> tuple[str, ...]:
    return tuple(seat.name for seat in state.seats)
