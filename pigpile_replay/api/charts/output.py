"""Anybody's chart, as a widget or as a file."""

from pathlib import Path
from typing import TYPE_CHECKING

import altair as alt

from ...charting.numbered_rows import numbered
from ...charting.output import save_chart
from ...files import PathLike
from ...files.disk import as_path
from ...language import bad_choice

if TYPE_CHECKING:
    from ..analysis_widgets import ChartWidget


def show(chart: alt.TopLevelMixin, *, lang: str | None = None) -> "ChartWidget":
    """Any Altair chart as a widget that draws offline. Its `selection` holds the rows that are selected.

    >>> rounds = pp.load_all("logs").rounds
    >>> shown = pp.charts.show(alt.Chart(rounds).mark_point().encode(x="pickups", y="pigs"))

    If the chart's data has `game_id` and `seq`, a click on a mark opens that moment, but only of a game that has been
    loaded in this process.
    """
    from ..analysis_widgets import ChartWidget  # slow to import

    shown = numbered(_checked(chart))
    if getattr(type(chart), "CAN_SHRINK", False):
        shown.spec["usermeta"] = {"can_shrink": True}  # for web/src/charts/own-chart.tsx
    return ChartWidget(shown, lang)


def save(chart: alt.TopLevelMixin, path: PathLike, *, theme: str = "light") -> Path:
    """Write a chart as PNG or SVG, in the "light" or the "dark" theme. It needs no browser and no network.

    >>> pp.charts.save(pp.charts.places("logs"), "places.svg", theme="dark").name
    'places.svg'

    A PNG is drawn with this computer's fonts, so Korean needs a Korean font.
    """
    return save_chart(_checked(chart), as_path(path), theme)


def _checked(chart: object) -> alt.TopLevelMixin:
    if not isinstance(chart, alt.TopLevelMixin):
        raise bad_choice("chart", chart, "alt.Chart(…)")
    return chart
