"""Pigs by a count, with rare counts pooled."""

import polars as pl

from .insights import insights
from .season import Season

col = pl.col


def pigs_by_count(season: Season, count: str, *, fewest: int) -> pl.DataFrame:
    """Cells of `insights` for ranges from `least` to `most`, which follow each other from 0 with no gap.

    The last range has no `most`. Each has at least `fewest` rounds, unless all of them together have fewer.
    """
    cells = insights(season, "pigs", count)
    start_of = _starts(dict(cells.select(count, "n").rows()), fewest=fewest)
    if any(value != start for value, start in start_of.items()):
        cells = insights(season, "pigs", count, pooled=col(count).replace(start_of))
    return cells.rename({count: "least"}).with_columns(most=col("least").shift(-1) - 1)


def _starts(rounds_by_count: dict[int, int], *, fewest: int) -> dict[int, int]:
    """For each count, where its range starts. What is left over at the end joins the range before it."""
    start_of = {}
    start = 0
    last_full_start = 0
    gathered = 0
    for count, rounds in sorted(rounds_by_count.items()):
        start_of[count] = start
        gathered += rounds
        if gathered >= fewest:
            last_full_start = start
            start = count + 1
            gathered = 0
    return {count: min(start, last_full_start) for count, start in start_of.items()}
