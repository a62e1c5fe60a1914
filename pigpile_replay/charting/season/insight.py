"""The figure of any measure by one or two dimensions."""

from collections.abc import Hashable, Sequence
from itertools import product
from typing import Any

import polars as pl
from msgspec.structs import replace

from ...coach.insights import decisions_for
from ...engine.cards import HOG_WASH
from ...language import Listed, Phrase, Speakable
from ...stats import Season
from ...stats.insights import insights
from ...stats.measures import checked_choice
from ..figure import Figure
from ..moments import KIND_OF_MEASURE, with_moments
from ..players import colours_of
from ..safe_text import safe_text
from ..words import Words
from .bars import BAR, draw_bars, draw_columns, draw_grid
from .dimensions import LINE_BREAK, Axis, axis_of, label_of, plain_keys
from .findings import Cell, finding, mean_of_cells

col = pl.col
SERIES_COLOURS = ("#7fa3c7", "#d9a05b", "#7fb69a", "#b58fc4")
_UPRIGHT = ("top", "round")
_BY_LENGTH_OF_LABEL = ("options", "player", "month", "from_dealer", "table_size", "round", "top")
_CONDITIONS = {"player": "who"}  # those that are not named as their dimension is


def insight(season: Season, words: Words, measure: str, by: str | Sequence[str]) -> Figure:
    """For a choice that a user made. One that `Season.insights` would refuse is refused alike."""
    dimensions = checked_choice(measure, by)
    names = Listed(Phrase(f"piles.per_{name}") for name in dimensions)
    title = Phrase("piles.title", measure=Phrase(f"charts.measure_{measure}"), by=names)
    return replace(split_figure(season, words, measure, dimensions), title=title)


def split_figure(season: Season, words: Words, measure: str, by: Sequence[str]) -> Figure:
    """It has no title yet."""
    season = season.for_standings
    decisions = decisions_for(season, measure)
    cells = plain_keys(insights(season, measure, by, decisions=decisions))
    if cells.is_empty():
        return Figure(name="insights", draw=draw_bars, frames={}, sentence=Phrase(f"piles.no_data_{measure}"))
    counts_each_turn_twice = "cause" in by
    overall = mean_of_cells(insights(season, measure) if counts_each_turn_twice else cells)
    axes = _arranged([axis_of(name, cells) for name in by])
    cells = cells.filter(col(axis.dimension).is_in(axis.slots) for axis in axes)
    solid = cells.drop_nulls("low")
    found = finding(season, measure, by, shown=solid, overall=overall)
    left_out = [note for axis in axes for note in axis.notes]
    if solid.is_empty():
        return Figure(name="insights", draw=draw_bars, frames={}, sentence=found.sentence, notes=left_out)

    rows = _rows(season, words, measure, axes, cells, form=found.form)
    overall_text = format(overall, found.form)
    rule = pl.DataFrame({"value": [overall], "text": [words("piles.overall", value=overall_text)]})
    if len(solid) == 1 or counts_each_turn_twice:
        rule = rule.clear()
    bars = Figure(
        name="insights",
        draw=draw_bars,
        frames={"rows": rows, "overall": rule},
        sentence=found.sentence,
        how=Phrase("piles.bars_how") if rule.is_empty() else Phrase("piles.bars_and_rule_how", value=overall_text),
        notes=[*left_out, *_thin_notes(rows), *_choice_notes(measure, by)],
        settings={"measure": measure, "by": axes[0].dimension},
    )
    return _in_its_shape(bars, axes)


def _arranged(axes: list[Axis]) -> list[Axis]:
    """The one whose labels go down the side comes first."""
    if len(axes) == 1:
        return axes
    _, second = axes
    if _fits_a_legend(second):
        return axes
    if any(map(_fits_a_legend, axes)) and not any(axis.dimension == "options" for axis in axes):
        return axes[::-1]
    return sorted(axes, key=_shortness_of_label)


def _fits_a_legend(axis: Axis) -> bool:
    return len(axis.slots) <= len(SERIES_COLOURS) and axis.dimension != "options"


def _shortness_of_label(axis: Axis) -> int:
    is_ranked = axis.dimension in _BY_LENGTH_OF_LABEL
    return _BY_LENGTH_OF_LABEL.index(axis.dimension) if is_ranked else len(_BY_LENGTH_OF_LABEL)


