"""Moves that were not made, played out on a table, as plain data. `coach/line_scenes.py` makes them."""

from typing import Literal

from msgspec import Struct

from ..engine import Choose, Move, PickUp, Play
from ..engine.cards import Cards
from ..language import Text, in_every_language
from .captions import MoveNamed
from .scenes import SceneList, SceneTail

# A "better" move stands against a "fault". The "best" stands against one that was "played" and is fine, or an "other".
# A pupil's wrong answer was "tried".
Role = Literal["better", "fault", "best", "played", "other", "tried"]
# A step is "guessed" if it rests on cards that the line's first player cannot see.
Certainty = Literal["forced", "guessed"]


class ComparedMove(Struct, array_like=True):
    """A move as it is named on a button, and drawn on the cards."""

    role: Role
    name: Text
    seat: int
    cards: Cards
    arrow: Literal["to_pile", "from_pile"] | None


class ImaginedStep(Struct, array_like=True):
    seq: int  # of its last scene
    caption: Text
    certainty: Certainty | None


class ImaginedLine(Struct):
    move: ComparedMove
    scenes: SceneTail  # to append to the table's
    steps: list[ImaginedStep]
    share: Text | None  # how often the move leads to what the line is about


class ImaginedLines(Struct):
    """One or more ways to go on from a table, which shows only what the seat to move could know."""

    table: SceneList
    seat: int
    reason: Text
    lines: list[ImaginedLine]


def compared_move(role: Role, move: Move, seat: int) -> ComparedMove:
    name = in_every_language(MoveNamed(move))
    match move:
        case Play():
            return ComparedMove(role, name, seat, move.cards, arrow="to_pile")
        case PickUp():
            return ComparedMove(role, name, seat, move.face_up, arrow="from_pile")
        case Choose():
            return ComparedMove(role, name, seat, move.cards, arrow=None)
    return ComparedMove(role, name, seat, cards=(), arrow=None)
