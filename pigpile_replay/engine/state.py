"""A position as a frozen value."""

from typing import TypedDict

from ..language import choose_language
from .positions.picture import position_picture
from .positions.write_text import format_position, summary
from .state_fields import Perspective, Phase, Seat, StateFields

__all__ = ["Perspective", "Phase", "Seat", "State"]


class SeatDict(TypedDict):
    name: str
    hand: list[int | None]
    face_up: list[int]
    slop: list[int | None]
    pigs: int


class StateDict(TypedDict):
    seq: int
    round: int
    turn: int | None
    direction: int
    pile: list[int]
    to_beat: int | None
    draw_pile: int
    pen: int
    seats: list[SeatDict]


class State(StateFields, frozen=True, gc=False):
    """The position after one event. In a notebook it draws itself.

    >>> state = pp.load("logs/teaching-example.jsonl").state_at(9)
    >>> state.turn, state.pile, state.seats[1].hand
    (1, (3, 3), (2, 5, 6, 7))

    It never changes: `pp.evolve` gives the next.
    """

    def to_text(self) -> str:
        """One line, which `pp.position` reads back.

        >>> pp.position("A 5 9; B 3 ? / 12; C / / ?; pile 4").to_text()
        'A 5 9; B 3 ? / 12; C - / - / ?; pile 4; draw 0; turn A'

        It raises `PigPileError` unless a move is due, and it leaves the players' names out.
        """
        return format_position(self)

    def __repr__(self) -> str:
        return f"<State {summary(self)}>"

    def _repr_svg_(self) -> str:
        return position_picture(self, choose_language(None))

    def to_dict(self) -> StateDict:
        """The position as `pigpile show --json` prints it.

        >>> state.to_dict()["pile"]
        [3, 3]

        It cannot be read back. `to_text` can.
        """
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
