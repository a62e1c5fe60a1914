"""Charts of the games that the coach has reviewed."""

import polars as pl

from ..coach.reviewed_games import stored_summaries
from ..language import Phrase
from ..stats import Season, figures
from ..stats.intervals import sums_of
from .layers import Layers
from .parts import ChartParts
from .season_layers import over_time

col = pl.col


def reviewed_rows(season: Season) -> pl.DataFrame:
    """A row for each chosen player in each reviewed game."""
    rows = [
        (log.number, split.seat, split.loss / split.graded, split.luck / split.rounds if split.rounds else None)
        for log, summary in stored_summaries(season)
        for split in summary.splits
        if split.graded
    ]
    schema = {"log": pl.Int32, "seat": pl.Int16, "loss": pl.Float64, "luck": pl.Float64}
    return season.seats.filter("chosen").join(pl.DataFrame(rows, schema, orient="row"), on=["log", "seat"])


def loss_per_decision(parts: ChartParts) -> Layers:
    return _chart(parts, "loss_per_decision", "loss")


def luck(parts: ChartParts) -> Layers:
    return _chart(parts, "luck", "luck")


def _chart(parts: ChartParts, name: str, column: str) -> Layers:
    rows = reviewed_rows(parts.season)
    seats = rows.group_by("order", "date", "player", "chosen").agg(sums_of(col(column), "all")).sort("order")
    means = figures.over_time(parts.season, seats, "all")
    note = Phrase("charts.reviewed_games", n=rows["order"].n_unique())
    return over_time(parts, name, means, f"{column}_axis", "games", note)
