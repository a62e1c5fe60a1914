"""A position as a frozen value."""

from typing import Any

from ..language import choose_language
from .positions.picture import position_picture
from .positions.write_text import format_position, summary
from .state_fields import Perspective, Phase, Seat, StateFields

__all__ = ["Perspective", "Phase", "Seat", "State"]


class State(StateFields, frozen=True, gc=False):
    """The position after one event. It never changes: `evolve` gives the next.

    `turn` is None whenever no play can be made, as during the deal or before a draw that is due.
    """

    def to_text(self) -> str:
        """One line, which `pp.position` reads back. A move must be due.

        >>> pp.position("A 5 9; B 3 ? / 12; C / / ?; pile 4").to_text()
        'A 5 9; B 3 ? / 12; C - / - / ?; pile 4; draw 0; turn A'
        """
        return format_position(self)

    def __repr__(self) -> str:
        return f"<State {summary(self)}>"

    def _repr_svg_(self) -> str:
        return position_picture(self, choose_language(None))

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
