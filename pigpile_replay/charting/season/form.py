"""How each player has done over time, as a strip for each."""

from datetime import date

import altair as alt
import polars as pl

from ...language import Phrase
from ...stats import Season
from ...stats.form import changes_of_form
from ...stats.form import form as form_by_stretch
from ..figure import Chart, Data, Figure
from ..moments import with_moments
from ..parts import NEUTRAL
from ..players import player_colour, with_colours
from ..words import Words
from .pig_marks import (
    FEWEST_ROUNDS_OF_A_PLAYER,
    lines_of,
    regulars_notes,
    text_column,
    with_texts,
    without_thin_values,
)

col = pl.col
# A range of big numbers takes two lines, so that five of them fit a phone.
_BROKEN_IF_LONG = "length(datum.label) > 7 ? split(replace(datum.label, '–', '– '), ' ') : datum.label"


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
    return Figure(name="form", draw=_draw_form, frames={"rows": rows}, sentence=_sentence(drawn), notes=notes)


def _span(first: int | date | None, last: int | date | None, *, dash: str) -> str:
    if first is None:
        return "–"
    return str(first) if first == last else f"{first}{dash}{last}"


def _sentence(drawn: pl.DataFrame) -> Phrase:
    if drawn.is_empty():
        return Phrase("pigs.form_early", n=FEWEST_ROUNDS_OF_A_PLAYER)
    changes = changes_of_form(drawn.drop_nulls("value"), latest=drawn["last"][-1]).filter("differs")
    if changes.is_empty():
        return Phrase("pigs.form_steady")
    biggest = changes.sort((col("value") - col("rest")).abs(), descending=True, maintain_order=True).row(0, named=True)
    key = "pigs.form_better" if biggest["value"] > biggest["rest"] else "pigs.form_worse"
    return Phrase(key, player=biggest["player"], first=biggest["first"], now=biggest["value"], before=biggest["rest"])


def _draw_form(words: Words, rows: Data) -> Chart:
    names = alt.Axis(labelAngle=0, labelExpr=_BROKEN_IF_LONG, ticks=False, domain=False)
    strips = alt.Chart(rows).encode(y=lines_of("player").scale(type="band", paddingInner=0.35, paddingOuter=0.3))
    stretches = strips.encode(
        x=alt.X("games:O", title=words("pigs.games_in_order"), axis=names)
        .sort(field="first", op="min")
        .scale(type="band"),
        tooltip=[
            words.tip("player"),
            words.tip("games"),
            words.tip("days", "date"),
            words.tip("text", "above"),
            words.tip("interval"),
            words.tip("n", "rounds", format=",d"),
        ],
    )
    height = alt.YOffset("value:Q").scale(domain={"unionWith": [-0.5, 0.5]}, reverse=True, nice=False)
    average = strips.mark_rule(color=NEUTRAL, opacity=0.25, aria=False).encode(yOffset=alt.datum(0))
    lines = stretches.mark_line(strokeWidth=2).encode(yOffset=height, color=player_colour(), detail="player:N")
    points = stretches.mark_circle(size=60, opacity=1).encode(yOffset=height, color=player_colour())
    figures = stretches.mark_text(dy=-11, fontSize=11).encode(yOffset=height, text="text:N")
    return alt.LayerChart(layer=[average, lines, points, figures], height={"step": 52, "for": "position"})
