"""What the charts of pigs share. Each thing has a line of its own, so that no labels meet on a narrow screen."""

from collections.abc import Iterable

import altair as alt
import polars as pl

from ...language import Phrase
from ...stats import Season
from ...stats.figures import MOST_PLAYERS
from ..figure import Chart, Data
from ..parts import ACCENT, DARK, NEUTRAL
from ..players import player_colour
from ..words import Words

col = pl.col
FEWEST_ROUNDS_OF_A_GROUP = 20  # a mean of fewer is mostly chance, and would stretch the axis
FEWEST_ROUNDS_OF_A_PLAYER = 10
LINE = 28  # pixels
SIGNED = "+z.2f"


def lines_of(field: str) -> alt.Y:
    """In the order of `position`, which every layer can agree on whatever rows it lacks."""
    return (
        alt.Y(f"{field}:N", title=None)
        .sort(field="position", op="min")
        .axis(labelLimit=130, ticks=False, domain=False, labelPadding=6)
    )


def draw_bars(
    words: Words, rows: Data, *, by: str, axis: str, count: str, format: str, reach: tuple[float, float]
) -> Chart:
    """A bar for each `by`, with its interval. The axis covers at least `reach`."""
    base = _base(words, rows, by=by, axis=axis, count=count)
    scale = alt.Scale(domain={"unionWith": list(reach)})
    low = alt.X("low:Q", title=words(axis), scale=scale).axis(format=format, tickCount=4, labelFlush=False)
    bars = base.mark_bar(height=16, opacity=0.7).encode(x="value:Q", color=player_colour())
    intervals = base.mark_rule(color=DARK, strokeWidth=2).encode(x=low, x2="high:Q")
    return alt.LayerChart(layer=[bars, intervals, _figures(base)], height=alt.Step(LINE))


def draw_dots(
    words: Words, rows: Data, *, by: str, axis: str, count: str, format: str, reach: tuple[float, float]
) -> Chart:
    """A dot for each `by`, with its interval, and a tick at what is `usual`. The axis covers at least `reach`."""
    base = _base(words, rows, by=by, axis=axis, count=count)
    scale = alt.Scale(domain={"unionWith": list(reach)}, zero=False)
    low = alt.X("low:Q", title=words(axis), scale=scale).axis(format=format, tickCount=4, labelFlush=False)
    usual = base.mark_tick(color=NEUTRAL, thickness=2, size=LINE, opacity=1).encode(x="usual:Q")
    intervals = base.mark_rule(strokeWidth=2).encode(x=low, x2="high:Q", color=player_colour())
    dots = base.mark_circle(size=110, opacity=1).encode(x="value:Q", color=player_colour())
    return alt.LayerChart(layer=[usual, intervals, dots, _figures(base)], height=alt.Step(LINE))


def _base(words: Words, rows: Data, *, by: str, axis: str, count: str) -> alt.Chart:
    tips = [
        alt.Tooltip(f"{by}:N", title=words("player" if by == "player" else "what")),
        words.tip("text", axis),
        words.tip("interval"),
        words.tip("n", count, format=",d"),
    ]
    return alt.Chart(rows).encode(y=lines_of(by), tooltip=tips)


def _figures(base: alt.Chart) -> alt.Chart:
    """In a column at the right."""
    return base.mark_text(align="left", dx=10).encode(x=alt.value("width"), text="text:N")


def with_texts(rows: pl.DataFrame, format: str) -> pl.DataFrame:
    """Adds `position`, and `text` and `interval` from `value`, `low` and `high`."""
    texts = ["–" if value is None else f"{value:{format}}" for value in rows["value"]]
    ends = rows.select("low", "high").rows()
    spans = ["–" if low is None else f"{low:{format}} … {high:{format}}" for low, high in ends]
    return rows.with_columns(text=text_column(texts), interval=text_column(spans), position=pl.int_range(pl.len()))


def text_column(texts: Iterable[str]) -> pl.Series:
    return pl.Series(list(texts), dtype=pl.String)


def without_thin_values(rows: pl.DataFrame, fewest: int) -> pl.DataFrame:
    """A cell of fewer rounds keeps its place on the axis, and loses its figures. If all do, there are no rows."""
    kept = rows.with_columns(pl.when(col("n") >= fewest).then(col("value", "low", "high")))
    return kept.filter(col("value").is_not_null().any())


def thin_notes(rows: pl.DataFrame, fewest: int) -> list[Phrase]:
    """For rows of `without_thin_values`."""
    return [Phrase("pigs.thin", n=fewest)] if rows["value"].null_count() else []


def regulars_notes(season: Season) -> list[Phrase]:
    return [Phrase("charts.regulars_only", n=MOST_PLAYERS)] if len(season.standings()) > MOST_PLAYERS else []


def colour_of_a_finding() -> pl.Expr:
    """Only a cell that `differs` catches the eye."""
    return pl.when("differs").then(pl.lit(ACCENT)).otherwise(pl.lit(NEUTRAL))
