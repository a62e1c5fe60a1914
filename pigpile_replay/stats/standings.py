"""Standings and ratings."""

from typing import Any

import polars as pl
from openskill.models import PlackettLuce

from .intervals import mean_of_sums, share_of

col = pl.col
TOTALS = ("games", "pigs", "wins", "pickups", "cards_picked_up", "washes")
RATED_GAMES = 300  # a player's latest; more would slow every filter change and add little


def standings(games: pl.DataFrame) -> pl.DataFrame:
    """`games` has every seat of the chosen games."""
    totals = (
        games.lazy()
        .filter("chosen")
        .group_by("player")
        .agg(
            col("pigs", "pickups", "cards_picked_up", "washes", "finished").cast(pl.Int64).sum(),
            col("^round_p.*$").sum(),
            games=pl.len().cast(pl.Int64),
            wins=col("won").cast(pl.Int64).sum(),
            chance=pl.when("finished").then("chance").mean(),
            mean_place=col("place").mean(),
        )
        .select(
            *("player", *TOTALS, "finished", "chance", "mean_place"),
            *share_of(col("wins"), col("finished"), "win_rate"),
            *mean_of_sums("round_pigs", "pigs_per_round", least=0),
            col("round_pigs_n").cast(pl.Int64).alias("rounds"),
            *mean_of_sums("round_pickups", "pickups_per_round", 0, float("inf")),
            col("round_pickups_n").cast(pl.Int64).alias("rounds_with_moves"),
        )
        .collect()
    )
    return (
        totals.join(ratings(games), on="player", how="left")
        .with_columns(col("rated_games").fill_null(0).cast(pl.Int64))
        .sort("rating", "pigs", "player", descending=[True, True, False], nulls_last=True)
    )


class _Teams(list[Any]):
    """OpenSkill copies the teams that it rates, which is most of its time. These are used once, and need no copy."""

    def __deepcopy__(self, _: object) -> "_Teams":
        return self


def ratings(games: pl.DataFrame) -> pl.DataFrame:
    """OpenSkill's Plackett-Luce ratings from the places in finished games, in the order played."""
    finished = games.select("order", "player", "place", "chosen").filter(games["finished"])
    recent = finished.filter("chosen").group_by("player").agg(col("order").tail(RATED_GAMES))["order"].explode()
    rated = finished.filter(col("order").is_in(recent.implode()))
    model = PlackettLuce()
    players = {name: model.rating() for name in rated["player"].unique()}
    for _, names, places in rated.group_by("order", maintain_order=True).agg("player", "place").iter_rows():
        after = model.rate(_Teams([players[name]] for name in names), ranks=places)
        players.update((name, rating) for name, (rating,) in zip(names, after, strict=True))
    rows = [(name, rating.mu, rating.sigma) for name, rating in players.items()]
    schema = {"player": pl.String, "rating": pl.Float64, "rating_sigma": pl.Float64}
    return pl.DataFrame(rows, schema, orient="row").join(rated.group_by("player").len("rated_games"), on="player")
