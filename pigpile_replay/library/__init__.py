"""A folder of games: what its files are called, which of them are one game, and who its players are."""

from .headers import GameHeader
from .library import Library

__all__ = ["GameHeader", "Library"]
