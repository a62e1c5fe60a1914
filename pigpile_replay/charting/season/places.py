"""Where each player finishes."""

from __future__ import annotations

import polars as pl
from msgspec.structs import replace

from ...language import Phrase
from ...stats import Season, figures
from ...stats.chance import is_far_above
from ...stats.intervals import share_of
from .. import lazy_altair as alt
from ..figure import Chart, Data, Figure
from ..moments import with_moments
from ..players import player_colour, with_colours
from ..words import Words
from .pig_marks import draw_pig_bars, lines_of, no_finding, only_player, regulars_notes, text_column, with_texts

col = pl.col


def places(season: Season, words: Words) -> Figure:
    counts = figures.places(season)
    labels = text_column(words(f"pigs.place_{place}") for place in counts["place"])
    rows = counts.select("player", "place", "count", "n", "share", label=labels, position=pl.int_range(pl.len()))
    rows = with_moments(with_colours(rows, season), what="game", who=col("player"), place=col("place"))
    grid = Figure(
        name="places",
        draw=_draw_places,
        frames={"rows": rows},
        sentence=_sentence(counts),
        notes=regulars_notes(season),
    )
    return grid if only_player(rows) is None else _as_bars(grid)


def _as_bars(grid: Figure) -> Figure:
    """For one player, whose grid would be a single row."""
    rows = grid.frames["rows"].with_columns(share_of(col("count"), col("n"), "value"))
    rows = with_texts(rows.rename({"value_low": "low", "value_high": "high"}), ".0%")
    return replace(
        grid,
        draw=draw_pig_bars,
        frames={"rows": rows.with_columns(text=pl.format("{}/{}", "count", "n"))},
        settings={"by": "label", "axis": "share", "count": "games", "format": ".0%", "reach": (0, 0.5)},
        how=Phrase("pigs.own_places_how"),
    )


def _sentence(counts: pl.DataFrame) -> Phrase:
    if counts.is_empty():
        return Phrase("pigs.no_finished_game")
    players = counts.group_by("player", maintain_order=True).agg(
        col("usual_place", "error").first(), place=(col("place") * col("share")).sum()
    )
    players = players.with_columns(higher_by=col("usual_place") - col("place"))
    for row in players.sort("higher_by", descending=True, maintain_order=True).to_dicts():
        if is_far_above(row["higher_by"], error=row["error"], tests=len(players)):
            return Phrase("pigs.places_higher", player=row["player"], place=row["place"], usual=row["usual_place"])
    return no_finding("pigs.places_alike", counts)


def _draw_places(words: Words, rows: Data) -> Chart:
    grid = alt.Chart(rows).encode(
        x=alt.X("label:O", title=None)
        .sort(field="place", op="min")
        .axis(orient="top", labelAngle=0, ticks=False, domain=False),
        y=lines_of("player"),
        tooltip=[
            words.tip("player"),
            words.tip("label", "place"),
            words.tip("count", "games", format=",d"),
            words.tip("share", format=".0%"),
        ],
    )
    shade = alt.Opacity("share:Q", legend=None).scale(domain=[0, 1], range=[0.05, 0.7])
    cells = grid.mark_rect(cursor="pointer").encode(color=player_colour(), opacity=shade)
    counts = grid.mark_text().encode(text=alt.Text("count:Q", format=",d"))
    return alt.LayerChart(layer=[cells, counts], height=alt.Step(32))
