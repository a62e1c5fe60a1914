"""The Slop flips of one game, against their odds."""

import altair as alt
import polars as pl

from ..figure import Chart, Data, Figure
from ..parts import card_label
from ..players import player_colour
from ..words import Words
from .linking import IN_BOTH, IN_ROUND, IN_SEAT, faded_unless, linked, player_names, player_rows
from .one_game import OneGame, phrase

col = pl.col
CROSS = "M-.8-.8.8.8M.8-.8-.8.8"
TALLEST_STACK = 7  # with more, like flips share a mark that says how many
STACK_STEP = 10  # pixels
LOWEST_ROW = 30  # pixels


def slop_flips(game: OneGame) -> Figure:
    fitted = pl.lit(game.words("game_charts.fitted"))
    missed = pl.lit(game.words("game_charts.missed"))
    flips = game.coloured(game.events("flipped")).select(
        col("seq", "round", "seat", "player", "colour", "fits"),
        col("odds").cast(pl.Float64).round(3),
        card=card_label(col("cards").list.first()),
        what=pl.when("fits").then(fitted).otherwise(missed),
    )
    if flips.is_empty():
        return game.nothing_to_draw("slop_flips", _draw_stacked, why="no_flips")
    sentence = phrase("slop_flips_says", n=len(flips), fitted=flips["fits"].sum(), expected=flips["odds"].sum())
    stacked = _stacked(flips)
    tallest = max(stacked["stack"])
    if tallest <= TALLEST_STACK:
        row_height = max(LOWEST_ROW, (tallest + 1) * STACK_STEP)
        return game.figure(
            "slop_flips", _draw_stacked, frames={"flips": stacked}, sentence=sentence, row_height=row_height
        )
    frames = {"flips": flips.with_columns(near=_nearest(steps=10))}
    return game.figure("slop_flips", _draw_counted, frames=frames, sentence=sentence, notes=[phrase("flips_joined")])


def _nearest(*, steps: int) -> pl.Expr:
    """The odds, rounded. Only a sure flip is at 100%."""
    step = (col("odds") * steps).round().clip(0, steps - 1)
    return pl.when(col("odds") == 1).then(steps).otherwise(step) / steps


def _stacked(flips: pl.DataFrame) -> pl.DataFrame:
    """A row a flip, at the nearest 5%. Those at one spot stand one above another."""
    rows = flips.with_columns(near=_nearest(steps=20)).sort("fits", "seq", descending=[True, False])
    # Sure flips are the commonest, and have room on their right.
    columns = pl.when(col("near") == 1).then(((pl.len() + 2) // 3).clip(upper_bound=3)).otherwise(1)
    rows = rows.with_columns(column=pl.int_range(pl.len()).over("seat", "near") % columns.over("seat", "near"))
    spot = ("seat", "near", "column")
    rows = rows.with_columns(stack=pl.len().over(spot))
    return rows.with_columns(level=pl.int_range(pl.len()).over(spot) - (col("stack") - 1) / 2)


def _odds_x(words: Words) -> alt.X:
    axis = alt.Axis(format=".0%", values=[0, 0.25, 0.5, 0.75, 1], labelFlush=False, grid=False)
    return alt.X(
        "near:Q", title=words("game_charts.odds"), scale=alt.Scale(domain=[-0.04, 1.14], nice=False), axis=axis
    )


def _lined_rows() -> alt.Y:
    lines = alt.Axis(title=None, labels=False, ticks=False, domain=False, grid=True, tickBand="extent")
    return player_rows().axis(lines).scale(type="band", paddingInner=0, paddingOuter=0)


def _outcome() -> alt.Shape:
    return alt.Shape("fits:N", scale=alt.Scale(domain=[True, False], range=["circle", CROSS]), legend=None)


def _draw_stacked(words: Words, flips: Data, players: Data, *, row_height: int) -> Chart:
    odds = words.tip("odds", "game_charts.odds", format=".0%")
    dots = (
        alt.Chart(flips)
        .mark_point(
            size=48,
            strokeWidth=2,
            xOffset=alt.ExprRef(f"datum.column * {STACK_STEP}"),
            yOffset=alt.ExprRef(f"datum.level * {STACK_STEP}"),
            cursor="pointer",
        )
        .encode(
            x=_odds_x(words),
            y=_lined_rows(),
            shape=_outcome(),
            color=player_colour(),
            opacity=faded_unless(IN_BOTH),
            tooltip=[words.tip("player"), words.tip("round"), words.tip("card"), words.tip("what"), odds],
        )
    )
    return linked(dots, player_names(words, players).encode(y=_lined_rows()), height=alt.Step(row_height))


def _draw_counted(words: Words, flips: Data, players: Data) -> Chart:
    odds = words.tip("near", "game_charts.odds", format=".0%")
    alike = (
        alt.Chart(flips)
        .transform_filter(IN_ROUND)
        .transform_aggregate(
            count="count()", seq="min(seq)", groupby=["seat", "player", "colour", "fits", "what", "near"]
        )
        .encode(
            x=_odds_x(words),
            y=_lined_rows(),
            opacity=faded_unless(IN_SEAT),
            tooltip=[words.tip("player"), words.tip("what"), words.tip("count"), odds],
        )
    )
    level = alt.ExprRef("datum.fits ? -8 : 8")
    dots = alike.mark_point(size=28, strokeWidth=2, yOffset=level, cursor="pointer")
    counts = alike.mark_text(align="left", dx=5, fontSize=10, yOffset=level, cursor="pointer")
    return linked(
        dots.encode(shape=_outcome(), color=player_colour()),
        counts.encode(text=alt.Text("count:Q")),
        player_names(words, players).encode(y=_lined_rows()),
        height=alt.Step(40),
    )
