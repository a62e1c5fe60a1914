"""Names that are written from right to left, within a line that is not."""

import re
from unicodedata import bidirectional

LEFT_TO_RIGHT = "\u200e"
RIGHT_TO_LEFT = "\u200f"
ISOLATE = "\u2068"
END_ISOLATE = "\u2069"
_STEERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def isolated(name: str) -> str:
    """The name with invisible marks that keep it from drawing the numbers and names beside it into its own order.

    Most names need none and get none. The outer marks are for programs that do not know isolates.
    """
    name = _STEERING.sub("", name)  # or a name could end its own isolate, or turn the rest of the line round
    if any(bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"{LEFT_TO_RIGHT}{ISOLATE}{name}{END_ISOLATE}{LEFT_TO_RIGHT}"
    return name


def starts_from_right(words: str) -> bool:
    directions = (one for one in map(bidirectional, words) if one in ("L", "R", "AL"))
    return next(directions, "L") != "L"
