"""Charts along the turns of one game. Each has a `moment` parameter, which draws a cursor at that seq."""

from typing import Any

import altair as alt
import polars as pl

from ..stats import SeasonLike
from .context import NEUTRAL, Chart, ChartContext, whole_numbers

col = pl.col
MOST_TURNS = 900  # about one a pixel; a longer game is drawn in stretches of several turns
DASHES = [[1, 0], [6, 2], [2, 2], [8, 2, 2, 2], [4, 4], [12, 3]]


def pile_sizes(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The pile's size turn by turn, with each wash and pickup marked."""
    context = ChartContext(game, lang)
    players = context.one_game()
    turns = _turns(context, round)
    steps = turns.group_by("step", maintain_order=True).agg(col("turn").first(), col("pile_after").max())
    ends = (
        context.season.events.filter(col("type").is_in(["washed", "picked_up"]))
        .join(turns.select("turn", "step"), on="turn")
        .select("seq", "turn", "step", "round", "player", cards="pile_before", washed=col("type") == "washed")
        .sort("cards", "seq")
        .unique(["step", "washed"], keep="last", maintain_order=True)
        .with_columns(
            what=pl.when("washed").then(pl.lit(context.word("wash"))).otherwise(pl.lit(context.word("pickup")))
        )
    )
    x = _turn_axis(context, turns)
    y: dict[str, Any] = {"type": "quantitative", "title": context.word("pile"), "axis": whole_numbers()}
    area = alt.Chart(steps).mark_area(interpolate="step-after", color=NEUTRAL, opacity=0.4)
    kinds = {"domain": [context.word("wash"), context.word("pickup")], "range": ["circle", "triangle-down"]}
    marks = alt.Chart(ends).encode(
        x=x,
        y=alt.Y(field="cards", **y),
        shape=alt.Shape("what:N", scale=kinds, legend=context.legend()),
        tooltip=context.tips("what", "player", "cards", "round", "turn"),
    )
    chart = alt.layer(
        area.encode(x=x, y=alt.Y(field="pile_after", **y)),
        *_rounds_and_cursor(context, turns, x),
        marks.mark_point(size=30, color=NEUTRAL, strokeWidth=1.3, opacity=1, cursor="pointer").transform_filter(
            "datum.washed"
        ),
        marks.mark_point(size=85, filled=True, opacity=1, cursor="pointer")
        .transform_filter("!datum.washed")
        .encode(color=context.colour(players, legend=True)),
    )
    return context.finish("pile_sizes", turns, chart, 170)


def race(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The cards that each player has left, turn by turn."""
    context = ChartContext(game, lang)
    players = context.one_game()
    turns = _turns(context, round)
    keys = ["round", "player"]
    bounds = turns.group_by("round").agg(start=col("turn").min() - 1, end=col("turn").max())
    dealt = context.season.events.filter(col("type") == "dealt").join(bounds, on="round")
    moved = turns.unique(["step", *keys], keep="last", maintain_order=True)
    last = moved.unique(keys, keep="last").filter(col("cards_left") > 0).join(bounds, on="round")
    rows = pl.concat(
        part.select(*keys, "cards_left", turn=turn) for part, turn in ((dealt, "start"), (moved, "turn"), (last, "end"))
    ).sort("turn", "player", maintain_order=True)
    x = _turn_axis(context, turns)
    lines = alt.Chart(rows).mark_line(interpolate="step-after", strokeWidth=1.8)
    lines = lines.encode(
        x=x,
        y=alt.Y("cards_left:Q", title=context.word("cards_left"), axis=whole_numbers()),
        color=context.colour(players, legend=True),
        strokeDash=alt.StrokeDash("player:N", scale={"domain": players, "range": DASHES}, legend=context.legend()),
        detail=alt.Detail("round:O"),
    )
    return context.finish("race", turns, alt.layer(lines, *_rounds_and_cursor(context, turns, x)), 170)


def _turns(context: ChartContext, round: int | None) -> pl.DataFrame:
    turns = context.season.turns
    if round is not None:
        turns = turns.filter(col("round") == round)
    return turns.with_columns(step=col("turn") // (len(turns) // MOST_TURNS + 1))


def _turn_axis(context: ChartContext, turns: pl.DataFrame) -> alt.X:
    first, last = turns.select(col("turn").min().fill_null(1), last=col("turn").max().fill_null(1)).row(0)
    axis = {**whole_numbers(), "grid": False, "tickCount": 10}
    return alt.X(
        "turn:Q", title=context.word("turn"), scale={"domain": [first - 1, last + 1], "nice": False}, axis=axis
    )


def _rounds_and_cursor(context: ChartContext, turns: pl.DataFrame, x: alt.X) -> list[alt.Chart]:
    starts = turns.group_by("round", maintain_order=True).agg(col("turn").min() - 1)
    starts = starts.gather_every(len(starts) // 12 + 1)
    label = context.word("round_label" if len(starts) < 7 else "round_short", n="{}")
    rounds = alt.Chart(starts.with_columns(label=pl.format(label, "round"))).encode(x=x)
    moments = turns.unique("step", keep="first", maintain_order=True).select(
        "turn", "round", "player", "cards_left",
        seq="last_seq", first="seq", until=col("seq").shift(-1).fill_null(2**31 - 1), pile="pile_after",
    )  # fmt: skip
    on_turns = alt.Chart(moments).encode(x=x)
    cursor = on_turns.mark_rule(color="#d6457c", strokeWidth=2, description="cursor")
    targets = on_turns.mark_rule(
        opacity=0, strokeWidth=max(3, 900 // max(1, len(moments))), cursor="pointer", aria=False
    )
    return [
        rounds.mark_rule(color=NEUTRAL, strokeDash=[3, 3]),
        rounds.mark_text(align="left", baseline="bottom", dx=3, y=-4).encode(text=alt.Text("label:N")),
        cursor.add_params(alt.param("moment", value=-1)).transform_filter(
            "datum.first <= moment && moment < datum.until"
        ),
        targets.encode(tooltip=context.tips("round", "turn", "player", "pile", "cards_left")),
    ]
