"""The names of the games that a season's rows are of."""

import polars as pl

from ...language import Language, say
from ...stats import Season
from ..games.name import name_from


def with_game_names(rows: pl.DataFrame, season: Season, lang: Language) -> pl.DataFrame:
    """Adds the column `game`, by `game_id`. For the few rows of a table."""
    is_wanted = pl.col("log").is_in([season.roster.logs[game_id].number for game_id in rows["game_id"]])
    seats = season.roster.seats["log", "game_id", "title", "date", "seat", "player"].filter(is_wanted)
    games = seats.group_by("game_id").agg(pl.first("title", "date"), players=pl.col("player").sort_by("seat"))
    numbers = season.seats["log", "game_id", "seat"].filter(seat=0).with_row_index("number", offset=1).filter(is_wanted)
    names = {}
    for game in games.join(numbers, on="game_id").to_dicts():
        if game["title"] or game["date"]:
            name = name_from(title=game["title"], players=game["players"], day=str(game["date"] or ""))
        else:  # a simulation's games all have the same players
            name = say("season.game_number", lang, n=game["number"])
        names[game["game_id"]] = name
    return rows.with_columns(game=pl.Series([names[game_id] for game_id in rows["game_id"]], dtype=pl.String))
