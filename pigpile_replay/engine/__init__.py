"""The rules of Pig Pile. No I/O, and no randomness of its own."""

from .moves import Choose, Flip, Move, PickUp, Play
from .options import Options
from .pure import decide, evolve, legal_moves, seat_view
from .refusal import RuleError
from .state import Seat, State, Viewer

__all__ = [
    "Choose",
    "Flip",
    "Move",
    "Options",
    "PickUp",
    "Play",
    "RuleError",
    "Seat",
    "State",
    "Viewer",
    "decide",
    "evolve",
    "legal_moves",
    "seat_view",
]
