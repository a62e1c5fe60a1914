"""Charts of the games that the coach has reviewed."""

from __future__ import annotations

import polars as pl

from ...coach.insights import chosen_insights
from ...coach.skill import reviewed_seats
from ...language import Phrase
from ...stats import Season
from ...stats.differences import with_differences
from ...stats.figures import among, regulars
from ...stats.intervals import FEWEST_ROUNDS
from .. import lazy_altair as alt
from ..figure import Chart, Data, Figure
from ..moments import with_moments
from ..players import player_colour, with_colours
from ..words import Words
from .pig_marks import LINE, SIGNED, draw_pig_bars, lines_of, regulars_notes, text_column, with_texts

col = pl.col


def loss_per_decision(season: Season, words: Words) -> Figure:
    reviewed = among(chosen_insights(season, "loss", "player"), regulars(season))
    cells = with_differences(reviewed.drop_nulls("low").sort("value", "player"))
    rows = with_colours(with_texts(cells.select("player", "value", "low", "high", "n"), ".3f"), season)
    return Figure(
        name="loss_per_decision",
        draw=draw_pig_bars,
        frames={"rows": with_moments(rows, what="loss", who=col("player"))},
        settings={"by": "player", "axis": "loss_axis", "count": "pigs.decisions", "format": "~f", "reach": (0, 0.01)},
        sentence=_of_losses(cells) if len(reviewed) else Phrase("pigs.no_reviews"),
        notes=_notes(season, reviewed_seats(season), has_thin=len(cells) < len(reviewed)),
    )


def _of_losses(cells: pl.DataFrame) -> Phrase:
    """`cells` has the least loss first."""
    if len(cells) == 1:
        return Phrase("pigs.loss_of_one", player=cells["player"].item(), loss=cells["value"].item())
    found = cells.filter("differs").sort((col("value") - col("rest")).abs(), descending=True, maintain_order=True)
    if found.is_empty():
        return Phrase("pigs.losses_alike")
    furthest = found.row(0, named=True)
    key = "pigs.loses_less" if furthest["value"] < furthest["rest"] else "pigs.loses_more"
    return Phrase(key, player=furthest["player"], loss=furthest["value"], rest=furthest["rest"])


def luck(season: Season, words: Words) -> Figure:
    seats = reviewed_seats(season)
    sums = (
        among(seats.filter(col("rounds") > 0), regulars(season))
        .group_by("player")
        .agg(col("luck").sum(), n=col("rounds").sum())
    )
    has_enough = col("n") >= FEWEST_ROUNDS
    # A short game's luck would dwarf the rest, but can stand beside that of other short games.
    rows = sums.filter(has_enough | ~has_enough.any()).select("player", "n", value=col("luck") / col("n"))
    rows = rows.sort("value", "player", descending=[True, False])
    rows = rows.with_columns(
        text=text_column(f"{value:{SIGNED}}" for value in rows["value"]), position=pl.int_range(pl.len())
    )
    return Figure(
        name="luck",
        draw=_draw_luck,
        frames={"rows": with_moments(with_colours(rows, season), what="game", who=col("player"), reviewed=1)},
        sentence=_of_luck(rows) if len(seats) else Phrase("pigs.no_reviews"),
        notes=_notes(season, seats, has_thin=len(rows) < len(sums)),
    )


def _of_luck(rows: pl.DataFrame) -> Phrase:
    """Luck is what happened and no estimate, so there is nothing to test. `rows` has the luckiest first."""
    if (rows["n"] < FEWEST_ROUNDS).all():
        return Phrase("pigs.luck_early")
    most = rows.row(0, named=True)
    least = rows.row(-1, named=True)
    if len(rows) == 1:
        return Phrase("pigs.luck_of_one", player=most["player"], luck=most["value"])
    return Phrase("pigs.luck", lucky=most["player"], most=most["value"], unlucky=least["player"], least=least["value"])


def _draw_luck(words: Words, rows: Data) -> Chart:
    tips = [words.tip("player"), words.tip("text", "luck_axis"), words.tip("n", "rounds", format=",d")]
    base = alt.Chart(rows).encode(y=lines_of("player"), tooltip=tips)
    value = (
        alt.X("value:Q", title=words("luck_axis"))
        .scale(domain={"unionWith": [-0.5, 0.5]})
        .axis(format="~f", tickCount=4)
    )
    bars = base.mark_bar(height=18, cursor="pointer").encode(x=value, color=player_colour())
    figures = base.mark_text(align="left", dx=10).encode(x=alt.value("width"), text="text:N")
    return alt.LayerChart(layer=[bars, figures], height=alt.Step(LINE))


def _notes(season: Season, seats: pl.DataFrame, *, has_thin: bool) -> list[Phrase]:
    if seats.is_empty():
        return []
    notes = [Phrase("charts.reviewed_games", n=seats["log"].n_unique()), *regulars_notes(season)]
    if has_thin:
        notes.append(Phrase("pigs.thin_players", n=FEWEST_ROUNDS))
    return notes
