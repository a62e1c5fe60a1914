"""Two ways to lay rounds out along their turns: one above another, or one at a time as the table moves.

Both have a `moment` parameter, which draws a cursor at that seq.
"""

import math
from typing import Any

import altair as alt
import polars as pl

from .context import ChartContext
from .parts import ACCENT, NEUTRAL, safe_names, whole_numbers

col = pl.col
OVERVIEW_BARS = 150
OVERVIEW_TOP = -40  # pixels, above the plot
OVERVIEW_BOTTOM = -9
OVERVIEW_BAR_HEIGHT = 16
MOST_LABELS = 8
MOST_OUTLINED = 20  # rounds. More are too narrow for a line around each


def numbered_turns(context: ChartContext) -> pl.DataFrame:
    """The turns, numbered within their round as the list of moves does. `game_turn` is the frames' number.

    A click leads to `seq`, the turn's end. The cursor stands on a turn from `first` until `until`.
    """
    round_ends = context.season.events.group_by("round").agg(round_end=col("seq").max() + 1)
    turns = context.in_round(context.season.turns).join(round_ends, on="round", maintain_order="left")
    return turns.with_columns(
        turn=col("turn") - col("turn").min().over("round") + 1,
        game_turn="turn",
        seq="last_seq",
        first="seq",
        until=col("seq").shift(-1).over("round").fill_null(col("round_end")),
    )


class Layout:
    """`turns` are `numbered_turns`, and `heights` has a `round` and a `cards` for everything to be drawn."""

    height = 150

    def __init__(self, context: ChartContext, turns: pl.DataFrame, heights: pl.DataFrame) -> None:
        self.context = context
        self.turns = turns
        self.heights = heights

    def plot(self, rows: pl.DataFrame) -> alt.Chart:
        """A chart of rows that have a `round`, a `turn` and `cards`. It adds `y`, `floor` and `ceiling`."""
        raise NotImplementedError

    def x(self) -> alt.X:
        raise NotImplementedError

    def y(self) -> alt.Y:
        raise NotImplementedError

    def surround(self, outline: pl.DataFrame) -> list[alt.Chart]:
        """What tells the rounds apart. `outline` has a `round`, a `size` and a `colour` for each turn of the game."""
        raise NotImplementedError

    def turn_layers(self, cards: pl.Expr, word: str) -> list[alt.Chart]:
        """The cursor, and an unseen strip over each turn for the pointer."""
        rows = self.turns.select("round", "turn", "seq", "first", "until", "player", cards=cards)
        turns = self.plot(rows).encode(x=self.x(), y=alt.Y("floor:Q"), y2=alt.Y2("ceiling:Q"))
        cursor = turns.mark_rule(color=ACCENT, strokeWidth=2, description="cursor")
        strips = turns.mark_rect(opacity=0, cursor="pointer", aria=False)
        return [
            cursor.add_params(alt.param("moment", value=-1)).transform_filter(
                "datum.first <= moment && moment < datum.until"
            ),
            strips.transform_calculate(left="datum.turn - 0.5", right="datum.turn + 0.5").encode(
                x=alt.X("left:Q"),
                x2=alt.X2("right:Q"),
                tooltip=self.context.tips("round", "turn", "player", cards=word),
            ),
        ]

    def _x(self, last: object, title: str) -> alt.X:
        axis = {**whole_numbers(), "grid": False}
        scale = {"domain": [0, last], "nice": False}
        return alt.X("turn:Q", title=self.context.word(title), scale=scale, axis=axis)


class Lanes(Layout):
    """Every round in a lane of its own, on the same scales. The lanes share one plot, so that it takes a size."""

    def __init__(self, context: ChartContext, turns: pl.DataFrame, heights: pl.DataFrame) -> None:
        super().__init__(context, turns, heights)
        self._rounds = turns["round"].unique().sort(descending=True).to_list()
        self._top = max(5, max(heights["cards"], default=0) + 1)
        several = len(self._rounds) > 1
        self._pitch = math.ceil(self._top * 1.35) if several else self._top
        self.height = 100 * len(self._rounds) if several else 170

    def plot(self, rows: pl.DataFrame) -> alt.Chart:
        floors = {round: lane * self._pitch for lane, round in enumerate(self._rounds)}
        floor = col("round").replace_strict(floors, default=None, return_dtype=pl.Int32)
        return alt.Chart(rows.with_columns(y=floor + col("cards"), floor=floor, ceiling=floor + self._top))

    def x(self) -> alt.X:
        return self._x(max(self.turns["turn"], default=0) + 1, "turn_of_round")

    def y(self) -> alt.Y:
        axis = whole_numbers()
        if len(self._rounds) > 1:
            tick = _tick_step(self._top)
            values = [lane * self._pitch + n for lane in range(len(self._rounds)) for n in range(0, self._top, tick)]
            # Without a count, Vega thins the values out and leaves some lanes with no floor.
            axis = {"values": values, "tickCount": len(values), "labelExpr": f"datum.value % {self._pitch}"}
            axis |= {"domain": False, "labelFontSize": 10, "labelOverlap": False}
        scale = {"domain": [0, len(self._rounds) * self._pitch], "nice": False}
        return alt.Y("y:Q", title=self.context.word("cards"), scale=scale, axis=axis)

    def surround(self, outline: pl.DataFrame) -> list[alt.Chart]:
        if self.context.round is not None:
            return []
        starts = self.turns.unique("round", keep="first", maintain_order=True).select("round", "seq", cards=0)
        label = pl.format(self.context.word("round_label", n="{}"), "round")
        labels = self.plot(starts.with_columns(label=label)).encode(y=alt.Y("ceiling:Q"), text=alt.Text("label:N"))
        return [labels.mark_text(align="left", baseline="bottom", x=4, fontWeight="bold", cursor="pointer")]


