"""Each player's bests and recent form."""

import polars as pl

col = pl.col
RECENT = 5  # games


def bests(games: pl.DataFrame) -> pl.DataFrame:
    """`games` has every seat of the chosen games, in order. Of equal games, the earliest is named."""
    second_most = col("pigs").top_k(2).min().over("order")
    lead = pl.when("won").then(col("pigs") - second_most)
    own = games.filter("finished").with_columns(lead=lead).filter("chosen")
    runs = col("won").rle().struct
    winning_runs = pl.when(runs.field("value")).then(runs.field("len")).otherwise(0)
    return (
        own.group_by("player")
        .agg(
            most_pigs=col("pigs").max(),
            most_pigs_game=col("game_id").get(col("pigs").arg_max()),
            biggest_lead=col("lead").max(),
            biggest_lead_game=col("game_id").filter(col("lead") == col("lead").max()).first(),
            wins_in_a_row=winning_runs.max(),
            last_places=col("place").tail(RECENT),
        )
        .sort("player")
    )
