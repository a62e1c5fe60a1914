"""95% intervals, as Polars aggregations."""

from typing import TypeVar

import numpy as np
import numpy.typing as npt
import polars as pl

Freedom = TypeVar("Freedom", pl.Expr, npt.NDArray[np.float64])

Z = 1.959964
FEWEST_ROUNDS = 5  # a figure that rests on fewer is thin, and has no interval
UNSEEN = 3  # what did not happen in n tries may still happen about this many times in n
ALIKE = 1e-6  # a spread below this is only rounding


def students_t(z: float, freedom: Freedom) -> Freedom:
    """The quantile of Student's t that matches the normal quantile `z`, by the Cornish-Fisher series.

    At 95% it is within 1% from two degrees of freedom on.
    """
    first = (z**3 + z) / 4
    second = (5 * z**5 + 16 * z**3 + 3 * z) / 96
    third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    fourth = (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160
    inverse = 1 / freedom
    return z + inverse * (first + inverse * (second + inverse * (third + inverse * fourth)))


def mean_of(values: pl.Expr, name: str = "mean", *, least: float = -3, most: float = 3) -> list[pl.Expr]:
    """The mean with Student's interval, kept within what is possible. One value gives no interval."""
    margin = _margin(n=values.count(), spread=values.std())
    return _around(name, values.mean(), margin, least=least, most=most)


def sums_of(values: pl.Expr, name: str) -> list[pl.Expr]:
    """NAME_n, NAME_sum and NAME_squares. They add up over groups, and `mean_of_sums` then needs nothing else."""
    values = values.cast(pl.Float64)
    return [
        values.count().alias(f"{name}_n"),
        values.sum().alias(f"{name}_sum"),
        (values * values).sum().alias(f"{name}_squares"),
    ]


def mean_of_sums(sums: str, name: str = "mean", *, least: float = -3, most: float = 3) -> list[pl.Expr]:
    """As `mean_of`, for a row that has the columns of `sums_of`. Fewer than `FEWEST_ROUNDS` give no interval."""
    n = pl.col(f"{sums}_n")
    total = pl.col(f"{sums}_sum")
    squares = pl.col(f"{sums}_squares")
    mean = pl.when(n > 0).then(total / n)
    variance = (squares - total * mean).clip(0) / (n.cast(pl.Float64) - 1)
    spread = pl.when(n >= FEWEST_ROUNDS).then(variance.sqrt())
    return _around(name, mean, _margin(n=n, spread=spread), least=least, most=most)


def _margin(*, n: pl.Expr, spread: pl.Expr) -> pl.Expr:
    """Values that are all alike have no spread to go by, and do not show that no other value can come."""
    by_spread = students_t(Z, n.cast(pl.Float64) - 1) * spread / n.sqrt()
    return pl.when(spread < ALIKE).then(UNSEEN / n).otherwise(by_spread)


def _around(name: str, mean: pl.Expr, margin: pl.Expr, *, least: float, most: float) -> list[pl.Expr]:
    return _named(name, mean, (mean - margin).clip(least, most), (mean + margin).clip(least, most))


def share_of(hits: pl.Expr, n: pl.Expr, name: str = "share") -> list[pl.Expr]:
    """The share with Wilson's interval, which stays sensible for few trials."""
    n = pl.when(n > 0).then(n.cast(pl.Float64))
    share = hits / n
    middle = (share + Z**2 / (2 * n)) / (1 + Z**2 / n)
    margin = Z * (share * (1 - share) / n + Z**2 / (4 * n**2)).sqrt() / (1 + Z**2 / n)
    return _named(name, share, (middle - margin).clip(0, 1), (middle + margin).clip(0, 1))


def _named(name: str, value: pl.Expr, low: pl.Expr, high: pl.Expr) -> list[pl.Expr]:
    return [value.alias(name), low.alias(f"{name}_low"), high.alias(f"{name}_high")]
