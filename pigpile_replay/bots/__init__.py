"""The simple bots, and the dealer that plays a game out."""

from .policies import BOTS, Bot

__all__ = ["BOTS", "Bot"]
