"""How the size of the table goes with pigs, which is the rules' doing."""

from __future__ import annotations

import polars as pl

from ...language import Phrase
from ...stats import Season, figures
from .. import lazy_altair as alt
from ..figure import Chart, Data, Figure
from ..moments import whole_tables, with_moments
from ..words import Words
from .bars import BAR
from .pig_marks import LINE, lines_of, text_column

col = pl.col


def pigs_by_table_size(season: Season, words: Words) -> Figure:
    sizes = figures.pigs_by_table_size(season)
    rows = sizes.with_columns(
        label=text_column(words("piles.table_of", n=size) for size in sizes["table_size"]),
        position="table_size",
    )
    is_filtered = not season.seats["chosen"].all()
    return Figure(
        name="pigs_by_table_size",
        draw=_draw_table_sizes,
        frames={"rows": with_moments(rows, what="game", table_size=col("table_size"), **whole_tables(season))},
        sentence=_sentence(sizes),
        notes=[Phrase("pigs.whole_tables")] if is_filtered else [],
    )


def _sentence(sizes: pl.DataFrame) -> Phrase:
    if sizes.is_empty():
        return Phrase("pigs.no_result")
    small = sizes.row(0, named=True)
    big = sizes.row(-1, named=True)
    if len(sizes) == 1:
        return Phrase("pigs.one_size", size=small["table_size"], pigs=small["value"])
    return Phrase(
        "pigs.sizes", small=small["table_size"], at_small=small["value"], big=big["table_size"], at_big=big["value"]
    )


def _draw_table_sizes(words: Words, rows: Data) -> Chart:
    base = alt.Chart(rows).encode(
        y=lines_of("label"),
        tooltip=[
            words.tip("label", "filter_table_size"),
            words.tip("value", "pigs_per_round", format=".2f"),
            words.tip("rounds", format=",d"),
        ],
    )
    pigs = alt.X("value:Q", title=words("pigs_per_round")).scale(domain=[0, 3]).axis(values=[0, 1, 2, 3], format="d")
    bars = base.mark_bar(color=BAR, height=18, cursor="pointer").encode(x=pigs)
    means = base.mark_text(align="left", dx=6).encode(x=pigs, text=alt.Text("value:Q", format=".1f"))
    return alt.LayerChart(layer=[bars, means], height=alt.Step(LINE))
