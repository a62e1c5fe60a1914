"""What a seat is worth, once it is allowed for who sat there."""

from statistics import NormalDist

import numpy as np
import polars as pl

from .figures import sums_by_seat
from .ratings import Numbers, Tables
from .season import Season

SPREAD = 2.0  # so wide that nearly nothing of a strong player's pigs is left over for the seat
_SCHEMA = {
    "from_dealer": pl.UInt32,
    "mean": pl.Float64,
    "mean_low": pl.Float64,
    "mean_high": pl.Float64,
    "n": pl.UInt32,
}


def seat_effects(season: Season) -> pl.DataFrame:
    """Seats and players are fitted together, over whole tables. The intervals hold for all seats at once.

    Where the same people always have the same seats, the two cannot be told apart, and the intervals are wide.
    """
    counts_by_row, sums_by_row = sums_by_seat(
        season.roster, "rounds", pl.col("from_dealer"), pl.col("above"), powers=(0, 1)
    )
    rounds_by_row = np.einsum("rs->r", counts_by_row)
    seats = season.seats["row", "order", "table_size", "number"]
    seats = seats.filter(rounds_by_row[seats["row"]] > 0)
    if seats.is_empty():
        return pl.DataFrame(schema=_SCHEMA)
    rows = seats["row"].to_numpy().astype(np.intp)
    tables = Tables(seats, rounds_by_row[rows], SPREAD)
    width = int(tables.size.max())
    cells = tables.player * width + (tables.size - 1)

    def added_up(by_row: Numbers) -> Numbers:
        """By player, size of table and seat, which is all that the fit needs."""
        own = by_row.take(rows, axis=0)
        by_seat = [np.bincount(cells, own[:, seat], tables.count * width) for seat in range(width)]
        return np.stack(by_seat, axis=1).astype(float).reshape(tables.count, width, width)

    counts = added_up(counts_by_row)
    sums = added_up(sums_by_row)
    rounds = counts.sum(axis=(0, 1))  # by seat
    at_table = np.tri(width) / np.arange(1, width + 1)[:, None]  # by size, each seat's share of a table
    shared = (counts.sum(axis=1) - counts.sum(axis=2) @ at_table).T  # by seat and player
    explained = np.array([tables.strengths(row) for row in shared])
    # The normal equations of the seats, with the players eliminated.
    normal = np.diag(rounds) - counts.sum(axis=0).T @ at_table - explained @ shared.T
    inverse = np.linalg.pinv(normal, rcond=1e-9, hermitian=True)
    fitted = inverse @ (sums.sum(axis=(0, 1)) - explained @ sums.sum(axis=(1, 2)))
    # The fit gives only the seats' differences. Zero is the average round, in which a seat of big tables alone is rare.
    share_of_rounds = rounds / rounds.sum()
    centring = np.eye(width) - share_of_rounds
    mean = centring @ fitted
    variance = tables.luck * np.diag(centring @ inverse @ centring.T)
    margin = NormalDist().inv_cdf(1 - 0.025 / width) * np.sqrt(variance)
    effects = {
        "from_dealer": np.arange(width),
        "mean": mean.clip(-3, 3),
        "mean_low": (mean - margin).clip(-3, 3),
        "mean_high": (mean + margin).clip(-3, 3),
        "n": rounds,
    }
    return pl.DataFrame(effects).cast(pl.Schema(_SCHEMA))
