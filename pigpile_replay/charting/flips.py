"""The Slop flips of one game, against their odds."""

from typing import Any

import altair as alt
import polars as pl

from ..language import Phrase
from ..stats import SeasonLike
from .context import Chart, ChartContext
from .parts import card_label, rows_height

col = pl.col
CROSS = "M-.8-.8.8.8M.8-.8-.8.8"
TALLEST_STACK = 7  # with more, like flips share a mark that says how many
STACK_STEP = 10  # pixels


def slop_flips(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Each Slop flip, by its chance to fit and whether it did."""
    context = ChartContext(game, lang, round)
    players = context.one_game()
    fitted_word = context.word("fitted")
    missed_word = context.word("missed")
    words = [fitted_word, missed_word]
    flips = context.events("flipped").select(
        col("seq", "round", "player", "fits"),
        col("odds").cast(pl.Float64).round(3),
        card=card_label(col("cards").list.first()),
        what=pl.when("fits").then(pl.lit(fitted_word)).otherwise(pl.lit(missed_word)),
    )
    scale = {"domain": [-0.04, 1.14], "nice": False}
    axis = {"format": ".0%", "values": [0, 0.25, 0.5, 0.75, 1], "labelFlush": False, "grid": False}
    y = context.player_rows(players).axis(labelLimit=130, grid=True, tickBand="extent")
    place: dict[str, Any] = {"x": alt.X("near:Q", title=context.word("odds"), scale=scale, axis=axis), "y": y}
    look: dict[str, Any] = {
        "color": context.colour(players),
        "shape": alt.Shape("what:N", scale={"domain": words, "range": ["circle", CROSS]}, legend=context.legend()),
    }
    point: dict[str, Any] = {"strokeWidth": 2, "opacity": 1, "cursor": "pointer"}
    fitted, expected = flips.select(col("fits", "odds").sum()).row(0)
    notes = [Phrase("charts.flips_sum", n=len(flips), fitted=fitted, expected=expected)] if len(flips) else []

    stacked = _stacked(flips)
    tallest = max(stacked["stack"], default=1)
    if tallest <= TALLEST_STACK:
        dots = alt.Chart(stacked).mark_point(
            **point,
            size=48,
            xOffset={"expr": f"datum.column * {STACK_STEP}"},
            yOffset={"expr": f"datum.level * {STACK_STEP}"},
        )
        dots = dots.encode(**place, **look, tooltip=context.tips("player", "round", "card", "what", odds="odds .0%"))
        height = rows_height(len(players), max(30, (tallest + 1) * STACK_STEP))
        return context.finish("slop_flips", flips, dots, height, *notes)

    shared = alt.Chart(_counted(flips)).encode(
        **place,
        yOffset=alt.YOffset("what:N", scale={"domain": words}),
        tooltip=context.tips("player", "what", "count", near="odds .0%"),
    )
    counts = shared.mark_text(align="left", dx=5, fontSize=10, cursor="pointer").encode(text=alt.Text("count:Q"))
    chart = alt.layer(shared.mark_point(**point, size=28).encode(**look), counts)
    notes.append(Phrase("charts.flips_joined"))
    return context.finish("slop_flips", flips, chart, rows_height(len(players), 40), *notes)


def _nearest(steps: int) -> pl.Expr:
    """The odds, rounded. Only a sure flip is at 100%."""
    step = (col("odds") * steps).round().clip(0, steps - 1)
    return pl.when(col("odds") == 1).then(steps).otherwise(step) / steps


def _stacked(flips: pl.DataFrame) -> pl.DataFrame:
    """A row a flip, at the nearest 5%. Those at one spot stand one above another."""
    rows = flips.with_columns(near=_nearest(20)).sort("fits", "seq", descending=[True, False])
    # Sure flips are the commonest, and have room on their right.
    columns = pl.when(col("near") == 1).then(((pl.len() + 2) // 3).clip(upper_bound=3)).otherwise(1)
    rows = rows.with_columns(column=pl.int_range(pl.len()).over("player", "near") % columns.over("player", "near"))
    spot = ("player", "near", "column")
    rows = rows.with_columns(stack=pl.len().over(spot))
    return rows.with_columns(level=pl.int_range(pl.len()).over(spot) - (col("stack") - 1) / 2)


def _counted(flips: pl.DataFrame) -> pl.DataFrame:
    """A row for like flips, at the nearest 10%."""
    alike = flips.group_by("player", "what", near=_nearest(10), maintain_order=True)
    return alike.agg(col("seq").first(), count=pl.len())
