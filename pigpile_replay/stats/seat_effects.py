"""What a seat is worth, once it is allowed for who sat there."""

from statistics import NormalDist

import numpy as np
import polars as pl

from .figures import sums_by_seat
from .ratings import Tables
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
    counts, sums = sums_by_seat(season.roster, "rounds", pl.col("from_dealer"), pl.col("above"), powers=(0, 1))
    seats = season.seats.select("row", "order", "seat", "table_size", "number")
    seats = seats.filter(counts.sum(axis=1)[seats["row"]] > 0)
    if seats.is_empty():
        return pl.DataFrame(schema=_SCHEMA)
    width = int(seats["table_size"].to_numpy().max())
    counts = counts[seats["row"], :width]
    sums = sums[seats["row"], :width]
    tables = Tables(seats, counts.sum(axis=1), SPREAD)
    at_table = (np.arange(width) < tables.size[:, None]) / tables.size[:, None]
    centred = counts - tables.rounds[:, None] * at_table
    shared = np.array([tables.by_player(column) for column in centred.T])
    explained = np.array([tables.strengths(row) for row in shared])
    # The normal equations of the seats, with the players eliminated.
    normal = np.diag(counts.sum(axis=0)) - np.einsum("rs,rt", counts, at_table) - explained @ shared.T
    inverse = np.linalg.pinv(normal, rcond=1e-9, hermitian=True)
    fitted = inverse @ (sums.sum(axis=0) - explained @ tables.by_player(sums.sum(axis=1)))
    # The fit gives only the seats' differences. Zero is the average round, in which a seat of big tables alone is rare.
    share_of_rounds = counts.sum(axis=0) / counts.sum()
    centring = np.eye(width) - share_of_rounds
    mean = centring @ fitted
    variance = tables.luck * np.diag(centring @ inverse @ centring.T)
    margin = NormalDist().inv_cdf(1 - 0.025 / width) * np.sqrt(variance)
    effects = {
        "from_dealer": np.arange(width),
        "mean": mean.clip(-3, 3),
        "mean_low": (mean - margin).clip(-3, 3),
        "mean_high": (mean + margin).clip(-3, 3),
        "n": counts.sum(axis=0),
    }
    return pl.DataFrame(effects).cast(pl.Schema(_SCHEMA))
