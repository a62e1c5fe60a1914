"""95% intervals, as Polars aggregations."""

import polars as pl

Z = 1.959964


def mean_of(values: pl.Expr, name: str = "mean", *, least: float = -3, most: float = 3) -> list[pl.Expr]:
    """The mean with Student's interval, kept within what is possible. One value gives no interval."""
    return _student(name, n=values.count(), mean=values.mean(), spread=values.std(), least=least, most=most)


def sums_of(values: pl.Expr, name: str) -> list[pl.Expr]:
    """NAME_n, NAME_sum and NAME_squares. They add up over groups, and `mean_of_sums` then needs nothing else."""
    values = values.cast(pl.Float64)
    return [
        values.count().alias(f"{name}_n"),
        values.sum().alias(f"{name}_sum"),
        (values * values).sum().alias(f"{name}_squares"),
    ]


def mean_of_sums(sums: str, name: str = "mean", *, least: float = -3, most: float = 3) -> list[pl.Expr]:
    """As `mean_of`, for a row that has the columns of `sums_of`."""
    n = pl.col(f"{sums}_n")
    total = pl.col(f"{sums}_sum")
    squares = pl.col(f"{sums}_squares")
    mean = pl.when(n > 0).then(total / n)
    spread = ((squares - total * mean).clip(0) / (n.cast(pl.Float64) - 1)).sqrt()
    return _student(name, n=n, mean=mean, spread=spread, least=least, most=most)


def _student(name: str, *, n: pl.Expr, mean: pl.Expr, spread: pl.Expr, least: float, most: float) -> list[pl.Expr]:
    inverse = 1 / (n.cast(pl.Float64) - 1)
    # The Cornish-Fisher series for Student's t: within 1% from three values on.
    t = Z + inverse * (2.3723 + inverse * (2.8225 + inverse * (2.5558 + inverse * 1.5895)))
    margin = pl.when(n > 1).then(t * spread / n.sqrt())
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
