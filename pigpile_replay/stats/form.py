"""Each regular's pigs above the table's average, over stretches of the games in order."""

import polars as pl

from .differences import with_differences
from .figures import among, regulars
from .intervals import mean_of_sums
from .season import Season

col = pl.col
FEWEST_STRETCHES = 2
MOST_STRETCHES = 5  # more could not be named on a phone
GAMES_A_STRETCH = 3  # of a typical regular, at least
_SUMS = ("round_above_n", "round_above_sum", "round_above_squares")


def form(season: Season) -> pl.DataFrame:
    """A row for each regular in each stretch, played in or not. `first` and `last` count the season's games from 1."""
    players = regulars(season)
    games = len(season)
    typical_games = int(players.select(col("games").median().fill_null(0)).item())
    count = min(max(typical_games // GAMES_A_STRETCH, FEWEST_STRETCHES), MOST_STRETCHES, games)
    seats = season.with_opponents.select("seat", "date", "player", "chosen", *_SUMS, game=col("order").rle_id() + 1)
    seats = seats.with_columns(stretch=(col("game") - 1) * count // max(games, 1))
    stretches = (
        seats.filter(seat=0)
        .group_by("stretch")
        .agg(first=col("game").min(), last=col("game").max(), since=col("date").min(), until=col("date").max())
        .sort("stretch")
    )
    sums = among(seats.filter("chosen").group_by("player", "stretch").agg(col(*_SUMS).sum()), players)
    return (
        players.select("player")
        .join(stretches, how="cross", maintain_order="left_right")
        .join(sums, on=["player", "stretch"], how="left", maintain_order="left")
        .with_columns(col(*_SUMS).fill_null(0))
        .pipe(_with_means)
    )


def changes_of_form(stretches: pl.DataFrame, *, latest: int) -> pl.DataFrame:
    """Of rows of `form`, those that end in game `latest`, with the earlier ones as `rest` and whether it `differs`."""
    halves = stretches.group_by("player", is_latest=col("last") == latest, maintain_order=True).agg(
        col(*_SUMS).sum(), col("first").min(), col("last").max()
    )
    cells = _with_means(halves).with_columns(even_rounds=col("n").cast(pl.Float64))
    return with_differences(cells, within="player").filter("is_latest")


def _with_means(sums: pl.DataFrame) -> pl.DataFrame:
    means = sums.with_columns(*mean_of_sums("round_above", "value"), n=col("round_above_n").cast(pl.Int64))
    return means.rename({"value_low": "low", "value_high": "high"})
