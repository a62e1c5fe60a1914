"""How each player has done over time, as a strip for each."""

from __future__ import annotations

from datetime import date

import polars as pl

from ...language import Phrase
from ...stats import Season
from ...stats.form import changes_of_form
from ...stats.form import form as form_by_stretch
from .. import lazy_altair as alt
from ..figure import Chart, Data, Figure
from ..moments import with_moments
from ..parts import NEUTRAL
from ..players import player_colour, with_colours
from ..words import Words
from .pig_marks import (
    FEWEST_ROUNDS_OF_A_PLAYER,
    lines_of,
    no_finding,
    only_player,
    regulars_notes,
    text_column,
    with_texts,
    without_thin_values,
)

col = pl.col
STRIP = 56  # pixels
LONE_STRIP = 140
# A range of big numbers takes two lines, so that five of them fit a phone.
_BROKEN_IF_LONG = "length(datum.label) > 5 ? split(replace(datum.label, '–', '– '), ' ') : datum.label"


def form(season: Season, words: Words) -> Figure:
    stretches = form_by_stretch(season)
    drawn = without_thin_values(stretches, FEWEST_ROUNDS_OF_A_PLAYER)
    drawn = drawn.filter(col("value").count().over("player") > 1)  # one point shows no change
    rows = drawn.select(
        "player",
        "first",
        "last",
        "value",
        "low",
        "high",
        "n",
        games=text_column(_span(first, last, dash="–") for first, last in drawn.select("first", "last").rows()),
        days=text_column(_span(since, until, dash=" – ") for since, until in drawn.select("since", "until").rows()),
    )
    rows = with_colours(with_texts(rows, "+z.1f"), season)
    rows = with_moments(rows, what="game", who=col("player"), game_from=col("first"), game_to=col("last"))
    notes = regulars_notes(season)
    is_partial = rows["value"].count() < len(stretches)
    if len(rows) and is_partial:
        notes.append(Phrase("pigs.thin_form", n=FEWEST_ROUNDS_OF_A_PLAYER))
    return Figure(
        name="form",
        draw=_draw_form,
        frames={"rows": rows},
        settings={"strip": STRIP if only_player(rows) is None else LONE_STRIP},
        sentence=_sentence(drawn),
        notes=notes,
    )


def _span(first: int | date | None, last: int | date | None, *, dash: str) -> str:
    if first is None:
        return "–"
    return str(first) if first == last else f"{first}{dash}{last}"


def _sentence(drawn: pl.DataFrame) -> Phrase:
    if drawn.is_empty():
        return Phrase("pigs.form_early", n=FEWEST_ROUNDS_OF_A_PLAYER)
    changes = changes_of_form(drawn.drop_nulls("value"), latest=drawn["last"][-1]).filter("differs")
    if changes.is_empty():
        return no_finding("pigs.form_steady", drawn)
    biggest = changes.sort((col("value") - col("rest")).abs(), descending=True, maintain_order=True).row(0, named=True)
    key = "pigs.form_better" if biggest["value"] > biggest["rest"] else "pigs.form_worse"
    return Phrase(key, player=biggest["player"], first=biggest["first"], now=biggest["value"], before=biggest["rest"])


def _draw_form(words: Words, rows: Data, *, strip: int) -> Chart:
    names = alt.Axis(labelAngle=0, labelExpr=_BROKEN_IF_LONG, labelPadding=8, ticks=False, domain=False)
    games = alt.X("games:O", title=words("pigs.games_in_order"), axis=names).sort(field="first", op="min")
    strips = alt.Chart(rows).encode(y=lines_of("player").scale(type="band", paddingInner=0.45, paddingOuter=0.3))
    stretches = strips.encode(
        x=games.scale(type="band"),
        yOffset="value:Q",
        tooltip=[
            words.tip("player"),
            words.tip("games"),
            words.tip("days", "date"),
            words.tip("text", "above"),
            words.tip("interval"),
            words.tip("n", "rounds", format=",d"),
        ],
    )
    # As far down as up, so that the average runs through the middle of a strip, beside its name.
    height = alt.YOffset("reach:Q").scale(reverse=True, nice=False)
    room = (
        strips.transform_calculate(up="max(abs(datum.value), 0.5)", down="-datum.up")
        .transform_fold(["up", "down"], as_=["side", "reach"])
        .mark_point(opacity=0, aria=False)
        .encode(yOffset=height)
    )
    average = strips.mark_rule(color=NEUTRAL, opacity=0.25, aria=False).encode(yOffset=alt.datum(0))
    lines = stretches.mark_line(strokeWidth=2).encode(color=player_colour(), detail="player:N")
    points = stretches.mark_circle(size=60, opacity=1, cursor="pointer").encode(color=player_colour())
    figures = stretches.mark_text(dy=alt.ExprRef("datum.value < 0 ? 11 : -10"), fontSize=11).encode(text="text:N")
    return alt.LayerChart(layer=[room, average, lines, points, figures], height={"step": strip, "for": "position"})
