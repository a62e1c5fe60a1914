"""Standings and ratings."""

import polars as pl
from openskill.models import PlackettLuce

from .intervals import mean_of, share_of

col = pl.col
TOTALS = ("games", "pigs", "wins", "pickups", "cards_picked_up", "washes")
RATED_GAMES = 300  # a player's latest; more would slow every filter change and add little


def standings(games: pl.DataFrame, rounds: pl.DataFrame) -> pl.DataFrame:
    """`games` has every seat of the chosen games, and `rounds` just the chosen players'."""
    own = games.filter("chosen").group_by("player")
    totals = own.agg(
        col("pigs", "pickups", "cards_picked_up", "washes").cast(pl.Int64).sum(),
        games=pl.len().cast(pl.Int64),
        wins=col("won").sum().cast(pl.Int64),
        finished=col("finished").sum().cast(pl.Int64),
        chance=col("chance").filter("finished").mean(),
        mean_place=col("place").mean(),
    ).with_columns(share_of(col("wins"), col("finished"), "win_rate"))
    per_round = rounds.group_by("player").agg(*mean_of(col("pigs"), "pigs_per_round", least=0), rounds=pl.len())
    with_moves = (
        rounds.filter(~col("declared"))
        .group_by("player")
        .agg(*mean_of(col("pickups"), "pickups_per_round", 0, float("inf")), rounds_with_moves=pl.len())
    )
    for more in (per_round, with_moves, ratings(games)):
        totals = totals.join(more, on="player", how="left")
    return (
        totals.with_columns(col("rounds", "rounds_with_moves", "rated_games").fill_null(0).cast(pl.Int64))
        .select("player", *TOTALS, pl.exclude("player", *TOTALS))
        .sort("rating", "pigs", "player", descending=[True, True, False], nulls_last=True)
    )


def ratings(games: pl.DataFrame) -> pl.DataFrame:
    """OpenSkill's Plackett-Luce ratings from the places in finished games, in the order played."""
    finished = games.filter("finished").select("order", "player", "place", "chosen")
    recent = col("chosen") & (col("order").cum_count(reverse=True).over("player") <= RATED_GAMES)
    rated = finished.filter(col("order").is_in(finished.filter(recent)["order"].implode()))
    model = PlackettLuce()
    players = {name: model.rating() for name in rated["player"].unique()}
    for _, names, places in rated.group_by("order", maintain_order=True).agg("player", "place").iter_rows():
        after = model.rate([[players[name]] for name in names], ranks=places)
        players.update((name, rating) for name, (rating,) in zip(names, after, strict=True))
    rows = [(name, rating.mu, rating.sigma) for name, rating in players.items()]
    schema = {"player": pl.String, "rating": pl.Float64, "rating_sigma": pl.Float64}
    return pl.DataFrame(rows, schema, orient="row").join(rated.group_by("player").len("rated_games"), on="player")
