"""The one hook by which a value shows itself: as a widget, as a picture or as frames.

A position, a game and a chart sit far below the screens, so only these imports in the project point upwards.
"""

import os
import sys
from typing import Any


def widget_for(value: object, *more: Any) -> Any:
    """The widget that draws a `Game`, an Altair chart, or a `Season` with a frame of its moments."""
    from .hosts.notebook import widget_for_value

    return widget_for_value(value, *more)


def season_of(game: Any) -> Any:
    """A `Game` as a `Season` of one, or a folder as one of all its games."""
    from .stats.loading import load_all

    return load_all(game)


def review_of(season: Any, seed: int, lang: Any) -> Any:
    """A `Season` as a frame of the coach's verdicts."""
    from .coach.season_reviewing import SeasonReviewer

    return SeasonReviewer(season, seed).finish(lang).moves()


def running_kernel() -> Any:
    """Jupyter's kernel, if this is one."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return getattr(shell, "kernel", None)


def runs_unattended() -> bool:
    """Whether a program such as nbconvert runs this cell. Those forbid `input()`, as does Voilà, which has a reader."""
    request: dict[str, Any] = getattr(running_kernel(), "get_parent", dict)()
    return request.get("content", {}).get("allow_stdin") is False and "VOILA_KERNEL_ID" not in os.environ
