"""The standings, in the order that a club has chosen."""

from collections.abc import Sequence

import polars as pl

from ..library.club import Club, Order
from .intervals import mean_of_sums, share_of
from .ratings import ratings

col = pl.col
TOTALS = ("games", "pigs", "wins", "pickups", "cards_picked_up", "washes")
TIE_BREAKS: dict[Order, str] = {
    "wins": "pigs_per_round",
    "pigs": "wins",
    "pigs_per_round": "wins",
    "win_rate": "pigs_per_round",
    "rating": "wins",
}


def standings(games: pl.DataFrame, club: Club, guests: Sequence[str]) -> pl.DataFrame:
    """`games` has every seat of the chosen games. `movement` is the places gained on their last night."""
    now = _ranked(_with_ratings(_totals(games), games), club, guests)
    earlier = games.filter(col("night").ne_missing(col("night").max()))
    merits = _merits(earlier)
    if club.order == "rating":
        merits = _with_ratings(merits, earlier)
    before = _ranked(merits, club, guests)
    earlier_rank = col("player").replace_strict(before["player"], before["rank"], default=None, return_dtype=pl.Int64)
    return now.with_columns(movement=earlier_rank - col("rank"))


def _with_ratings(totals: pl.DataFrame, games: pl.DataFrame) -> pl.DataFrame:
    return totals.join(ratings(games), on="player", how="left").with_columns(col("rated_games").fill_null(0))


def _ranked(totals: pl.DataFrame, club: Club, guests: Sequence[str]) -> pl.DataFrame:
    """Guests, and players with too few games, have no rank and come last."""
    totals = totals.with_columns(guest=col("player").is_in(guests))
    counts = ~col("guest") & (col("games") >= club.min_games)
    merits = [club.order, TIE_BREAKS[club.order]]
    return (
        totals.sort(counts, *merits, "player", descending=[True, True, True, False], nulls_last=True)
        .with_columns(rank=pl.int_range(pl.len()) + 1, counts=counts)
        .with_columns(rank=pl.when("counts").then(col("rank").min().over(*merits)))
        .drop("counts")
    )


def _totals(games: pl.DataFrame) -> pl.DataFrame:
    # The intervals are not lazy, since optimising their long expressions takes longer than working them out.
    return _sums(games).select(
        col("player", *TOTALS, "finished", "chance", "mean_place"),
        *share_of(col("wins"), col("finished"), "win_rate"),
        *mean_of_sums("round_pigs", "pigs_per_round", least=0),
        col("round_pigs_n").cast(pl.Int64).alias("rounds"),
        *mean_of_sums("round_pickups", "pickups_per_round", least=0, most=float("inf")),
        col("round_pickups_n").cast(pl.Int64).alias("rounds_with_moves"),
    )


def _merits(games: pl.DataFrame) -> pl.DataFrame:
    """Those of the `_totals` that a rank can rest on, without their intervals."""
    return _sums(games).with_columns(
        win_rate=pl.when(col("finished") > 0).then(col("wins") / col("finished")),
        pigs_per_round=pl.when(col("round_pigs_n") > 0).then(col("round_pigs_sum") / col("round_pigs_n")),
    )


def _sums(games: pl.DataFrame) -> pl.DataFrame:
    return (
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
        .collect()
    )
