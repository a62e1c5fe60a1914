"""The one test by which a sentence may say that a cell differs."""

from collections import defaultdict
from statistics import NormalDist

import numpy as np
import numpy.typing as npt
import polars as pl

from .intervals import Z, students_t
from .round_intervals import Numbers

# How often any of the cells may be said to differ when none does. The tests are approximate, and this keeps them
# under one time in twenty.
FALSE_ALARMS = 0.04


def with_differences(cells: pl.DataFrame, within: str | None = None) -> pl.DataFrame:
    """Adds `rest`, the value of the other cells together, and `differs`, to rows that `insights` gave.

    With `within`, a cell is compared only with those that share that column. A thin cell never differs, and is no part
    of the rest. The more cells there are, the further one must stand out, so pass just those that the reader is shown.
    """
    rest = np.full(len(cells), np.nan)
    differs = np.zeros(len(cells), bool)
    solid = np.flatnonzero(cells["low"].is_not_null().to_numpy())
    keys = cells[within].to_list() if within else [None] * len(cells)
    groups = defaultdict(list)
    for row in solid:
        groups[keys[row]].append(row)
    compared = [rows for rows in groups.values() if len(rows) > 1]
    tests = sum(1 if len(rows) == 2 else len(rows) for rows in compared)  # two cells make one comparison
    columns = {name: cells[name].to_numpy().astype(float) for name in ("value", "low", "high", "n", "even_rounds")}
    for rows in compared:
        own = {name: values[rows] for name, values in columns.items()}
        rest[rows], differs[rows] = _against_the_rest(**own, tests=tests)
    return cells.hstack([pl.Series("rest", rest, nan_to_null=True), pl.Series("differs", differs)])


def _against_the_rest(
    *, value: Numbers, low: Numbers, high: Numbers, n: Numbers, even_rounds: Numbers, tests: int
) -> tuple[Numbers, npt.NDArray[np.bool_]]:
    """Each interval is widened for the number of `tests`, and the side that faces the rest counts."""

    def of_the_others(values: Numbers) -> Numbers:
        return float(values.sum()) - values

    rest = of_the_others(n * value) / of_the_others(n)
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / tests)
    freedom = (even_rounds - 1).clip(1)
    widening = students_t(z, freedom) / students_t(Z, freedom)
    downwards = (value - low) * widening
    upwards = (high - value) * widening
    is_above = value > rest
    own_margin = np.where(is_above, downwards, upwards)
    rest_squares = np.where(is_above, of_the_others((n * upwards) ** 2), of_the_others((n * downwards) ** 2))
    if_independent = own_margin**2 + rest_squares / of_the_others(n) ** 2
    # What one player of a round wins, the others lose. This allows for cells that are opposed as fully as that.
    own_part = (n / n.sum()).clip(max=0.5)
    return rest, (value - rest) ** 2 > if_independent / (1 - own_part)
