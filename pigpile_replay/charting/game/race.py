"""The race to go out: the cards that each player has left."""

import altair as alt
import polars as pl

from ...language import Listed, Phrase
from ..figure import Chart, Data, Figure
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
from .one_game import OneGame, most_of, phrase

col = pl.col
HEIGHT = 150
LINE_GAP = 0.14  # in cards, so that players with as many cards do not hide one another
PALEST_AT = 15  # cards left


def race(game: OneGame) -> Figure:
    return _cards_at_the_end(game) if game.is_long else race_by_turn(game)


def race_by_turn(game: OneGame) -> Figure:
    if game.turns.is_empty():
        return game.nothing_to_draw("race", _draw_by_turn, why="no_moves")
    rounds = round_spans(game)
    finishes = _finishes(game, rounds)
    frames = {
        "lines": _lines(game, rounds, finishes),
        "finishes": game.coloured(finishes),
        "turns": turn_strips(game, cards=col("cards_left")),
        "rounds": rounds,
        "late": late_spans(game),
    }
    return game.figure("race", _draw_by_turn, frames=frames, sentence=race_sentence(frames), roomy=len(rounds) == 1)


def race_sentence(frames: dict[str, pl.DataFrame]) -> Phrase:
    """For the frames of `race_by_turn`, or for one round's part of them."""
    ran_out = frames["late"].unique("round", keep="first").select("round", ran_out="start")
    gone_out = frames["finishes"].filter(cards=0).sort("at")
    first_out = gone_out.unique("round", keep="first").select("round", "seat", "player")
    until_then = frames["lines"].join(ran_out, on="round", maintain_order="left").filter(col("at") <= col("ran_out"))
    held_then = until_then.unique(["round", "seat"], keep="last").with_columns(fewest=col("held").min().over("round"))
    winners = first_out.join(held_then, on=["round", "seat"])
    if len(winners) > 1:
        return phrase("race_says", n=len(winners.filter(col("held") == col("fewest"))), rounds=len(winners))
    if len(winners) == 1:
        winner = winners.row(0, named=True)
        return phrase("race_one_round", player=winner["player"], round=winner["round"], cards=winner["held"])
    fullest = frames["turns"].filter(col("cards") == col("cards").max())
    return phrase(
        "race_most_held", names=Listed(fullest["player"].unique(maintain_order=True)), n=max(fullest["cards"])
    )


def _finishes(game: OneGame, rounds: pl.DataFrame) -> pl.DataFrame:
    """Where each line stops: at the turn in which its player went out, or else at the round's last."""
    turns = game.turns.with_columns(round_seq=col("last_seq").max().over("round"))
    last_turns = turns.unique(["round", "seat"], keep="last", maintain_order=True)
    is_still_in = col("cards_left") > 0
    return last_turns.join(rounds, on="round", maintain_order="left").select(
        "round",
        "seat",
        "player",
        cards="cards_left",
        at=pl.when(is_still_in).then("end").otherwise("game_turn"),
        seq=pl.when(is_still_in).then("round_seq").otherwise("last_seq"),
    )


def _lines(game: OneGame, rounds: pl.DataFrame, finishes: pl.DataFrame) -> pl.DataFrame:
    dealt = game.events("dealt").join(rounds, on="round").select("round", "seat", at="start", held="cards_left")
    played = game.turns.select("round", "seat", at="game_turn", held="cards_left")
    stopped = finishes.select("round", "seat", "at", held="cards")
    points = pl.concat([dealt, played, stopped]).unique(["round", "seat", "at"]).sort("round", "at", "seat")
    middle_seat = (len(game.players) - 1) / 2
    offset = pl.when(col("held") > 0).then((col("seat") - middle_seat) * LINE_GAP).otherwise(0)
    return game.coloured(points.with_columns(cards=(col("held") + offset).round(2)))


def _draw_by_turn(
    words: Words, lines: Data, finishes: Data, turns: Data, rounds: Data, late: Data, players: Data, *, roomy: bool
) -> Chart:
    look = [turn_x("at"), cards_y(words), player_colour(), faded_unless(IN_SEAT)]
    thickness = alt.ExprRef("chosen_round || width > 600 ? 1.8 : 1.1")
    steps = in_chosen_round(lines).mark_line(interpolate="step-after", strokeWidth=thickness, aria=False)
    stops = in_chosen_round(finishes).mark_circle(size=45, cursor="pointer")
    return linked(
        backdrop(words, rounds, late, roomy=roomy),
        steps.encode(*look, detail=[alt.Detail("round:O"), alt.Detail("seat:O")]),
        pointer_strips(words, turns, cards_word="cards_left"),
        stops.encode(*look, tooltip=[words.tip("player"), words.tip("round"), words.tip("cards", "cards_left")]),
        player_key(players),
        height=HEIGHT,
    )


def _cards_at_the_end(game: OneGame) -> Figure:
    last_turns = game.turns.unique(["round", "seat"], keep="last").sort("seat", "round")
    rows = game.coloured(last_turns.select("round", "seat", "player", "cards_left", seq="last_seq"))
    rounds = round_labels(game.words, rows)
    return game.figure(
        "race",
        _draw_at_the_end,
        frames={"ends": rows, "rounds": rounds},
        sentence=most_of("race_by_round_says", rows, amount=col("cards_left") == 0, total=len(rounds), unit="rounds"),
        how="race_by_round",
    )


def _draw_at_the_end(words: Words, ends: Data, rounds: Data, players: Data) -> Chart:
    shades = alt.Scale(domain=[0, 1, PALEST_AT], range=[1, 0.45, 0.05], clamp=True)
    cells = (
        alt.Chart(ends)
        .mark_rect(cursor="pointer", height=alt.RelativeBandSize(0.8))
        .encode(
            x=round_columns(),
            y=player_rows(),
            color=player_colour(),
            fillOpacity=alt.FillOpacity("cards_left:Q", scale=shades, legend=None),
            opacity=faded_unless(IN_BOTH),
            tooltip=[words.tip("player"), words.tip("round"), words.tip("cards_left")],
        )
    )
    return linked(round_names(rounds), cells, player_names(words, players), height=ROW)
