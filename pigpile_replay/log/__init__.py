"""`Game`, and reading, verifying and appending to its log."""

from .game import Game
from .reader import GameLike, as_game, load

__all__ = ["Game", "GameLike", "as_game", "load"]
