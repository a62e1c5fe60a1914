"""The moves that a bot made in a person's place. They count for the seat, but are not the person's decisions.

Only a move carries the mark. What follows from it does not, such as the pickup after a flip that does not fit.
"""

from collections import Counter
from collections.abc import Iterable

from ..events import Event


def stand_in_of(event: Event) -> str | None:
    """The name of the bot, if one made this move for a person."""
    return getattr(event, "stand_in", None)


def stand_in_moves(events: Iterable[Event]) -> Counter[int]:
    """How many moves a bot made for each seat."""
    return Counter(getattr(event, "seat", 0) for event in events if stand_in_of(event))
