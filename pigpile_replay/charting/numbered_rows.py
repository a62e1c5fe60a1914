"""Anybody's Altair chart, with its rows numbered so that a page can say which are selected."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeGuard

import altair as alt
import polars as pl
from msgspec import Struct

from .output import drawable
from .plain_data import PARTS, parts_of

ROW = "_pp_row"  # web/src/charts/selection.ts reads it


class Selected(NamedTuple):
    frame: pl.DataFrame
    rows: list[int]


class NumberedChart(Struct):
    spec: dict[str, Any]
    frames: list[pl.DataFrame]  # their rows are numbered on from one to the next
    selections: list[str]  # the names of its own, other than those that pan and zoom

    def rows(self, numbers: list[int]) -> Selected:
        """The frame that most of the numbers fall in, and their rows in it."""
        found = []
        first = 0
        for frame in self.frames:
            rows = {number - first for number in numbers if first <= number < first + len(frame)}
            found.append(Selected(frame, sorted(rows)))
            first += len(frame)
        return max(found, key=lambda one: len(one.rows), default=Selected(pl.DataFrame(), []))


def numbered(chart: alt.TopLevelMixin) -> NumberedChart:
    copy = chart.copy(deep=True)
    frames: list[pl.DataFrame] = []
    with_numbers: dict[int, pl.DataFrame] = {}
    for part in parts_of(copy):
        frame = getattr(part, "data", None)
        if isinstance(frame, pl.DataFrame):
            if id(frame) not in with_numbers:
                with_numbers[id(frame)] = frame.with_row_index(ROW, offset=sum(map(len, frames)))
                frames.append(frame)
            part.data = with_numbers[id(frame)]
    spec = drawable(copy)
    inline = [(part.get("data") or {}).get("values") for part in _specs(spec)]
    for values in [*spec.get("datasets", {}).values(), *inline]:  # from pandas, or given as plain rows
        if _are_unnumbered_rows(values):
            first = sum(map(len, frames))
            frames.append(pl.DataFrame(values, infer_schema_length=None, strict=False))
            values[:] = [row | {ROW: first + n} for n, row in enumerate(values)]
    params = [param for part in _specs(spec) for param in part.get("params", ())]
    names = [param["name"] for param in params if "select" in param and param.get("bind") != "scales"]
    return NumberedChart(spec, frames, list(dict.fromkeys(names)))


def _are_unnumbered_rows(values: object) -> TypeGuard[list[dict[str, Any]]]:
    if not isinstance(values, list) or not values:
        return False
    return all(isinstance(row, dict) and ROW not in row for row in values)


def _specs(spec: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield spec
    for name in PARTS:
        inner = spec.get(name, [])
        for part in inner if isinstance(inner, list) else [inner]:
            yield from _specs(part)
