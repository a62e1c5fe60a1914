"""The score of one game. A mark leads to its round's result."""

import altair as alt
import polars as pl

from ...language import Listed, Phrase
from ..figure import Chart, Data, Figure
from ..parts import whole_numbers
from ..players import player_colour
from ..words import Words
from .linking import (
    IN_BOTH,
    IN_SEAT,
    ROW,
    faded_unless,
    linked,
    player_key,
    player_names,
    player_rows,
    round_columns,
    round_labels,
    round_names,
)
from .one_game import FEW_ROUNDS, OneGame, most_of, phrase

col = pl.col
MOST_PIGS = 3  # in a round
SHAPES = ["circle", "square", "triangle-up", "diamond", "cross", "triangle-down"]  # by seat


def pigs_by_round(game: OneGame) -> Figure:
    if game.results.is_empty():
        return game.nothing_to_draw("pigs_by_round", _draw_circles, why="no_results")
    rows = _scores(game)
    rounds = round_labels(game.words, rows)
    has_room = len(rounds) <= FEW_ROUNDS
    starred = _declared_rounds(game) if has_room else []
    star = pl.when(col("round").is_in(starred)).then(pl.lit("*")).otherwise(pl.lit(""))
    return game.figure(
        "pigs_by_round",
        _draw_circles if has_room else _draw_shades,
        frames={"scores": rows, "rounds": rounds.with_columns(col("label") + star)},
        sentence=_who_was_top("pigs_by_round", rows, by="pigs"),
        notes=[phrase("starred")] if starred else [],
        how=None if has_room else "pigs_by_round_shaded",
    )


def _declared_rounds(game: OneGame) -> list[int]:
    """None in a game of scores alone, where a star on every round would tell nothing."""
    if game.season.turns.is_empty():
        return []
    return game.results.filter("declared")["round"].to_list()


def _scores(game: OneGame) -> pl.DataFrame:
    rows = game.results.select("seq", "round", "seat", "player", "pigs", "total")
    return game.coloured(rows.sort("round", "seat"))


def _who_was_top(name: str, rows: pl.DataFrame, *, by: str) -> Phrase:
    """A tie counts for all who share it."""
    marked = rows.with_columns(is_top=col(by) == col(by).max().over("round"))
    rounds = rows["round"].n_unique()
    if rounds > 1:
        return most_of(f"{name}_says", marked, amount=col("is_top"), total=rounds, unit="rounds")
    top = marked.filter("is_top")
    return phrase(f"{name}_once", names=Listed(top["player"]), n=max(top[by]), round=max(top["round"]))


def _grid(words: Words, scores: Data) -> alt.Chart:
    grid: alt.Chart = alt.Chart(scores).encode(
        x=round_columns(), y=player_rows(), opacity=faded_unless(IN_BOTH), tooltip=_tips(words)
    )
    return grid


def _draw_circles(words: Words, scores: Data, rounds: Data, players: Data) -> Chart:
    grid = _grid(words, scores)
    size = alt.Size("pigs:Q", scale=alt.Scale(domain=[0, 1, MOST_PIGS], range=[0, 200, 460]), legend=None)
    circles = grid.mark_circle(cursor="pointer").encode(size=size, color=player_colour())
    numbers = grid.encode(text=alt.Text("pigs:Q"), opacity=faded_unless(IN_BOTH, faded=0.6))
    is_on_colour = f"datum.pigs > 0 && {IN_BOTH}"
    ink = alt.ExprRef("contrast(datum.colour, 'white') > contrast(datum.colour, 'black') ? 'white' : 'black'")
    on_colour = numbers.transform_filter(is_on_colour).mark_text(color=ink, fontWeight="bold", cursor="pointer")
    on_paper = numbers.transform_filter(f"!({is_on_colour})").mark_text(cursor="pointer")
    return linked(round_names(rounds), circles, on_colour, on_paper, player_names(words, players), height=ROW)


def _draw_shades(words: Words, scores: Data, rounds: Data, players: Data) -> Chart:
    shade = alt.FillOpacity("pigs:Q", scale=alt.Scale(domain=[0, MOST_PIGS], range=[0.04, 1]), legend=None)
    cells = _grid(words, scores).mark_rect(height=alt.RelativeBandSize(0.8), cursor="pointer")
    shaded = cells.encode(color=player_colour(), fillOpacity=shade)
    return linked(round_names(rounds), shaded, player_names(words, players), height=ROW)


def pig_totals(game: OneGame) -> Figure:
    if game.results.is_empty():
        return game.nothing_to_draw("pig_totals", _draw_lines, why="no_results")
    rows = _scores(game)
    rounds = round_labels(game.words, rows)
    sentence = _who_was_top("pig_totals", rows, by="total")
    if len(rounds) == 1:
        label = pl.format("{} (+{})", "total", "pigs")
        frames = {"scores": rows.with_columns(before=col("total") - col("pigs"), label=label)}
        return game.figure("pig_totals", _draw_bars, frames=frames, sentence=sentence, how="pig_totals_one_round")
    point_size = 70 if len(rounds) <= FEW_ROUNDS else 8
    frames = {"scores": rows, "rounds": rounds}
    return game.figure("pig_totals", _draw_lines, frames=frames, sentence=sentence, point_size=point_size)


def _tips(words: Words) -> list[alt.Tooltip]:
    return [words.tip("player"), words.tip("round"), words.tip("pigs"), words.tip("total")]


def _draw_lines(words: Words, scores: Data, rounds: Data, players: Data, *, point_size: int) -> Chart:
    totals = alt.Y("total:Q", title=words("pigs"), axis=whole_numbers(), scale=alt.Scale(padding=14, nice=False))
    base = alt.Chart(scores).encode(x=round_columns(), y=totals, color=player_colour())
    lines = base.mark_line(aria=False).encode(detail=alt.Detail("seat:O"), opacity=faded_unless(IN_SEAT))
    points = base.mark_point(filled=True, size=point_size, cursor="pointer").encode(
        shape=alt.Shape("seat:N", scale=alt.Scale(range=SHAPES), legend=None),
        opacity=faded_unless(IN_SEAT),
        tooltip=_tips(words),
    )
    return linked(round_names(rounds), lines, points, player_key(players), height=140)


def _draw_bars(words: Words, scores: Data, players: Data) -> Chart:
    """One round makes no line, so each total is a bar whose end is the round's pigs."""
    base = alt.Chart(scores).encode(
        x=alt.X("total:Q", title=words("pigs"), axis=whole_numbers()),
        y=player_rows(),
        opacity=faded_unless(IN_SEAT),
        tooltip=_tips(words),
    )
    earlier = base.mark_bar(fillOpacity=0.4, height=16, cursor="pointer").encode(color=player_colour())
    won = base.mark_bar(height=16, cursor="pointer").encode(x2=alt.X2("before:Q"), color=player_colour())
    labels = base.mark_text(align="left", dx=4, cursor="pointer").encode(text=alt.Text("label:N"))
    return linked(earlier, won, labels, player_names(words, players), height=ROW)