def _in_its_shape(bars: Figure, axes: Sequence[Axis]) -> Figure:
    """Columns for short labels, grouped bars for a second dimension of few values, and else a grid."""
    rows = bars.frames["rows"]
    first, *others = axes
    if not others and first.dimension in _UPRIGHT:
        return replace(bars, draw=draw_columns)
    settings: dict[str, Hashable] = {**bars.settings, "lines": 1}
    if first.dimension == "options":
        settings["lines"] = max(label.count(LINE_BREAK) for label in rows["label"]) + 1
    if not others:
        return replace(bars, settings=settings)
    [second] = others
    settings["second"] = second.dimension
    if not _fits_a_legend(second):
        return replace(bars, draw=draw_grid, frames={"rows": rows}, settings=settings, how=Phrase("piles.grid_how"))
    says_it_again = (col("n") == 0) & ((col("n") == 0).cum_sum().over("label") > 1)
    rows = rows.with_columns(text=pl.when(says_it_again).then(pl.lit("")).otherwise("text"))
    series = rows.select("series", "colour").unique(maintain_order=True)
    settings["series"] = tuple((safe_text(label), colour) for label, colour in series.rows())
    return replace(bars, frames=bars.frames | {"rows": rows}, settings=settings)


def _rows(
    season: Season, words: Words, measure: str, axes: Sequence[Axis], cells: pl.DataFrame, *, form: str
) -> pl.DataFrame:
    """A row for every place on the axes, whether or not there is a value for it."""
    dimensions = [axis.dimension for axis in axes]
    by_keys = cells.rows_by_key(dimensions, named=True, include_key=True, unique=True)
    first = axes[0]
    last = axes[-1]
    colours = _colours(season, axes)
    rows = []
    for slots in product(*(axis.slots for axis in axes)):
        keys = dict(zip(dimensions, slots, strict=True))
        cell = by_keys.get(slots if len(slots) > 1 else keys[first.dimension])
        row = keys | figures_of(words, measure, cell, form=form)
        if cell is None and keys.get("top") == HOG_WASH:
            row["text"] = words("piles.never_on_top")
        row["label"] = label_of(first.dimension, keys[first.dimension], words.lang)
        row["order"] = first.slots.index(keys[first.dimension])
        row["colour"] = colours.get(keys[last.dimension], BAR)
        if len(axes) > 1:
            row["series"] = label_of(last.dimension, keys[last.dimension], words.lang)
            row["series_order"] = last.slots.index(keys[last.dimension])
        rows.append(row)
    letters = len(last.slots) * max(len(row["text"]) for row in rows if row["value"] is not None)
    frame = pl.DataFrame(rows, infer_schema_length=None).with_columns(letters=letters)
    conditions = {_CONDITIONS.get(name, name): col(name) for name in dimensions}
    if len(axes) == 1:
        # So that the same chart stands beside the moments.
        conditions |= {"measure": pl.lit(measure), "by": pl.lit(first.dimension)}
    frame = with_moments(frame, what=KIND_OF_MEASURE[measure], **conditions)
    return frame.with_columns(moments=pl.when(col("n") > 0).then("moments"))


def _colours(season: Season, axes: Sequence[Axis]) -> dict[Any, str]:
    """By the values of the last axis. Bars that it does not name are all alike."""
    last = axes[-1]
    if last.dimension == "player":
        return colours_of(season, last.slots)
    if len(axes) > 1:
        return dict(zip(last.slots, SERIES_COLOURS, strict=False))
    return {}


def figures_of(words: Words, measure: str, cell: Cell | None, *, form: str) -> dict[str, Any]:
    """What a row says of its cell. A thin cell gives no value, since its bar would be believed."""
    without_value = {"value": None, "low": None, "high": None, "interval": "–"}
    if cell is None:
        return without_value | {"n": 0, "text": words(f"piles.none_{measure}")}
    if cell["low"] is None:
        return without_value | {"n": cell["n"], "text": words("piles.thin")}
    return {
        "value": cell["value"],
        "low": cell["low"],
        "high": cell["high"],
        "interval": f"{cell['low']:{form}} … {cell['high']:{form}}",
        "n": cell["n"],
        "text": format(cell["value"], form),
    }


def _thin_notes(rows: pl.DataFrame) -> list[Speakable]:
    thin = rows.filter(col("value").is_null(), col("n") > 0)
    return [Phrase("piles.thin_left_out", n=len(thin))] if len(thin) else []


def _choice_notes(measure: str, by: Sequence[str]) -> list[Speakable]:
    """A face-up choice has a loss too, and nobody would look for it under a top card or the hand."""
    if measure != "loss" or "phase" in by:
        return []
    return [Phrase(f"piles.choices_by_{name}") for name in by if name in ("top", "zone")]
