"""Results, luck and decisions over a season's reviewed games. It reviews nothing, and reads only their summaries."""

import polars as pl

from ..stats import Season
from ..stats.intervals import ALIKE, UNSEEN, Z, students_t
from .reviewed_games import stored_summaries

col = pl.col
PARTS = ("above_average", "luck", "decisions")
FEWEST_GAMES = 3  # for an interval
MOST_PIGS = 3  # in a round
_SPLITS = pl.Schema(
    {
        "log": pl.Int32,
        "seat": pl.Int16,
        "luck": pl.Float64,
        "decisions": pl.Float64,
        "loss": pl.Float64,
        "rounds": pl.Int64,
        "graded": pl.Int64,
        "stand_in_moves": pl.Int64,
    }
)


def reviewed_seats(season: Season) -> pl.DataFrame:
    """A row for each chosen player in each reviewed game, in order, with that game's sums.

    `game` counts all the season's games from 1. A seat of which the coach could grade nothing has no row.
    """
    rows = [
        (log.number, one.seat, one.luck, one.decisions, one.loss, one.rounds, one.graded, one.stand_in_moves)
        for log, summary in stored_summaries(season)
        for one in summary.splits
        if one.graded
    ]
    of_the_game = col("date", "table_size", "options", "source", "finished")
    seats = season.with_opponents.select("log", "seat", "player", "chosen", of_the_game, game=col("order").rle_id() + 1)
    splits = pl.DataFrame(rows, _SPLITS, orient="row")
    return seats.filter("chosen").join(splits, on=["log", "seat"], maintain_order="left")


def skill(seats: pl.DataFrame) -> pl.DataFrame:
    """A row for each player in these `reviewed_seats`, the best decisions first. Each part is in pigs a round."""
    scored = seats.filter(col("rounds") > 0).with_columns(above_average=col("luck") + col("decisions"))
    parts = [column for part in PARTS for column in _a_round(part)]
    rows = scored.group_by("player").agg(pl.len().cast(pl.Int64).alias("games"), col("rounds").sum(), *parts)
    return rows.sort("decisions", "player", descending=[True, False])


def _a_round(name: str) -> list[pl.Expr]:
    """A sum over games, divided by their rounds, with a 95% interval from how much the games differ."""
    games = pl.len().cast(pl.Float64)
    rounds = col("rounds").sum()
    mean = col(name).sum() / rounds
    squares = ((col(name) - mean * col("rounds")) ** 2).sum()
    error = (squares * games / (games - 1)).sqrt() / rounds
    # Games that all went alike have no spread to go by.
    margin = pl.when(error < ALIKE).then(UNSEEN / rounds).otherwise(students_t(Z, games - 1) * error)
    margin = pl.when(games >= FEWEST_GAMES).then(margin)
    low = (mean - margin).clip(-MOST_PIGS, None)
    high = (mean + margin).clip(None, MOST_PIGS)
    return [mean.alias(name), low.alias(f"{name}_low"), high.alias(f"{name}_high")]
