# Type checkers read this file, and lazy-loader reads its imports.
from . import charts
from .api.experiments import experiment, try_tips
from .api.game import Game, load
from .api.library import Library
from .api.notebook import dashboard, editor, home, lessons, puzzles, replay, review
from .api.playing import play, record
from .api.publishing import publish
from .api.season import Season, load_all, post
from .api.simulating import simulate
from .bots.chance import deal_unseen
from .coach.deals import evaluate_deal
from .coach.evaluate import evaluate
from .engine import Choose, Flip, PickUp, Play, RuleError, State, decide, evolve, legal_moves, seat_view
from .engine.positions.read_text import position
from .files import LogError, LogWarning
from .language import PigPileError
from .simulation.seating import bot

__version__: str

__all__ = [
    "Choose",
    "Flip",
    "Game",
    "Library",
    "LogError",
    "LogWarning",
    "PickUp",
    "PigPileError",
    "Play",
    "RuleError",
    "Season",
    "State",
    "bot",
    "charts",
    "dashboard",
    "deal_unseen",
    "decide",
    "editor",
    "evaluate",
    "evaluate_deal",
    "evolve",
    "experiment",
    "home",
    "legal_moves",
    "lessons",
    "load",
    "load_all",
    "play",
    "position",
    "post",
    "publish",
    "puzzles",
    "record",
    "replay",
    "review",
    "seat_view",
    "simulate",
    "try_tips",
]
