"""What the charts of pigs share. Each thing has a line of its own, so that no labels meet on a narrow screen."""

from __future__ import annotations

from collections.abc import Iterable

import polars as pl

from ...language import Phrase
from ...stats import Season
from ...stats.figures import MOST_PLAYERS
from .. import lazy_altair as alt
from ..figure import Chart, Data
from ..parts import ACCENT, NEUTRAL
from ..players import player_colour
from ..words import Words
from .bars import INK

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


def draw_pig_bars(
    words: Words, rows: Data, *, by: str, axis: str, count: str, format: str, reach: tuple[float, float]
) -> Chart:
    """A bar for each `by`, with its interval. The axis covers at least `reach`."""
    base = _base(words, rows, by=by, axis=axis, count=count)
    value = alt.X("value:Q", title=words(axis)).axis(format=format, tickCount=4, labelFlush=False)
    bars = base.mark_bar(height=18, cursor="pointer").encode(x=value, color=player_colour())
    intervals = base.mark_rule(color=INK, strokeWidth=1.5).encode(x="low:Q", x2="high:Q")
    return alt.LayerChart(layer=[bars, intervals, _figures(base), _room(rows, reach)], height=alt.Step(LINE))


def draw_dots(
    words: Words, rows: Data, *, by: str, axis: str, count: str, format: str, reach: tuple[float, float]
) -> Chart:
    """A dot for each `by`, with its interval, and a tick at what is `usual`. The axis covers at least `reach`."""
    base = _base(words, rows, by=by, axis=axis, count=count)
    value = alt.X("value:Q", title=words(axis)).scale(zero=False).axis(format=format, tickCount=4, labelFlush=False)
    usual = base.mark_tick(color=NEUTRAL, thickness=2, size=LINE, opacity=1).encode(x="usual:Q")
    intervals = base.mark_rule(strokeWidth=2).encode(x="low:Q", x2="high:Q", color=player_colour())
    dots = base.mark_circle(size=110, opacity=1, cursor="pointer").encode(x=value, color=player_colour())
    return alt.LayerChart(layer=[usual, intervals, dots, _figures(base), _room(rows, reach)], height=alt.Step(LINE))


def _room(rows: Data, reach: tuple[float, float]) -> alt.Chart:
    """An unseen line that keeps the axis wide, so that a small difference looks small."""
    least, most = reach
    one_row = alt.Chart(rows).transform_aggregate(rows="count()")
    unseen: alt.Chart = one_row.mark_rule(opacity=0, aria=False).encode(
        x=alt.datum(least), x2=alt.datum(most), y=alt.value(0)
    )
    return unseen


def _base(words: Words, rows: Data, *, by: str, axis: str, count: str) -> alt.Chart:
    tips = [
        alt.Tooltip(f"{by}:N", title=words("what" if by == "label" else by)),
        words.tip("text", axis),
        words.tip("interval"),
        words.tip("n", count, format=",d"),
    ]
    return alt.Chart(rows).encode(y=lines_of(by), tooltip=tips)


def _figures(base: alt.Chart) -> alt.Chart:
    """In a column at the right."""
    texts: alt.Chart = base.mark_text(align="left", dx=10).encode(x=alt.value("width"), text="text:N")
    return texts


def with_texts(rows: pl.DataFrame, format: str) -> pl.DataFrame:
    """Adds `position`, and `text` and `interval` from `value`, `low` and `high`."""
    texts = ["–" if value is None else _figure(value, format) for value in rows["value"]]
    ends = rows.select("low", "high").rows()
    spans = ["–" if low is None else f"{low:{format}} … {high:{format}}" for low, high in ends]
    return rows.with_columns(text=text_column(texts), interval=text_column(spans), position=pl.int_range(pl.len()))


def _figure(value: float, format: str) -> str:
    """What rounds to zero has no sign."""
    text = f"{value:{format}}"
    return text if text.strip("+0.") else text.removeprefix("+")


def only_player(rows: pl.DataFrame) -> str | None:
    """The player whom all rows are about, as on their own page."""
    players = rows["player"].unique()
    return players.item() if len(players) == 1 else None


def no_finding(key: str, rows: pl.DataFrame) -> Phrase:
    """Of one player it speaks by name, since it says nothing of the others."""
    player = only_player(rows)
    return Phrase(key) if player is None else Phrase(f"{key}_of_one", player=player)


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
