"""The one test by which a sentence may say that a cell differs."""

from statistics import NormalDist

import polars as pl

from .intervals import Z, students_t

col = pl.col
FALSE_ALARMS = 0.05  # how often any of the cells may be said to differ when none does


def with_differences(cells: pl.DataFrame, within: str | None = None) -> pl.DataFrame:
    """Adds `rest`, the value of the other cells together, and `differs`, to rows that `insights` gave.

    With `within`, a cell is compared only with those that share that column. A thin cell never differs, and is no part
    of the rest. The more cells there are, the further one must stand out, so pass just those that the reader is shown.
    """
    group = col(within) if within else pl.lit(0)
    is_solid = col("low").is_not_null()
    weight = pl.when(is_solid).then(col("n").cast(pl.Float64))

    def of_the_others(values: pl.Expr) -> pl.Expr:
        return values.sum().over(group) - values

    rivals = pl.when(is_solid).then(is_solid.sum().over(group) - 1)
    rest_weight = pl.when(rivals > 0).then(of_the_others(weight))
    rest = of_the_others(weight * col("value")) / rest_weight
    tests = pl.when(rivals == 1).then(0.5).when(rivals > 1).then(1)  # two cells make one comparison
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(cells.select(tests.sum()).item(), 1))
    freedom = (col("even_rounds") - 1).clip(1)
    widening = students_t(z, freedom) / students_t(Z, freedom)
    downwards = (col("value") - col("low")) * widening
    upwards = (col("high") - col("value")) * widening
    is_above = col("value") > rest
    own_margin = pl.when(is_above).then(downwards).otherwise(upwards)
    rest_upwards = of_the_others((weight * upwards) ** 2)
    rest_downwards = of_the_others((weight * downwards) ** 2)
    rest_squares = pl.when(is_above).then(rest_upwards).otherwise(rest_downwards)
    if_independent = own_margin**2 + rest_squares / rest_weight**2
    # What one player of a round wins, the others lose. This allows for cells that are opposed as fully as that.
    own_part = (weight / (weight + rest_weight)).clip(upper_bound=0.5)
    differs = (col("value") - rest) ** 2 > if_independent / (1 - own_part)
    return cells.with_columns(rest=rest, differs=differs.fill_null(False))
