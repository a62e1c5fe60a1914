"""A position as a frozen value."""

from typing import Any, Literal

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


class State(Struct, frozen=True, gc=False):
    """The position after one event. It never changes: `evolve` gives the next.

    `turn` is None whenever no play can be made, as during the deal or before a draw that is due.
    """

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

    @property
    def turn(self) -> int | None:
        """The seat to move, or None while choices, chance or consequences are due."""
        return self.next_seat if self.phase == "in_round" and not self.due and not self.choosing else None

    @property
    def to_beat(self) -> int | None:
        return to_beat(self.top)

    def to_dict(self) -> dict[str, Any]:
        """The position as `pigpile show --json` prints it."""
        return {
            "seq": self.seq,
            "round": self.round,
            "turn": self.turn,
            "direction": self.direction,
            "pile": list(self.pile),
            "to_beat": self.to_beat,
            "draw_pile": self.draw_pile,
            "pen": self.pen,
            "seats": [
                {
                    "name": seat.name,
                    "hand": list(seat.hand),
                    "face_up": list(seat.face_up),
                    "slop": list(seat.slop),
                    "pigs": seat.pigs,
                }
                for seat in self.seats
            ],
        }
