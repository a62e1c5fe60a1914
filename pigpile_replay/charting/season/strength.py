"""Who is strongest, by rating and by wins."""

import polars as pl

from ...language import Phrase
from ...stats import Season
from ...stats.chance import is_far_above, is_too_many
from ...stats.figures import regulars
from ...stats.ratings import AVERAGE_RATING
from ..figure import Figure
from ..moments import with_moments
from ..players import with_colours
from ..words import Words
from .pig_marks import draw_dots, no_finding, regulars_notes, with_texts

col = pl.col


def ratings(season: Season, words: Words) -> Figure:
    rated = regulars(season).drop_nulls("rating").sort("rating", descending=True, maintain_order=True)
    rows = rated.select(
        "player", value="rating", low="rating_low", high="rating_high", n="rated_games", usual=AVERAGE_RATING
    )
    rows = with_colours(with_texts(rows, ".1f"), season)
    reach = (AVERAGE_RATING - 2, AVERAGE_RATING + 2)
    return Figure(
        name="ratings",
        draw=draw_dots,
        frames={"rows": with_moments(rows, what="game", who=col("player"))},
        settings={"by": "player", "axis": "rating", "count": "games", "format": "~f", "reach": reach},
        sentence=_of_ratings(rated),
        notes=regulars_notes(season),
    )


def _of_ratings(rated: pl.DataFrame) -> Phrase:
    if rated.is_empty():
        return Phrase("pigs.no_result")
    for row in rated.to_dicts():
        if is_far_above(row["rating"] - AVERAGE_RATING, error=row["rating_sigma"], tests=len(rated)):
            return Phrase("pigs.rated_above", player=row["player"], rating=row["rating"], average=AVERAGE_RATING)
    return no_finding("pigs.rated_alike", rated)


def win_rates(season: Season, words: Words) -> Figure:
    players = regulars(season).drop_nulls("win_rate")
    rows = players.select(
        "player", "wins", value="win_rate", low="win_rate_low", high="win_rate_high", n="finished", usual="chance"
    )
    rows = with_colours(with_texts(rows, ".0%"), season)
    return Figure(
        name="win_rates",
        draw=draw_dots,
        frames={"rows": with_moments(rows, what="game", who=col("player"), place=1)},
        settings={"by": "player", "axis": "win_rate", "count": "games", "format": ".0%", "reach": (0, 0.5)},
        sentence=_of_wins(rows),
        notes=regulars_notes(season),
    )


def _of_wins(rows: pl.DataFrame) -> Phrase:
    if rows.is_empty():
        return Phrase("pigs.no_finished_game")
    furthest_first = rows.sort(col("value") - col("usual"), descending=True, maintain_order=True)
    for row in furthest_first.to_dicts():
        if is_too_many(row["wins"], trials=row["n"], chance=row["usual"], tests=len(rows)):
            expected = row["usual"] * row["n"]
            return Phrase("pigs.wins_more", player=row["player"], wins=row["wins"], n=row["n"], expected=expected)
    return no_finding("pigs.wins_alike", rows)
