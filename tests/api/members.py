"""The public names, and the members of their results that a program may use."""

import inspect
import re
from functools import cached_property

import pigpile_replay as pp
from pigpile_replay.api import analysis_widgets, board_widgets, dashboard_widgets, library, teaching_widgets
from pigpile_replay.render.post import Post
from tests.helpers import ROOT

NAMES = {name: getattr(pp, name) for name in pp.__all__}
NAMES |= {f"charts.{name}": getattr(pp.charts, name) for name in pp.charts.__all__}

RESULT_CLASSES = [
    Post,
    library.ImportResult,
    board_widgets.Embedded,
    board_widgets.WithBoard,
    board_widgets.ReplayWidget,
    board_widgets.ReviewWidget,
    board_widgets.TableWidget,
    dashboard_widgets.GameDashboardWidget,
    dashboard_widgets.SeasonWidget,
    analysis_widgets.MomentsWidget,
    analysis_widgets.ChartWidget,
    teaching_widgets.LessonsWidget,
    teaching_widgets.PuzzlesWidget,
    teaching_widgets.EditorWidget,
]
CLASSES = [*filter(inspect.isclass, NAMES.values()), *RESULT_CLASSES]


def function_of(member):
    """What runs for a method or a property, and None for anything else."""
    if isinstance(member, property):
        return member.fget
    if isinstance(member, cached_property):
        return member.func
    return member if inspect.isfunction(member) else None


def members_of(cls):
    """The methods and properties that this project gives the class, by name."""
    found = {}
    for base in reversed(cls.__mro__):
        if base.__module__.startswith("pigpile_replay."):
            found |= {name: function_of(member) for name, member in vars(base).items() if function_of(member)}
    return {name: function for name, function in found.items() if not name.startswith("_")}


def _names_in_the_docs():
    """Each word that a page shows as code, alone or after a dot."""
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    manual = "".join(page.read_text("utf-8") for page in pages if page.name != "architecture.md")
    return set(re.findall(r"`(\w+)[`(]", manual)) | set(re.findall(r"[\w)]\.(\w+)", manual))


# The docs have these words for something else.
NOT_MEANT = {"close", "reason", "seats", "svg"}
_DOCUMENTED = _names_in_the_docs() - NOT_MEANT
MEMBERS = {
    (cls, name): function for cls in CLASSES for name, function in members_of(cls).items() if name in _DOCUMENTED
}
