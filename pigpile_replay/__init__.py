"""Replay, chart and study games of Pig Pile.

The names in `__all__` are the public interface. Each part loads when it is first used.
"""

from typing import TYPE_CHECKING

from .lazy import lazy_names

if TYPE_CHECKING:
    from . import charts
    from .bots.chance import deal_unseen
    from .coach.evaluate import evaluate
    from .engine import Choose, Flip, PickUp, Play, RuleError, State, decide, evolve, legal_moves, seat_view
    from .engine.positions.read_text import position
    from .files import LogError, LogWarning
    from .hosts.notebook import dashboard, editor, home, lessons, play, puzzles, record, replay, review
    from .language import PigPileError
    from .library.library import Library
    from .log import Game, load
    from .render.post import post
    from .simulation.experiments import experiment
    from .simulation.seating import bot
    from .simulation.simulate import simulate
    from .simulation.tips import try_tips
    from .stats import Season, load_all

__version__ = "0.1.0"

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
    "puzzles",
    "record",
    "replay",
    "review",
    "seat_view",
    "simulate",
    "try_tips",
]

_HOMES = {
    "charts": "",
    "language": "PigPileError",
    "engine": "Choose Flip PickUp Play RuleError State decide evolve legal_moves seat_view",
    "engine.positions.read_text": "position",
    "bots.chance": "deal_unseen",
    "coach.evaluate": "evaluate",
    "simulation.seating": "bot",
    "files": "LogError LogWarning",
    "library.library": "Library",
    "render.post": "post",
    "log": "Game load",
    "stats": "Season load_all",
    "simulation.simulate": "simulate",
    "simulation.experiments": "experiment",
    "simulation.tips": "try_tips",
    "hosts.notebook": "dashboard editor home lessons play puzzles record replay review",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name
    __getattr__ = lazy_names(__name__, _HOMES)


def __dir__() -> list[str]:
    return list(__all__)