def _tick_step(most_cards: int) -> int:
    if most_cards <= 12:
        return 5
    return 10 if most_cards <= 30 else 20


class Following(Layout):
    """The round that `moment` is in, under an overview of the game.

    The rows are packed a round at a time and only the shown round is unpacked, so a step costs the same in any game.
    """

    height = 116

    def __init__(self, context: ChartContext, turns: pl.DataFrame, heights: pl.DataFrame) -> None:
        super().__init__(context, turns, heights)
        sizes = turns.group_by("round").agg(col("seq").min(), turns=pl.len())
        self._rounds = (
            context.season.events.filter(col("round") > 0)
            .group_by("round")
            .agg(start=col("seq").min(), end=col("seq").max())
            .join(sizes, on="round", how="left")
            .join(heights.group_by("round").agg(col("cards").max()), on="round", how="left")
            .with_columns(col("seq").fill_null(col("end")), col("turns", "cards").fill_null(0))
            .sort("round")
        )

    def plot(self, rows: pl.DataFrame) -> alt.Chart:
        if "player" in rows.columns:  # in lists, `finish` would not find the names
            names = rows["player"].unique().to_list()
            rows = rows.with_columns(col("player").replace(names, safe_names(names)))
        return (
            alt.Chart(rows.group_by("round", maintain_order=True).agg(pl.all()))
            .transform_filter("datum.round == shown_round")
            .transform_flatten([name for name in rows.columns if name != "round"])
            .transform_calculate(y="datum.cards", floor="0", ceiling="most_cards")
        )

    def x(self) -> alt.X:
        return self._x({"expr": "last_turn + 1"}, "turn")

    def y(self) -> alt.Y:
        axis = {**whole_numbers(), "tickCount": 4, "minExtent": 22, "maxExtent": 22}
        scale = {"domain": [0, {"expr": "most_cards"}], "nice": False}
        return alt.Y("y:Q", title=self.context.word("cards"), scale=scale, axis=axis)

    def surround(self, outline: pl.DataFrame) -> list[alt.Chart]:
        count = len(self._rounds)
        word = self.context.word
        rounds = self._rounds.select("round", "seq", left=(col("round") - 1) / count, right=col("round") / count)
        across: dict[str, Any] = {"x": {"expr": "datum.left * width"}, "x2": {"expr": "datum.right * width"}}
        cell: dict[str, Any] = {**across, "y": OVERVIEW_TOP, "y2": OVERVIEW_BOTTOM}
        every = math.ceil(count / MOST_LABELS)
        labelled = rounds.filter((col("round") - 1) % every == 0, col("round") + every <= count + 1).with_columns(
            label=pl.format(word("round_short", n="{}"), "round")
        )
        named = rounds.with_columns(label=pl.format(word("round_label", n="{}"), "round")).drop("seq")
        shown = alt.Chart(named).transform_filter("datum.round == shown_round")
        outline_opacity = 0.5 if count <= MOST_OUTLINED else 0.0
        return [
            alt.Chart(self._bars(outline)).mark_rect(
                x=across["x"],
                x2={"expr": "datum.right * width + 0.5"},  # overlapping, or hairlines would show between them
                y={"expr": f"{OVERVIEW_BOTTOM} - datum.size * {OVERVIEW_BAR_HEIGHT}"},
                y2=OVERVIEW_BOTTOM,
                fill={"expr": "datum.colour"},
                aria=False,
            ),
            alt.Chart(labelled)
            .mark_text(x=across["x"], y=OVERVIEW_TOP, align="left", baseline="top", dx=4, dy=3, fontSize=11, aria=False)
            .encode(text=alt.Text("label:N")),
            alt.Chart(rounds)
            .mark_rect(**cell, fill="transparent", stroke=NEUTRAL, strokeOpacity=outline_opacity, cursor="pointer")
            .encode(tooltip=self.context.tips("round")),
            shown.mark_rect(**cell, filled=False, stroke=ACCENT, strokeWidth=2, description="shown round").add_params(
                *self._parameters()
            ),
            shown.mark_text(x="width", y="height", dy=30, align="right", fontWeight="bold").encode(
                text=alt.Text("label:N")
            ),
            shown.transform_filter("last_turn == 0").mark_text(text=word("no_moves_in_round")),
        ]

    def _parameters(self) -> list[alt.Parameter]:
        # A parameter that keeps its value sets nothing off, so within a round only the cursor is drawn again.
        passed = "".join(f" + (moment >= {start})" for start in self._rounds["start"][1:])
        return [
            alt.param("shown_round", expr=f"1{passed}"),
            alt.param("last_turn", expr=f"{self._rounds['turns'].to_list()}[shown_round - 1]"),
            alt.param("most_cards", expr=f"max(5, {self._rounds['cards'].to_list()}[shown_round - 1] + 1)"),
        ]

    def _bars(self, outline: pl.DataFrame) -> pl.DataFrame:
        """Each round's turns in a few stretches, with the tallest of each."""
        count = len(self._rounds)
        each = pl.min_horizontal(pl.len(), max(1, OVERVIEW_BARS // count)).over("round")
        rows = outline.with_columns(each=each, bar=(pl.int_range(pl.len()) / pl.len()).over("round").mul(each).floor())
        bars = rows.group_by("round", "bar", "each", maintain_order=True).agg(
            col("size").max(), col("colour").get(col("size").arg_max())
        )
        left = (col("round") - 1 + col("bar") / col("each")) / count
        return bars.select(
            "colour",
            size=(col("size") / col("size").max()).round(2),
            left=left.round(4),
            right=(left + 1 / col("each") / count).round(4),
        )
