"""Games, and reading, verifying and writing their logs."""

from .errors import LogError, LogWarning
from .files import PathLike, find_logs
from .game import Game
from .reader import GameLike, as_game, load

__all__ = ["Game", "GameLike", "LogError", "LogWarning", "PathLike", "as_game", "find_logs", "load"]
