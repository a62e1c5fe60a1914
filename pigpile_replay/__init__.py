"""Replay, chart and study games of Pig Pile.

The names in `__all__` are the public interface. Each part loads when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import charts
    from .bots import simulate
    from .coach.bot import _coach_bot as _coach_bot
    from .coach.experiments import experiment
    from .coach.tips import try_tips
    from .engine import Choose, Flip, PickUp, Play, RuleError, State, decide, evolve, legal_moves, seat_view
    from .language import PigPileError
    from .log import Game, LogError, LogWarning, load
    from .stats import Season, load_all
    from .widgets.board import _chart_widget as _chart_widget
    from .widgets.dashboards import dashboard
    from .widgets.home import home
    from .widgets.learn import lessons
    from .widgets.playing import play
    from .widgets.recording import record
    from .widgets.reviewing import review
    from .widgets.viewers import replay

__version__ = "0.1.0"

__all__ = [
    "Choose",
    "Flip",
    "Game",
    "LogError",
    "LogWarning",
    "PickUp",
    "PigPileError",
    "Play",
    "RuleError",
    "Season",
    "State",
    "charts",
    "dashboard",
    "decide",
    "evolve",
    "experiment",
    "home",
    "legal_moves",
    "lessons",
    "load",
    "load_all",
    "play",
    "record",
    "replay",
    "review",
    "seat_view",
    "simulate",
    "try_tips",
]

_HOMES = {
    "language": "PigPileError",
    "engine": "Choose Flip PickUp Play RuleError State decide evolve legal_moves seat_view",
    "log": "Game LogError LogWarning load",
    "bots": "simulate",
    "stats": "Season load_all",
    "widgets.board": "_chart_widget",
    "widgets.dashboards": "dashboard",
    "coach.bot": "_coach_bot",
    "coach.experiments": "experiment",
    "coach.tips": "try_tips",
    "widgets.home": "home",
    "widgets.learn": "lessons",
    "widgets.playing": "play",
    "widgets.recording": "record",
    "widgets.reviewing": "review",
    "widgets.viewers": "replay",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name == "charts":
            return import_module(".charts", __name__)
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f".{home}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
