"""Rows as small whole numbers, which NumPy groups by counting, without a sort."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np
import numpy.typing as npt
import polars as pl

Array = npt.NDArray[Any]


def numbered(rows: pl.DataFrame, by: Sequence[str]) -> Array:
    """A number for each row, which is the same for rows that are equal in the columns `by`."""
    return reduce(joined, (rows[name] for name in by), np.zeros(len(rows), np.int64))


def joined(numbers: Array, column: pl.Series) -> Array:
    """The numbers with one more digit, which is a column of enums or small whole numbers."""
    values = column if column.dtype.is_integer() else column.to_physical()
    if values.has_nulls():
        values = values.cast(pl.Int64).fill_null(-1)
    digits = values.to_numpy().astype(np.int64) + 1
    longer: Array = numbers * (digits.max(initial=0) + 1) + digits
    return longer


def renumbered(numbers: Array) -> tuple[Array, Array]:
    """The numbers in the same order but with no gaps, and for each new number a row that has it."""
    occurs = np.bincount(numbers) > 0
    new_numbers = (np.cumsum(occurs) - 1).take(numbers)
    examples = np.zeros(np.count_nonzero(occurs), np.intp)
    examples[new_numbers] = np.arange(len(numbers))
    return new_numbers, examples
