"""A chart's data in the few types that Vega knows: numbers, texts, times, lists and objects."""

from __future__ import annotations

import math
import re
import secrets
from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

import msgspec
import polars as pl

from . import lazy_altair as alt

PARTS = ("layer", "hconcat", "vconcat", "concat", "spec")
DAY_OF_TIMES = date(1970, 1, 1)  # Vega has no time without a day
# Altair refuses to guess a channel's type from a list or a struct. Such a cell passes it as text, behind this mark.
_AS_JSON = secrets.token_hex(4)
MOST_FRAME_ROWS = 5000  # Altair refuses a longer frame
# Whatever may read a column without naming it: a tooltip of the whole row, or an expression such as datum[choice].
_ANY_COLUMN = re.compile(r'"content":"data"|\bdatum\b(?![."]|\[\W+\w+\W+\])')
_TOO_BIG = 2**63  # for an integer that vl-convert takes


def plain_spec(chart: alt.TopLevelMixin) -> dict[str, Any]:
    """The chart's specification, whatever the types of its columns and however many its rows."""
    is_long = any(len(part.data) > MOST_FRAME_ROWS for part in _parts_with_frames(chart))
    if not is_long:
        return _spec_with(chart, lambda frame: frame)
    # Each cell costs time here and in the browser, and a chart draws few of a season's columns.
    design = _spec_with(chart, pl.DataFrame.clear)
    design_text = msgspec.json.encode(design).decode()
    return _spec_with(chart, lambda frame: _columns_in_use(frame, design_text))


def _spec_with(chart: alt.TopLevelMixin, part_of: Callable[[pl.DataFrame], pl.DataFrame]) -> dict[str, Any]:
    copy = chart.copy(deep=True)
    with_frames = _parts_with_frames(copy)
    frames = {id(part.data): part.data for part in with_frames}  # layers often share one
    plain = {key: pl.DataFrame([_plain_column(column) for column in part_of(frame)]) for key, frame in frames.items()}
    for part in with_frames:
        part.data = plain[id(part.data)]
    with alt.data_transformers.disable_max_rows():
        return _plain_dict(copy.to_dict())


def _parts_with_frames(chart: alt.TopLevelMixin) -> list[Any]:
    return [part for part in parts_of(chart) if isinstance(getattr(part, "data", None), pl.DataFrame)]


def _columns_in_use(frame: pl.DataFrame, design: str) -> pl.DataFrame:
    """Without the columns that the design cannot refer to. The first stays, as it may number the rows."""
    if _ANY_COLUMN.search(design):
        return frame
    unused = [name for name in frame.columns[1:] if name.isidentifier() and name not in design]
    return frame.drop(unused)


def plain_rows(frame: pl.DataFrame) -> list[dict[str, Any]]:
    return [_plain_dict(row) for row in frame.iter_rows(named=True)]


def parts_of(chart: Any) -> Iterator[Any]:
    """The chart, and every chart inside it."""
    yield chart
    for name in PARTS:
        inner = getattr(chart, name, None)
        if isinstance(inner, list):
            for part in inner:
                yield from parts_of(part)
        elif isinstance(inner, alt.SchemaBase):
            yield from parts_of(inner)


def _plain_column(column: pl.Series) -> pl.Series:
    kind = column.dtype
    if kind in (pl.Decimal, pl.Int128, pl.UInt128):
        return column.cast(pl.Float64)
    if kind == pl.Duration:
        return column.dt.total_seconds(fractional=True)
    if kind == pl.Time:
        return pl.select(pl.lit(DAY_OF_TIMES).dt.combine(pl.lit(column)).alias(column.name)).to_series()
    if kind.is_numeric() or kind in (pl.Boolean, pl.String, pl.Categorical, pl.Enum, pl.Date, pl.Datetime):
        return column
    cells = [_AS_JSON + msgspec.json.encode(_plain_value(cell)).decode() for cell in column.to_list()]
    return pl.Series(column.name, cells, pl.String)


def _plain_dict(given: dict[Any, Any]) -> dict[str, Any]:
    """Each row comes through here, and most of its cells are plain. Those are spared a call, which is slow."""
    plain = {}
    for name, value in given.items():
        kind = type(value)
        is_small_integer = kind is int and abs(value) < _TOO_BIG
        is_plain = is_small_integer or kind is bool or value is None
        plain[str(name)] = value if is_plain else _plain_value(value)
    return plain


def _plain_value(value: Any) -> Any:
    match value:
        case str():
            return msgspec.json.decode(value.removeprefix(_AS_JSON)) if value.startswith(_AS_JSON) else value
        case None | bool():
            return value
        case int() if abs(value) < _TOO_BIG:
            return value
        case int() | float() | Decimal():
            return float(value) if math.isfinite(value) else None
        case dict():
            return _plain_dict(value)
        case list() | tuple():
            return [_plain_value(inner) for inner in value]
        case timedelta():
            return value.total_seconds()
        case datetime():
            return value.isoformat()
        case date():  # with no time, a browser would take it for UTC
            return datetime.combine(value, time()).isoformat()
        case time():
            return datetime.combine(DAY_OF_TIMES, value).isoformat()
        case bytes():
            return value.hex()
    return str(value)
