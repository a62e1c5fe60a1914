"""What a page asks of the coach."""

from ..core.messages import SlowRequest
from .views import MoveValues


class ReviewMore(SlowRequest, tag="review"):
    """The page asks for a little at a time, so that it can show progress and pause."""


class Evaluate(SlowRequest, tag="evaluate"):
    REPLY = MoveValues
    seq: int
