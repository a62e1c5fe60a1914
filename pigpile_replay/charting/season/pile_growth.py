"""How the pile grows through a round."""

from __future__ import annotations

import polars as pl
from msgspec.structs import replace

from ...language import Phrase
from ...stats import Season
from ...stats.differences import with_differences
from ...stats.insights import insights
from ...stats.measures import LAST_STRETCH, TURNS_A_STRETCH
from .. import lazy_altair as alt
from ..figure import Chart, Data, Figure
from ..moments import with_moments
from ..parts import NEUTRAL
from ..words import Words
from .bars import BAR
from .findings import mean_of_cells, number_form
from .insight import figures_of

col = pl.col
LINE = "#4a7fb5"


def pile_growth(season: Season, words: Words) -> Figure:
    """The pile's mean size in each stretch of turns that at least half of the rounds reach.

    Further on, the line would tell of long rounds only, and not of how a round goes.
    """
    cells = insights(season, "pile_size", "turn")
    figure = Figure(
        name="pile_growth",
        draw=_draw_growth,
        frames={},
        title=Phrase("piles.pile_growth"),
        how=Phrase("piles.pile_growth_how", n=TURNS_A_STRETCH),
        sentence=Phrase("piles.no_data_pile_size"),
    )
    if cells.is_empty():
        return figure
    is_usual = col("rounds") * 2 >= col("rounds").max()
    is_shown = is_usual & col("low").is_not_null() & (col("turn") < LAST_STRETCH)
    shown = cells.filter(is_shown.cum_min()).with_columns(last=col("turn") + TURNS_A_STRETCH - 1)
    sentence, form = _rise_and_fall(shown, mean_of_cells(cells))
    if shown.is_empty():
        return replace(figure, sentence=sentence)
    texts = pl.DataFrame([figures_of(words, "pile_size", cell, form=form) for cell in shown.to_dicts()])
    rows = texts.with_columns(shown["turn"], shown["last"], shown["rounds"]).with_columns(
        middle=(col("turn") + col("last")) / 2, label=pl.format("{}–{}", "turn", "last")
    )
    rows = with_moments(rows, what="turn", turn_from=col("turn"), turn_to=col("last"))
    end = shown["last"][-1]
    notes = []
    share_that_long = shown["rounds"][-1] / shown["rounds"][0]
    if round(share_that_long, 2) < 1:
        notes.append(Phrase("piles.longer_rounds", share=share_that_long))
    if len(shown) < len(cells):
        most_go_on = cells.select(is_usual).item(len(shown), 0)
        notes.append(Phrase("piles.later_turns" if most_go_on else "piles.most_rounds_over", n=end))
    frames = {"rows": rows, "late": _late_part(season, cells, end)}
    return replace(figure, frames=frames, sentence=sentence, notes=notes)


def _late_part(season: Season, cells: pl.DataFrame, end: int) -> pl.DataFrame:
    """From the first stretch in which most turns found no draw pile, to the end. It has no row if there is none."""
    early = insights(season, "early_pile_size", "turn").select("turn", early="n")
    turns = cells.join(early, on="turn", how="left", maintain_order="left")
    is_mostly_late = col("early").fill_null(0) * 2 < col("n")
    first = turns.filter(is_mostly_late, col("turn") < end).head(1)
    return first.select(start=col("turn") - 1).with_columns(end=end)


def _rise_and_fall(shown: pl.DataFrame, overall: float) -> tuple[Phrase, str]:
    """The sentence, and the format of its figures."""
    if len(shown) < 2 or not with_differences(shown)["differs"].any():
        form = number_form("pile_size")
        fact = Phrase("piles.fact_growth", value=format(overall, form))
        key = "piles.too_early" if len(shown) < 2 else "piles.no_clear_difference"
        return Phrase(key, fact=fact, between=Phrase("piles.between_turn")), form
    first, *later = shown.to_dicts()
    fullest = max(later, key=lambda cell: cell["value"])
    emptiest = min(later, key=lambda cell: cell["value"])
    rose = fullest["value"] > first["value"]
    turning = fullest if rose else emptiest
    last = later[-1]
    form = number_form("pile_size", first["value"], turning["value"])
    change = Phrase(
        "piles.grew" if rose else "piles.shrank",
        first=format(first["value"], form),
        n=TURNS_A_STRETCH,
        value=format(turning["value"], form),
        start=turning["turn"],
        end=turning["last"],
    )
    fell_again = rose and last["high"] < turning["low"]
    if fell_again:
        return Phrase("piles.then_fell", change=change, value=format(last["value"], form), end=last["last"]), form
    return Phrase("piles.only_fact", fact=change), form


def _draw_growth(words: Words, rows: Data, late: Data) -> Chart:
    turns = alt.Axis(tickCount=6, tickMinStep=TURNS_A_STRETCH, format="d", grid=False, labelOverlap=True)
    stretches = alt.Chart(rows).encode(
        x=alt.X("middle:Q", title=words("turn_of_round"), axis=turns, scale=alt.Scale(zero=True, nice=TURNS_A_STRETCH))
    )
    size = alt.Y("value:Q", title=words("piles.axis_pile_size"), axis=alt.Axis(tickCount=4))
    tips = [
        words.tip("label", "turn_of_round"),
        words.tip("text", "piles.axis_pile_size"),
        words.tip("interval"),
        words.tip("rounds", format=",d"),
    ]
    band = stretches.mark_area(color=BAR, opacity=0.35).encode(y="low:Q", y2="high:Q")
    line = stretches.mark_line(color=LINE).encode(y=size)
    points = stretches.mark_circle(color=LINE, size=55, opacity=1, cursor="pointer").encode(y=size, tooltip=tips)
    shade = alt.Chart(late).mark_rect(color=NEUTRAL, opacity=0.13).encode(x="start:Q", x2="end:Q")
    # At the top, since late piles are small.
    caption = alt.Chart(late).mark_text(text=words("piles.no_draw_pile"), align="right", dx=-5, dy=9, fontSize=11)
    return alt.LayerChart(layer=[shade, caption.encode(x="end:Q", y=alt.value(0)), band, line, points], height=150)
