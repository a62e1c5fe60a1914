"""The rules of Pig Pile. No I/O, and no randomness of its own."""

from .moves import Choose, Flip, Move, PickUp, Play
from .options import Options
from .refusal import RuleError
from .rules.decide import decide, evolve, legal_moves, seat_view
from .state import Perspective, Seat, State

__all__ = [
    "Choose",
    "Flip",
    "Move",
    "Options",
    "Perspective",
    "PickUp",
    "Play",
    "RuleError",
    "Seat",
    "State",
    "decide",
    "evolve",
    "legal_moves",
    "seat_view",
]
