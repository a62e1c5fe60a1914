"""Each player's colour, carried in a chart's rows."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from ..drawing.colours import distinct_colours
from ..stats import Season
from ..stats.figures import regulars
from . import lazy_altair as alt


def colours_of(season: Season, players: Sequence[str]) -> dict[str, str]:
    """In a club of more than twelve, the regulars take the spare colours alike in every chart."""
    own = season.roster.colours
    everybody_has_their_own = len(set(own.values())) == len(set(season.roster.names.values()))
    if everybody_has_their_own:
        return own
    with_regulars = own | distinct_colours(sorted(regulars(season)["player"]), own)
    return own | distinct_colours(players, with_regulars)


def with_colours(rows: pl.DataFrame, season: Season) -> pl.DataFrame:
    """Adds the column `colour`, by `player`."""
    players = rows["player"].to_list()
    colours = colours_of(season, list(dict.fromkeys(filter(None, players))))
    return rows.with_columns(colour=pl.Series([colours.get(player) for player in players], dtype=pl.String))


def player_colour(*, legend: bool = False) -> alt.Color:
    """For rows that have been through `with_colours`."""
    if not legend:
        return alt.Color("colour:N", scale=None)
    below = alt.Legend(title=None, orient="bottom", labelLimit=130)
    # Vega-Lite sorts such a range by name, so any other `sort` would give players each other's colours.
    return alt.Color("player:N", scale=alt.Scale(range={"field": "colour"}), legend=below)
