"""What the pile and the race share: the turns from left to right, their rounds, and where the draw pile ran out.

Turn n lies between n - 1 and n. When a round is chosen, it alone is drawn, and fills the width.
"""

import altair as alt
import polars as pl

from ..figure import Data
from ..parts import ACCENT, NEUTRAL, whole_numbers
from ..words import Words
from .linking import IN_ROUND
from .one_game import OneGame

col = pl.col


def in_chosen_round(rows: Data) -> alt.Chart:
    return alt.Chart(rows).transform_filter(IN_ROUND)


def turn_x(field: str) -> alt.X:
    return alt.X(f"{field}:Q", axis=None, scale=alt.Scale(zero=False, nice=False))


def cards_y(words: Words) -> alt.Y:
    axis = whole_numbers() | {"tickCount": 3, "domain": False, "ticks": False, "minExtent": 18}
    return alt.Y("cards:Q", title=words("cards"), axis=axis)


def round_spans(game: OneGame) -> pl.DataFrame:
    """A row for each round that has moves."""
    spans = game.turns.group_by("round", maintain_order=True).agg(
        start=col("game_turn").min() - 1, end=col("game_turn").max(), turns=pl.len()
    )
    short = [game.words("ui.round_short", n=n) for n in spans["round"]]
    whole = [
        game.words("game_charts.round_of_turns", round=n, turns=turns) for n, turns in spans["round", "turns"].rows()
    ]
    return spans.with_columns(label=pl.Series(whole if len(spans) == 1 else short), whole_label=pl.Series(whole))


def late_spans(game: OneGame) -> pl.DataFrame:
    """Each stretch of turns that began with no draw pile. `seq` is the end of the turn before, which emptied it."""
    turns = game.turns.with_columns(
        stretch=pl.struct("round", "phase").rle_id(),
        seq=col("last_seq").shift().over("round").fill_null(col("seq")),
    )
    late = turns.filter(phase="late").group_by("stretch", maintain_order=True)
    spans = late.agg(col("round", "seq").first(), start=col("game_turn").min() - 1, end=col("game_turn").max())
    return spans.drop("stretch")


def turn_strips(game: OneGame, *, cards: pl.Expr) -> pl.DataFrame:
    """A click on a turn leads to its end. The cursor stands on it from `first` until `until`."""
    round_ends = game.season.events.group_by("round").agg(round_end=col("seq").max() + 1)
    turns = game.turns.join(round_ends, on="round", maintain_order="left")
    return turns.select(
        "round",
        "turn",
        "player",
        end="game_turn",
        cards=cards,
        seq="last_seq",
        first="seq",
        until=col("seq").shift(-1).over("round").fill_null(col("round_end")),
    )


def backdrop(words: Words, rounds: Data, late: Data, *, roomy: bool) -> alt.LayerChart:
    """It is `roomy` with one round, which leaves space for words at the dashed line as a chosen round does."""
    starts = in_chosen_round(rounds).encode(x=turn_x("start"))
    names = (
        starts.transform_calculate(text="chosen_round ? datum.whole_label : datum.label", chooses="'round'")
        .mark_text(y=-8, align="left", dx=4, fontSize=11, fontWeight="bold", cursor="pointer")
        .encode(text=alt.Text("text:N"))
    )
    ran_out = in_chosen_round(late).encode(x=turn_x("start"))
    ran_out_words = words("game_charts.ran_out")
    return alt.LayerChart(
        layer=[
            ran_out.mark_rect(color=NEUTRAL, opacity=0.13, aria=False).encode(x2=alt.X2("end:Q")),
            ran_out.mark_rule(color=NEUTRAL, strokeDash=[3, 3], description=ran_out_words),
            ran_out.transform_filter("true" if roomy else "chosen_round").mark_text(
                text=ran_out_words, y=7, align="left", dx=4, fontSize=10, aria=False
            ),
            starts.mark_rule(color=NEUTRAL, y=-14, y2="height", aria=False),
            names,
        ]
    )


def pointer_strips(words: Words, turns: Data, *, cards_word: str) -> alt.LayerChart:
    """An unseen strip over each turn for the pointer, and the cursor."""
    each = in_chosen_round(turns).transform_calculate(start="datum.end - 1", middle="datum.end - 0.5")
    tips = [words.tip("round"), words.tip("turn"), words.tip("player"), words.tip("cards", cards_word)]
    strips = each.mark_rect(opacity=0, cursor="pointer", aria=False).encode(
        x=turn_x("start"), x2=alt.X2("end:Q"), tooltip=tips
    )
    cursor = (
        each.transform_filter("datum.first <= moment && moment < datum.until")
        .mark_rule(color=ACCENT, strokeWidth=2, aria=False)
        .encode(x=turn_x("middle"))
    )
    return alt.LayerChart(layer=[strips, cursor])
