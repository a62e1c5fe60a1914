"""How big a pile is when it goes, and who washes it."""

from __future__ import annotations

import polars as pl
from msgspec.structs import replace

from ...language import Listed, Phrase
from ...stats import Season, figures
from ...stats.differences import with_differences
from ...stats.insights import insights
from .. import lazy_altair as alt
from ..figure import Chart, Data, Figure
from ..moments import with_moments
from ..words import Words
from .bars import draw_bars
from .dimensions import plain_keys
from .findings import number_form
from .insight import figures_of, split_figure

col = pl.col
ENDS = {"wash": "#7fa3c7", "pickup": "#d9a05b"}  # the two ways in which a pile goes, with their colours
SIZES = {"wash": "wash_size", "pickup": "taken_size"}
PHASES = ("early", "late")
LARGEST_PILE = 20  # it stands for that many cards or more
BIG_PILE = 10
BAR_WIDTH = 0.42  # in cards


def pile_ends(season: Season, words: Words) -> Figure:
    """The mean size of the piles that were washed and of those that were taken, early and late."""
    each_end = [insights(season, size, "phase").with_columns(end=pl.lit(end)) for end, size in SIZES.items()]
    cells = plain_keys(pl.concat(each_end))
    solid = cells.drop_nulls("low")
    figure = Figure(
        name="pile_ends",
        draw=draw_bars,
        frames={},
        title=Phrase("piles.pile_ends"),
        how=Phrase("piles.pile_ends_how"),
        sentence=Phrase("piles.no_piles"),
    )
    if cells.is_empty():
        return figure
    sentence, form = _early_against_late(cells)
    if solid.is_empty():
        return replace(figure, sentence=sentence)
    rows = _rows_of_ends(cells, words, form)
    thin = len(cells) - len(solid)
    return replace(
        figure,
        frames={"rows": rows, "overall": rows.select("value", "text").clear()},
        sentence=sentence,
        notes=[Phrase("piles.thin_left_out", n=thin)] if thin else [],
        settings={"measure": "end_size", "by": "phase"},
    )


def _rows_of_ends(cells: pl.DataFrame, words: Words, form: str) -> pl.DataFrame:
    by_keys = cells.rows_by_key(["end", "phase"], named=True, unique=True)
    rows = []
    for end, colour in ENDS.items():
        for phase in PHASES:
            row = {"end": end, "phase": phase, "label": words(f"piles.{end}_{phase}"), "colour": colour}
            rows.append(row | figures_of(words, "end_size", by_keys.get((end, phase)), form=form))
    frame = pl.DataFrame(rows).with_row_index("order")
    return with_moments(frame, what=col("end"), phase=col("phase"))


def _early_against_late(cells: pl.DataFrame) -> tuple[Phrase, str]:
    """The sentence, and the format of its figures."""
    solid = cells.drop_nulls("low")
    compared = with_differences(solid, within="end").to_dicts() if len(solid) else []
    early = [cell for cell in compared if cell["phase"] == "early"]
    differing = [cell for cell in early if cell["differs"]]
    if differing:
        form = max(number_form("end_size", cell["value"], cell["rest"]) for cell in differing)
        changes = [
            Phrase(f"piles.change_{cell['end']}", early=format(cell["value"], form), late=format(cell["rest"], form))
            for cell in differing
        ]
        directions = {"bigger" if cell["value"] > cell["rest"] else "smaller" for cell in differing}
        direction = directions.pop() if len(directions) == 1 else "different"
        return Phrase(f"piles.{direction}_early", sizes=Listed(changes)), form
    form = number_form("end_size")
    means = cells.group_by("end", maintain_order=True).agg((col("value") * col("n")).sum() / col("n").sum())
    sizes = Listed(Phrase(f"piles.size_{end}", value=format(mean, form)) for end, mean in means.rows())
    was_compared = any(cell["rest"] is not None for cell in early)
    key = "piles.no_clear_difference" if was_compared else "piles.too_early"
    return Phrase(key, fact=Phrase("piles.fact_ends", sizes=sizes), between=Phrase("piles.between_phase")), form


