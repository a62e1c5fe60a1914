"""Bots, and playing games out."""

from .policies import BOTS, Bot
from .simulation import simulate

__all__ = ["BOTS", "Bot", "simulate"]
