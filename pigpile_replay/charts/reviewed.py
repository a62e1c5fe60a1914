"""Charts of the games that the coach has reviewed."""

import polars as pl

from ..coach.results import get_luck, reviewed
from ..language import Phrase
from ..stats import Season, SeasonLike, figures
from .context import Chart, ChartContext
from .season import over_time

col = pl.col


def reviewed_rows(season: Season) -> pl.DataFrame:
    """A row for each chosen player in each reviewed game."""
    known = reviewed()
    logs = [log for log in season.roster.logs.values() if log.entry.fingerprint in known]
    rows = [
        (log.number, split.seat, split.loss / split.graded, split.luck / split.rounds if split.rounds else None)
        for log in logs
        for split in get_luck(log.entry.fingerprint)
        if split.graded
    ]
    schema = {"log": pl.Int32, "seat": pl.Int16, "loss": pl.Float64, "luck": pl.Float64}
    return season.seats.filter("chosen").join(pl.DataFrame(rows, schema, orient="row"), on=["log", "seat"])


def loss_per_decision(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The expected pigs that each player lost a decision, over the reviewed games."""
    return _chart(ChartContext(games, lang), "loss_per_decision", "loss")


def luck(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's luck a round, over the reviewed games."""
    return _chart(ChartContext(games, lang), "luck", "luck")


def _chart(context: ChartContext, name: str, column: str) -> Chart:
    rows = reviewed_rows(context.season)
    order = rows.select("order", "date").unique().sort("order")
    means = figures.over_time(context.season, order, rows.select("order", "player", value=col(column)).drop_nulls())
    return over_time(context, name, means, f"{column}_axis", "games", Phrase("charts.reviewed_games", n=len(order)))
