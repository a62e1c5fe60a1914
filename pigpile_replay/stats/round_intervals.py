"""95% intervals for a measure, which allow for the turns, decisions or pigs of one round going together."""

import numpy as np
import numpy.typing as npt
import polars as pl

from .intervals import FEWEST_ROUNDS, UNSEEN, Z, students_t
from .measures import Measure

Numbers = npt.NDArray[np.float64]

SETTLING_HITS = 5  # with this many hits, a share's own spread counts as much as that of independent turns


def with_intervals(sums: pl.DataFrame, measure: Measure) -> pl.DataFrame:
    """Adds `value`, `low` and `high` to rows that have the sums of `round_sums`, and `even_rounds`.

    That is how many rounds of equal size would tell as much. It is fewer than `rounds` if some hold most of a cell.
    """
    n = sums["n"].to_numpy()
    n_squared = sums["n_squared"].to_numpy()
    value = sums["total"].to_numpy() / n
    even_rounds = n**2 / n_squared
    is_thin = (sums["rounds"].to_numpy() < FEWEST_ROUNDS) | (even_rounds < FEWEST_ROUNDS - 1)
    freedom = np.where(is_thin, np.nan, even_rounds - 1)
    # The sum over rounds of (total - value * n) squared.
    misses = sums["total_squared"].to_numpy() - 2 * value * sums["total_by_n"].to_numpy() + value**2 * n_squared
    variance = misses.clip(0) / n**2 * even_rounds / freedom
    t = students_t(Z, freedom)
    if measure.kind == "share":
        low, high = _of_a_share(value, n=n, variance=variance, t=t)
    else:
        margin = np.maximum(t * np.sqrt(variance), UNSEEN * measure.step / n)
        low, high = _of_a_size(value, margin) if measure.kind == "size" else (value - margin, value + margin)
    added = [
        pl.Series("value", value),
        pl.Series("low", np.minimum(low.clip(measure.least), value), nan_to_null=True),
        pl.Series("high", np.maximum(high.clip(max=measure.most), value), nan_to_null=True),
        pl.Series("even_rounds", even_rounds),
    ]
    return sums.hstack(added)


def _of_a_share(share: Numbers, *, n: Numbers, variance: Numbers, t: Numbers) -> tuple[Numbers, Numbers]:
    """Wilson's interval, for as many independent turns as would vary as much.

    A few hits say little of how turns go together, and none say nothing. So those count as independent.
    """
    hits = n * np.minimum(share, 1 - share)
    if_independent = share * (1 - share) / n
    inflation = np.divide(variance, if_independent, out=np.ones_like(n), where=if_independent > 0)
    trials = n * (hits + SETTLING_HITS) / (hits * inflation + SETTLING_HITS)
    pull = t**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    margin = np.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return (middle - margin).clip(0), (middle + margin).clip(max=1)


def _of_a_size(mean: Numbers, margin: Numbers) -> tuple[Numbers, Numbers]:
    """It reaches further up than down, since a sample that lacks the rare big values also looks too steady.

    If the spread grows in step with the mean, the ends are `mean / (1 + share)` and `mean / (1 - share)`.
    This is the start of their series, which stays finite for a share near 1.
    """
    share = margin / np.maximum(mean, margin)
    lean = margin * share
    reach = margin * (1 + share**2)
    return mean - reach + lean, mean + reach + lean
