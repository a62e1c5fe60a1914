"""The names of the games that a season's rows are of."""

import polars as pl

from ...stats import Season
from ..games.name import name_from


def with_game_names(rows: pl.DataFrame, season: Season) -> pl.DataFrame:
    """Adds the column `game`, by `game_id`. For the few rows of a table."""
    seats = season.roster.seats.filter(pl.col("game_id").is_in(rows["game_id"].implode()))
    games = seats.group_by("game_id").agg(pl.first("title", "date"), players=pl.col("player").sort_by("seat"))
    names = {
        game["game_id"]: name_from(title=game["title"], players=game["players"], day=str(game["date"] or ""))
        for game in games.to_dicts()
    }
    return rows.with_columns(game=pl.Series([names[game_id] for game_id in rows["game_id"]], dtype=pl.String))
