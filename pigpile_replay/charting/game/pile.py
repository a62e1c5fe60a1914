"""How big the pile grew in one game, and who took it."""

import altair as alt
import polars as pl

from ...language import Phrase
from ..figure import Chart, Data, Figure
from ..parts import NEUTRAL, PAPER
from ..players import player_colour
from ..words import Words
from .along_turns import (
    backdrop,
    cards_y,
    in_chosen_round,
    late_spans,
    pointer_strips,
    round_spans,
    turn_strips,
    turn_x,
)
from .linking import IN_BOTH, IN_SEAT, faded_unless, linked, player_key, round_columns, round_labels, round_names
from .one_game import OneGame, phrase

col = pl.col
HEIGHT = 90
PHONE_WIDTH = 400  # pixels of a plot, up to which its marks are smaller


def pile_sizes(game: OneGame) -> Figure:
    return _biggest_piles(game) if game.is_long else pile_by_turn(game)


def pile_by_turn(game: OneGame) -> Figure:
    if game.turns.is_empty():
        return game.nothing_to_draw("pile_sizes", _draw_by_turn, why="no_moves")
    ends = _pile_ends(game)
    piles = _piles(game, ends)
    frames = {
        "outlines": _outlines(piles),
        "ends": ends.with_columns(middle=col("game_turn") - 0.5).drop("game_turn"),
        "turns": turn_strips(game, cards=pl.lit(piles["cards"])),
        "rounds": round_spans(game),
        "late": late_spans(game),
    }
    sentence = pile_sentence(frames)
    return game.figure("pile_sizes", _draw_by_turn, frames=frames, sentence=sentence, roomy=len(frames["rounds"]) == 1)


def pile_sentence(frames: dict[str, pl.DataFrame]) -> Phrase:
    """For the frames of `pile_by_turn`, or for one round's part of them."""
    ends = frames["ends"]
    biggest = max(frames["turns"]["cards"])
    if ends.is_empty():
        return phrase("pile_sizes_growing", cards=biggest)
    washed = ends["washed"].sum()
    return phrase("pile_sizes_says", washed=washed, taken=len(ends) - washed, cards=biggest)


def _pile_ends(game: OneGame) -> pl.DataFrame:
    """A row for each wash and pickup."""
    washed = col("type") == "washed"
    what = pl.when(washed).then(pl.lit(game.words("wash"))).otherwise(pl.lit(game.words("pickup")))
    ends = game.events("washed", "picked_up").select(
        "round", "seq", "seat", "player", game_turn="turn", cards="pile_before", washed=washed, what=what
    )
    return game.coloured(ends).with_columns(colour=pl.when("washed").then(pl.lit(NEUTRAL)).otherwise("colour"))


def _piles(game: OneGame, ends: pl.DataFrame) -> pl.DataFrame:
    """A row for each turn, with the number of its pile, and the seat and colour of that pile's end."""
    biggest_first = ends.sort("cards", descending=True, maintain_order=True)
    end_of_turn = biggest_first.unique("game_turn", keep="first").select("game_turn", "seat", "colour", gone="cards")
    turns = game.turns.select("round", "game_turn", "pile_after")
    turns = turns.join(end_of_turn, on="game_turn", how="left", maintain_order="left")
    starts_a_pile = col("gone").is_not_null().shift().over("round").fill_null(value=True)
    return turns.with_columns(pile=starts_a_pile.cum_sum()).select(
        "round",
        "game_turn",
        "pile",
        # A turn is as tall as the pile got in it, so that a wash or a pickup sits on the pile that it ended.
        cards=pl.max_horizontal("pile_after", "gone"),
        seat=col("seat").last().over("pile"),
        colour=col("colour").last().over("pile").fill_null(NEUTRAL),
    )


def _outlines(piles: pl.DataFrame) -> pl.DataFrame:
    """Each pile's steps, with a point at the start of every turn and at the end of the last."""
    starts = piles.with_columns(at=col("game_turn") - 1)
    closes = piles.unique("pile", keep="last").with_columns(at="game_turn")
    return pl.concat([starts, closes]).sort("pile", "at").drop("game_turn")


def _draw_by_turn(
    words: Words, outlines: Data, ends: Data, turns: Data, rounds: Data, late: Data, players: Data, *, roomy: bool
) -> Chart:
    piles = (
        in_chosen_round(outlines)
        .mark_area(interpolate="step-after", aria=False)
        .encode(
            x=turn_x("at"),
            y=cards_y(words).stack(None),
            detail=alt.Detail("pile:N"),
            color=player_colour(),
            fillOpacity=alt.FillOpacityValue(1, condition={"test": alt.datum.colour == NEUTRAL, "value": 0.5}),
            opacity=faded_unless(IN_SEAT),
        )
    )
    marks = in_chosen_round(ends).encode(x=turn_x("middle"), opacity=faded_unless(IN_SEAT))
    return linked(
        backdrop(words, rounds, late, roomy=roomy),
        piles,
        pointer_strips(words, turns, cards_word="pile"),
        _end_marks(words, marks, roomy=roomy),
        player_key(players),
        height=HEIGHT,
    )


def _end_marks(words: Words, ends: alt.Chart, *, roomy: bool) -> alt.LayerChart:
    tips = [words.tip("what"), words.tip("player"), words.tip("cards"), words.tip("round")]
    marks = ends.encode(y=cards_y(words), tooltip=tips)
    for_rounds = "1" if roomy else "(chosen_round ? 1 : 0.45)"
    room = f"{for_rounds} * (inrange(width, [1, {PHONE_WIDTH}]) ? 0.6 : 1)"
    washes = marks.transform_filter("datum.washed").mark_point(
        size=alt.ExprRef(f"36 * {room}"), stroke=NEUTRAL, fill=PAPER, strokeWidth=1, cursor="pointer"
    )
    pickups = marks.transform_filter("!datum.washed").mark_point(
        size=alt.ExprRef(f"120 * {room}"), shape="triangle-down", filled=True, yOffset=-2, cursor="pointer"
    )
    return alt.LayerChart(layer=[washes, pickups.encode(color=player_colour())])


def _biggest_piles(game: OneGame) -> Figure:
    biggest_first = _pile_ends(game).sort("cards", descending=True, maintain_order=True)
    rows = biggest_first.unique("round", keep="first").sort("round").drop("game_turn")
    if rows.is_empty():
        return pile_by_turn(game)
    return game.figure(
        "pile_sizes",
        _draw_biggest,
        frames={"ends": rows, "rounds": round_labels(game.words, rows)},
        sentence=phrase("pile_sizes_by_round_says", cards=max(rows["cards"])),
        title="pile_sizes_by_round_title",
        how="pile_sizes_by_round",
    )


def _draw_biggest(words: Words, ends: Data, rounds: Data, players: Data) -> Chart:
    base = alt.Chart(ends).encode(x=round_columns(), opacity=faded_unless(IN_BOTH))
    stems = base.mark_bar(width=2, aria=False).encode(y=cards_y(words), color=player_colour())
    return linked(round_names(rounds), stems, _end_marks(words, base, roomy=False), player_key(players), height=HEIGHT)
