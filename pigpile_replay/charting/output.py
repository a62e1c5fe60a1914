"""Charts as specifications and as files."""

from pathlib import Path
from typing import Any

import altair as alt

from ..files import LogError
from ..files.disk import write_export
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


def save_chart(chart: alt.TopLevelMixin, path: Path, theme: str) -> Path:
    """As PNG or SVG, by the ending."""
    if theme not in THEMES:
        raise bad_choice("theme", theme, ", ".join(THEMES))
    ending = path.suffix.lower()
    if ending not in (".png", ".svg"):
        raise LogError(path, None, Phrase("log.bad_ending", allowed=".png, .svg"))
    spec = drawable(chart)
    try:
        svg = chart_as_svg(spec, theme, vl_version=VEGA_LITE)
    except ValueError as error:
        why = str(error).split("\n    at ")[0].replace("\n", " ")  # without JavaScript's stack
        raise LogError(path, None, Phrase("ui.chart_failed", why=why)) from None
    return write_export(path, svg.encode() if ending == ".svg" else svg_as_png(svg, path))