def pile_spread(season: Season, words: Words) -> Figure:
    """The share of all piles that were washed, and that were taken, at each size."""
    sizes = figures.pile_spread(season.for_standings)
    end = pl.when("washed").then(pl.lit("wash")).otherwise(pl.lit("pickup"))
    counts = sizes.group_by(end=end, cards=col("size").clip(upper_bound=LARGEST_PILE)).agg(count=col("n").sum())
    is_largest = col("cards") == LARGEST_PILE
    start = col("cards") - pl.when(col("end") == "wash").then(BAR_WIDTH).otherwise(0)
    rows = counts.sort("cards", "end").with_columns(
        what=col("end").replace({end: words(f"piles.{end}") for end in ENDS}),
        size=col("cards").cast(pl.String).replace(str(LARGEST_PILE), f"{LARGEST_PILE}+"),
        share=col("count") / col("count").sum(),
        left=start,
        right=start + BAR_WIDTH,
    )
    rows = with_moments(rows, what=col("end"), pile_from=col("cards"), pile_to=pl.when(~is_largest).then("cards"))
    has_pooled = LARGEST_PILE in rows["cards"]
    return Figure(
        name="pile_spread",
        draw=_draw_spread,
        frames={"rows": rows},
        title=Phrase("piles.pile_spread"),
        how=Phrase("piles.pile_spread_how", n=rows["count"].sum()),
        sentence=_usual_and_big(rows),
        notes=[Phrase("piles.largest_pooled", n=LARGEST_PILE)] if has_pooled else [],
    )


def _usual_and_big(rows: pl.DataFrame) -> Phrase:
    """It only counts, so it needs no test of its evidence. The rows go by size."""
    if rows.is_empty():
        return Phrase("piles.no_piles")
    piles = int(rows["count"].sum())
    usual = rows.filter(col("count").cum_sum() * 2 > piles)["cards"][0]
    big = int(rows.filter(col("cards") >= BIG_PILE)["count"].sum())
    if not big:
        return Phrase("piles.none_big", usual=usual, big=BIG_PILE)
    if usual >= BIG_PILE:
        return Phrase("piles.mostly_big", big=BIG_PILE)
    return Phrase("piles.some_big", usual=usual, big=BIG_PILE, one_in=round(piles / big))


def _draw_spread(words: Words, rows: Data) -> Chart:
    labels = f"datum.value == {LARGEST_PILE} ? '{LARGEST_PILE}+' : datum.label"
    sizes = alt.Axis(values=[1, *range(5, LARGEST_PILE + 1, 5)], format="d", labelExpr=labels, grid=False)
    room = alt.Scale(domain=[0.4, LARGEST_PILE + 0.6], nice=False)
    ends = alt.Scale(domain=[words(f"piles.{end}") for end in ENDS], range=list(ENDS.values()))
    chart: Chart = (
        alt.Chart(rows, height=150)
        .mark_bar(cursor="pointer", orient="vertical")
        .encode(
            x=alt.X("left:Q", title=words("piles.axis_end_size"), axis=sizes, scale=room),
            x2="right:Q",
            y=alt.Y("share:Q", title=words("piles.share_of_piles"), axis=alt.Axis(format="~%", tickCount=4)),
            y2=alt.datum(0),
            color=alt.Color("what:N", scale=ends, legend=alt.Legend(title=None, orient="top-right")),
            tooltip=[
                words.tip("what"),
                words.tip("size", "cards"),
                words.tip("share", "piles.share_of_piles", format=".1%"),
                words.tip("count", format=",d"),
            ],
        )
    )
    return chart


def wash_rates(season: Season, words: Words) -> Figure:
    figure = split_figure(season, words, "wash_rate", ["player", "cause"])
    return replace(figure, name="wash_rates", title=Phrase("piles.wash_rates"))
