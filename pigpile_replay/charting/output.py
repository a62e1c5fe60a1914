"""Charts as specifications, as widgets and as files."""

from pathlib import Path
from typing import Any

import altair as alt

from ..display import widget_for
from ..files import LogError, PathLike
from ..files.disk import as_path, write_export
from ..language import Phrase, bad_choice
from .plain_data import plain_spec
from .png import svg_as_png
from .safe_text import safe_spec
from .svg import chart_as_svg
from .themes import THEMES

VEGA_LITE = "_".join(alt.SCHEMA_VERSION.split(".")[:2])


def drawable(chart: alt.TopLevelMixin) -> dict[str, Any]:
    """The specification of anybody's chart, whatever its texts and columns, and however many its rows."""
    spec: dict[str, Any] = safe_spec(plain_spec(chart))
    return spec


def show(chart: alt.TopLevelMixin, *, lang: str | None = None) -> Any:
    """Any Altair chart as a widget that draws offline. Its `selection` holds the rows that are selected.

    >>> pp.charts.show(alt.Chart(season.rounds).mark_point().encode(x="pickups", y="pigs"))

    If the chart's data has `game_id` and `seq`, a click on a mark opens that moment of a game that has been loaded.
    """
    if not isinstance(chart, alt.TopLevelMixin):
        raise bad_choice("chart", chart, "alt.Chart(…)")
    return widget_for(chart, lang)


def save(chart: alt.TopLevelMixin, path: PathLike, *, theme: str = "light") -> Path:
    """Write a chart as PNG or SVG. It needs no browser and no network."""
    path = as_path(path)
    if not isinstance(chart, alt.TopLevelMixin):
        raise bad_choice("chart", chart, "alt.Chart(…)")
    if theme not in THEMES:
        raise bad_choice("theme", theme, ", ".join(THEMES))
    if path.suffix.lower() not in (".png", ".svg"):
        raise LogError(path, None, Phrase("log.bad_ending", allowed=".png, .svg"))
    spec = drawable(chart)
    try:
        svg = chart_as_svg(spec, theme, vl_version=VEGA_LITE)
    except ValueError as error:
        why = str(error).split("\n    at ")[0].replace("\n", " ")  # without JavaScript's stack
        raise LogError(path, None, Phrase("ui.chart_failed", why=why)) from None
    return write_export(path, svg.encode() if path.suffix.lower() == ".svg" else svg_as_png(svg, path))
