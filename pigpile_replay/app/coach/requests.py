"""What a page asks of the coach."""

from ...scenes.imagined import ImaginedLines
from ..core.messages import SlowRequest
from .views import MoveValues


class ReviewMore(SlowRequest, tag="review"):
    """The page asks for a little at a time, so that it can show progress and pause."""


class Evaluate(SlowRequest, tag="evaluate"):
    REPLY = MoveValues
    seq: int
    seat: int | None = None  # of those who are still to choose their face-up cards


class GetLines(SlowRequest, tag="lines"):
    """Of the graded move at `seq`."""

    REPLY = ImaginedLines
    seq: int
