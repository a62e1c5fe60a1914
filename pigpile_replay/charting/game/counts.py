"""The small counts of one game: washes, skips and Hog Wilds. The dashboard has them as one table."""

import altair as alt
import polars as pl

from ...engine.cards import HOG_WILD
from ...language import Phrase
from ..figure import Chart, Data, Figure
from ..parts import DARK, LIGHT, whole_numbers
from ..players import player_colour
from ..words import Words
from .linking import IN_SEAT, ROW, faded_unless, linked, player_names, player_rows
from .one_game import OneGame, most_of, seq_of_biggest

col = pl.col
WASHES = ("eight", "run")
SKIPS = ("skips_given", "skips_suffered")
KINDS = (*WASHES, *SKIPS, "wilds")


def small_counts(game: OneGame, *by: str) -> pl.DataFrame:
    """A `count` for each `kind` and player that has any, and for each of `by`.

    `seq` is the biggest of the washes, and the first of anything else.
    """
    who = ["round", "seat", "player"]
    washes = game.events("washed").select(*who, "seq", kind=col("cause").cast(pl.String), count=1, size="pile_before")
    given = game.turns.select(*who, seq="last_seq", kind=pl.lit("skips_given"), count="skips", size=0)
    suffered = game.events("skipped").select(*who, "seq", kind=pl.lit("skips_suffered"), count=1, size=0)
    wild_cards = col("cards").list.count_matches(HOG_WILD)
    wilds = game.events("played", "flipped").select(*who, "seq", kind=pl.lit("wilds"), count=wild_cards, size=0)
    each = pl.concat([washes, given, suffered, wilds], how="vertical_relaxed").filter(col("count") > 0)
    counts = each.group_by(*by, "seat", "player", "kind").agg(seq_of_biggest("size"), col("count").sum())
    return counts.sort(*by, "seat", "kind")


def washes_by_cause(game: OneGame) -> Figure:
    rows = small_counts(game).filter(col("kind").is_in(WASHES))
    if rows.is_empty():
        return game.nothing_to_draw("washes_by_cause", _draw_pairs, why=_why_none(game, "no_washes"))
    sentence = most_of("washes_by_cause_says", rows, amount=col("count"))
    return _pairs(game, "washes_by_cause", rows, kinds=WASHES, sentence=sentence)


def skips(game: OneGame) -> Figure:
    rows = small_counts(game).filter(col("kind").is_in(SKIPS))
    if rows.is_empty():
        return game.nothing_to_draw("skips", _draw_pairs, why=_why_none(game, "no_skips"))
    sentence = most_of("skips_says", rows.filter(kind="skips_suffered"), amount=col("count"))
    return _pairs(game, "skips", rows, kinds=SKIPS, sentence=sentence)


def _why_none(game: OneGame, with_moves: str) -> str:
    return "no_moves" if game.turns.is_empty() else with_moves


def _pairs(game: OneGame, name: str, rows: pl.DataFrame, *, kinds: tuple[str, str], sentence: Phrase) -> Figure:
    labels = {kind: game.words(f"game_charts.{kind}") for kind in kinds}
    counts = rows.with_columns(what=col("kind").replace(labels))
    return game.figure(name, _draw_pairs, frames={"counts": counts}, sentence=sentence, labels=tuple(labels.values()))


def _draw_pairs(words: Words, counts: Data, players: Data, *, labels: tuple[str, str]) -> Chart:
    shades = alt.Scale(domain=list(labels), range=[DARK, LIGHT])
    bars = (
        alt.Chart(counts)
        .transform_calculate(is_first=alt.datum.what == labels[0])
        .mark_bar(height=11, yOffset=alt.ExprRef("datum.is_first ? -6 : 6"), cursor="pointer")
        .encode(
            x=alt.X("count:Q", title=words("count"), axis=whole_numbers(), stack=None),
            y=player_rows(),
            color=alt.Color("what:N", scale=shades, legend=alt.Legend(title=None, orient="bottom")),
            opacity=faded_unless(IN_SEAT),
            tooltip=[words.tip("player"), words.tip("what"), words.tip("count")],
        )
    )
    return linked(bars, player_names(words, players), height=alt.Step(34))


def wilds_spent(game: OneGame) -> Figure:
    rows = small_counts(game).filter(kind="wilds").rename({"count": "wilds"})
    if rows.is_empty():
        return game.nothing_to_draw("wilds_spent", _draw_wilds, why=_why_none(game, "no_wilds"))
    sentence = most_of("wilds_spent_says", rows, amount=col("wilds"))
    return game.figure("wilds_spent", _draw_wilds, frames={"counts": game.coloured(rows)}, sentence=sentence)


def _draw_wilds(words: Words, counts: Data, players: Data) -> Chart:
    bars = (
        alt.Chart(counts)
        .mark_bar(height=16, cursor="pointer")
        .encode(
            x=alt.X("wilds:Q", title=words("game_charts.wilds"), axis=whole_numbers()),
            y=player_rows(),
            color=player_colour(),
            opacity=faded_unless(IN_SEAT),
            tooltip=[words.tip("player"), words.tip("wilds", "game_charts.wilds")],
        )
    )
    return linked(bars, player_names(words, players), height=ROW)
