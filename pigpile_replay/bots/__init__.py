"""Bots, and playing games out."""

from .policies import BOTS, Bot
from .simulate import simulate

__all__ = ["BOTS", "Bot", "simulate"]
