"""Who took the pile in one game, and from which top cards."""

import altair as alt
import polars as pl

from ..figure import Chart, Data, Figure
from ..parts import CARD_LABELS, PAPER, card_label, whole_numbers
from ..players import player_colour
from ..words import Words
from .linking import IN_BOTH, ROW, faded_unless, linked, player_key, player_names, player_rows
from .one_game import OneGame, most_of, seq_of_biggest

col = pl.col


def pickups_by_player(game: OneGame) -> Figure:
    each = _pickups(game)
    if each.is_empty():
        return game.nothing_to_draw("pickups_by_player", _draw_by_player, why=_why_none(game))
    block = col("round") if game.is_long else col("seq")
    blocks = (
        each.group_by("seat", "player", "round", block.alias("block"), maintain_order=True)
        .agg(seq_of_biggest("cards"), col("cards").sum(), pickups=pl.len())
        .with_columns(end=col("cards").cum_sum().over("seat"))
        .with_columns(start=col("end") - col("cards"))
        .sort("seat", "seq")
        .drop("block")
    )
    return game.figure(
        "pickups_by_player",
        _draw_by_player,
        frames={"blocks": game.coloured(blocks), "totals": _totals(game, each)},
        sentence=most_of("pickups_by_player_says", blocks, amount=col("cards"), unit="cards"),
        how="pickups_by_round" if game.is_long else None,
    )


def _pickups(game: OneGame) -> pl.DataFrame:
    return game.events("picked_up").select("seq", "round", "seat", "player", "top", cards=col("cards").list.len())


def _why_none(game: OneGame) -> str:
    return "no_moves" if game.turns.is_empty() else "no_pickups"


def _totals(game: OneGame, pickups: pl.DataFrame) -> pl.DataFrame:
    """A row for each player, even one with no pickup."""
    sums = pickups.group_by("seat").agg(n=pl.len(), end=col("cards").sum())
    totals = game.players.select("seat").join(sums, on="seat", how="left", maintain_order="left").fill_null(0)
    labels = [game.words("game_charts.pickup_sum", n=n, cards=cards) for n, cards in totals["n", "end"].rows()]
    return totals.with_columns(label=pl.Series(labels))


def _draw_by_player(words: Words, blocks: Data, totals: Data, players: Data) -> Chart:
    cards = alt.X("end:Q", axis=None, scale=alt.Scale(nice=False))
    gap = alt.ExprRef("clamp(width * datum.cards / datum.longest / 6, 0.2, 1)")  # a whole pixel would hide a thin block
    bars = (
        alt.Chart(blocks)
        .transform_joinaggregate(longest="max(end)")
        .mark_bar(stroke=PAPER, strokeWidth=gap, height=16, cursor="pointer")
        .encode(
            x=cards,
            x2=alt.X2("start:Q"),
            y=player_rows(),
            color=player_colour(),
            opacity=faded_unless(IN_BOTH),
            tooltip=[words.tip("player"), words.tip("round"), words.tip("pickups"), words.tip("cards")],
        )
    )
    sums = (
        alt.Chart(totals)
        .mark_text(x="width", align="left", dx=6, fontSize=11)
        .encode(y=player_rows(), text=alt.Text("label:N"))
    )
    return linked(bars, sums, player_names(words, players), height=ROW)


def pickups_by_top_card(game: OneGame) -> Figure:
    each = _pickups(game)
    if each.is_empty():
        return game.nothing_to_draw("pickups_by_top_card", _draw_by_top_card, why=_why_none(game))
    rows = (
        each.group_by("top", "seat", "player", "round")
        .agg(seq_of_biggest("cards"), pickups=pl.len())
        .sort("top", "seat", "round")
        .with_columns(card_label(col("top")))
    )
    return game.figure(
        "pickups_by_top_card",
        _draw_by_top_card,
        frames={"blocks": game.coloured(rows)},
        sentence=most_of("pickups_by_top_card_says", rows, amount=col("pickups"), by="top"),
        gap=0 if game.is_long else 0.5,
    )


def _draw_by_top_card(words: Words, blocks: Data, players: Data, *, gap: float) -> Chart:
    bars = (
        alt.Chart(blocks)
        .mark_bar(stroke=PAPER, strokeWidth=gap, cursor="pointer")
        .encode(
            x=alt.X("top:N", title=words("top"), scale=alt.Scale(domain=CARD_LABELS), axis=alt.Axis(labelAngle=0)),
            y=alt.Y("pickups:Q", title=words("pickups"), axis=whole_numbers()),
            order=alt.Order("seat:Q"),
            color=player_colour(),
            opacity=faded_unless(IN_BOTH),
            tooltip=[words.tip("player"), words.tip("round"), words.tip("top"), words.tip("pickups")],
        )
    )
    return linked(bars, player_key(players), height=120)
