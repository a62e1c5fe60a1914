"""A folder of games: what its files are called, which of them are one game, and who its players are."""

from .folder import GameFolder
from .headers import GameHeader

__all__ = ["GameFolder", "GameHeader"]
