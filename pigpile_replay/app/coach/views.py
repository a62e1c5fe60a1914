"""The coach's verdicts as plain data."""

from msgspec import Struct

from ...coach.results import LuckBreakdown, Outlook, Verdict
from ...language import Text
from ...scenes.imagined import ComparedMove, ImaginedLines


class Alternative(Struct, array_like=True):
    name: Text
    pigs: float
    error: float
    takes: float
    played: bool


class GradedMove(Struct):
    seq: int
    seat: int
    loss: float
    error: float
    verdict: Verdict
    reason: Text
    compared: list[ComparedMove]  # the move that was made, and the one that the reason sets against it
    has_lines: bool  # which the page may ask for
    alternatives: list[Alternative]
    key: int  # its place among its player's key moments, from 1; 0 if it is none
    worked_out: bool
    depends: bool


class MoveValues(Struct):
    seat: int
    reason: Text
    moves: list[Alternative]
    partly_known: bool
    lines: ImaginedLines | None  # None if there is only one move


class ReviewView(Struct):
    moves: list[GradedMove]
    left_out: int
    withheld: int  # verdicts that only hindsight shows
    outlook: list[Outlook]
    turning_points: list[tuple[int, int]]  # an index into `outlook`, and a seat
    luck: list[LuckBreakdown]
