"""Python values to Polars columns. Polars takes objects slowly, so each different value is converted only once."""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Sequence

import msgspec
import numpy as np
import polars as pl


def column(values: Sequence[Hashable], kind: pl.DataType) -> pl.Series:
    numbering: defaultdict[Hashable, int] = defaultdict(itertools.count().__next__)  # a new value gets the next
    numbers = np.fromiter(map(numbering.__getitem__, values), np.uint32, len(values))
    return _converted(list(numbering), kind).gather(numbers)


def _converted(values: list[Hashable], kind: pl.DataType) -> pl.Series:
    if not isinstance(kind, pl.List):
        return pl.Series(values, dtype=kind)
    # Polars reads lists much faster from JSON than from Python objects.
    texts = msgspec.json.Encoder().encode_lines(values).decode().splitlines()
    as_read = pl.List(pl.Int32 if kind.inner.is_integer() else kind.inner)
    return pl.Series(texts, dtype=pl.String).str.json_decode(as_read).cast(kind)
