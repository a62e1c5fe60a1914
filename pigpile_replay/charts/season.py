"""Charts of many games."""

from typing import Any

import altair as alt
import polars as pl

from ..language import Phrase
from ..stats import SeasonLike, figures
from ..stats.intervals import Z
from .context import (
    CARD_LABELS,
    DARK,
    LIGHT,
    NEUTRAL,
    SHAPES,
    Chart,
    ChartContext,
    card_label,
    rows_height,
    safe_names,
    whole_numbers,
    with_interval,
)

col = pl.col


def _regulars(context: ChartContext, most: int = figures.MOST_PLAYERS) -> tuple[pl.DataFrame, list[Phrase]]:
    rows = figures.regulars(context.season, most)
    return rows, [Phrase("charts.regulars_only", n=most)] if len(context.season.standings()) > most else []


def _player_intervals(
    context: ChartContext, rows: pl.DataFrame, name: str, form: str, n: str, **x: Any
) -> list[alt.Chart]:
    players = rows["player"].to_list()
    base = alt.Chart(with_interval(rows, name, form)).encode(
        y=context.player_rows(players),
        color=context.colour(players),
        tooltip=context.tips("player", **{name: f"{name} {form}", "interval": "interval", n: "games ,d"}),
    )
    return [
        base.mark_rule(strokeWidth=2).encode(
            x=alt.X(f"{name}_low:Q", title=context.word(name), **x), x2=alt.X2(f"{name}_high:Q")
        ),
        base.mark_circle(size=100, opacity=1).encode(x=alt.X(f"{name}:Q")),
    ]


def ratings(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's rating, with its uncertainty."""
    context = ChartContext(games, lang)
    rows, notes = _regulars(context)
    margin = Z * col("rating_sigma")
    rows = rows.drop_nulls("rating").select(
        "player", "rating", "rated_games", rating_low=col("rating") - margin, rating_high=col("rating") + margin
    )
    layers = _player_intervals(
        context, rows, "rating", ".1f", "rated_games", scale={"zero": False}, axis={"tickCount": 6}
    )
    return context.finish("ratings", rows, alt.layer(*layers), rows_height(len(rows)), *notes)


def win_rates(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's win rate, against what chance would give."""
    context = ChartContext(games, lang)
    rows, notes = _regulars(context)
    rows = rows.drop_nulls("win_rate").select("player", "finished", "chance", "^win_rate.*$")
    layers = _player_intervals(context, rows, "win_rate", ".0%", "finished", axis={"format": ".0%", "tickCount": 5})
    chance = alt.Chart(rows).mark_tick(color=NEUTRAL, thickness=3, size=20, opacity=1)
    chance = chance.encode(
        x=alt.X("chance:Q"), y=alt.Y("player:N"), tooltip=context.tips("player", chance="chance .0%")
    )
    return context.finish("win_rates", rows, alt.layer(*layers, chance), rows_height(len(rows)), *notes)


def places(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How often each player finished in each place."""
    context = ChartContext(games, lang)
    regulars, notes = _regulars(context)
    rows, players = with_interval(figures.places(context.season), "share", ".0%"), regulars["player"].to_list()
    grid = alt.Chart(rows).encode(
        x=alt.X("place:O", title=context.word("place"), axis={"labelAngle": 0}),
        y=context.player_rows(players),
        tooltip=context.tips("player", "place", "count", share="share .0%", interval="interval", n="games ,d"),
    )
    shade = alt.Opacity("share:Q", scale={"domain": [0, 1], "range": [0.08, 0.85]}, legend=None)
    chart = alt.layer(
        grid.mark_rect().encode(color=context.colour(players), opacity=shade),
        grid.mark_text().encode(text=alt.Text("count:Q")),
    )
    return context.finish("places", rows, chart, rows_height(len(players), 34), *notes)


def form(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How each player has done over time."""
    context = ChartContext(games, lang)
    return over_time(context, "form", figures.form(context.season), "above", "rounds")


def over_time(context: ChartContext, name: str, means: pl.DataFrame, axis: str, sample: str, *more: Phrase) -> Chart:
    regulars, notes = _regulars(context, len(SHAPES))
    players = regulars["player"].to_list()
    rows = with_interval(means, "mean", "+.2f").with_columns(
        col("date").cast(pl.String).fill_null("–"),
        games=pl.when(col("first") < col("game"))
        .then(pl.format("{}–{}", "first", "game"))
        .otherwise(col("game").cast(pl.String)),
    )
    base = alt.Chart(rows).encode(
        x=alt.X(
            "game:Q",
            title=context.word("game"),
            axis=whole_numbers(),
            scale={"zero": False, "nice": False, "padding": 10},
        ),
        y=alt.Y("mean:Q", title=context.word(axis), axis={"tickCount": 5}),
    )
    points = base.mark_point(filled=True, opacity=1, size=50).encode(
        color=context.colour(players, legend=True),
        shape=context.shape(players),
        tooltip=context.tips("player", "games", "date", mean=f"{axis} +.2f", interval="interval", n=f"{sample} ,d"),
    )
    lines = base.mark_line(strokeWidth=1.5, opacity=0.7).encode(color=context.colour(players))
    chart = alt.layer(lines, points).resolve_scale(color="independent", shape="independent")
    return context.finish(name, rows, chart, 180, *notes, *more)


def head_to_head(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """How often each player finished ahead of each other one."""
    context = ChartContext(games, lang)
    regulars, notes = _regulars(context)
    rows, players = with_interval(figures.head_to_head(context.season), "share", ".0%"), regulars["player"].to_list()
    rivals = list(dict.fromkeys([*(name for name in players if name in rows["rival"]), *rows["rival"]]))
    grid = alt.Chart(rows).encode(
        x=alt.X(
            "rival:N",
            title=None,
            scale={"domain": safe_names(rivals)},
            axis={"labelAngle": 0 if len(rivals) < 7 else -40, "labelLimit": 62},
        ),
        y=context.player_rows(players),
        tooltip=context.tips("player", "rival", share="share .0%", interval="interval", n="games ,d"),
    )
    shade = alt.Color(
        "share:Q",
        scale={"domain": [0, 0.5, 1], "range": ["#e9a35c", "#f1eee9", "#6fb0dd"], "interpolate": "rgb"},
        legend=None,
    )
    chart = alt.layer(
        grid.mark_rect().encode(color=shade),
        grid.mark_text(color="#222", dy=-6, fontSize=11).encode(text=alt.Text("share:Q", format=".0%")),
        grid.mark_text(color="#444", dy=7, fontSize=9).encode(text=alt.Text("n:Q", format=",d")),
    )
    return context.finish("head_to_head", rows, chart, rows_height(len(players), 34), *notes)


def pile_spread(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """The sizes of the piles that were washed and picked up."""
    context = ChartContext(games, lang)
    words = [context.word("pickup"), context.word("wash")]
    rows = figures.pile_spread(context.season).select(
        cards="size", count="n", what=pl.when("washed").then(pl.lit(words[1])).otherwise(pl.lit(words[0]))
    )
    sizes = {"domain": list(range(1, max(rows["cards"], default=1) + 1))}
    chart = (
        alt.Chart(rows)
        .mark_bar()
        .encode(
            x=alt.X(
                "cards:O",
                title=context.word("pile"),
                scale=sizes,
                axis={"labelAngle": 0, "labelOverlap": True, "labelSeparation": 4},
            ),
            xOffset=alt.XOffset("what:N", scale={"domain": words}),
            y=alt.Y("count:Q", title=context.word("count"), axis={**whole_numbers(), "format": "~s"}),
            color=alt.Color("what:N", scale={"domain": words, "range": [DARK, LIGHT]}, legend=context.legend()),
            tooltip=context.tips("what", "cards", count="count ,d"),
        )
    )
    return context.finish("pile_spread", rows, chart, 160, context.rests_on())


def pigs_by_pickups(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won in a round, by how often the player took the pile in it."""
    context = ChartContext(games, lang)
    rows = figures.pigs_by_pickups(context.season).rename({"pickups": "pickups_in_round"})
    chart = _means(context, rows, "pickups_in_round", "pigs_per_round")
    return context.finish("pigs_by_pickups", rows, chart, 160, context.rests_on())


def pigs_by_seat(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won by seat, counted from the dealer."""
    context = ChartContext(games, lang)
    rows = figures.pigs_by_seat(context.season)
    return context.finish("pigs_by_seat", rows, _means(context, rows, "from_dealer", "above"), 160)


def pigs_by_face_up(games: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pigs won with each card among the face-up cards."""
    context = ChartContext(games, lang)
    rows = figures.pigs_by_face_up(context.season).with_columns(card=card_label(col("card")))
    chart = _means(context, rows, "card", "above", scale={"domain": CARD_LABELS})
    return context.finish("pigs_by_face_up", rows, chart, 160, context.rests_on())


def _means(context: ChartContext, rows: pl.DataFrame, by: str, word: str, **x: Any) -> Any:
    base = alt.Chart(with_interval(rows, "mean", ".2f")).encode(
        x=alt.X(f"{by}:O", title=context.word(by), axis={"labelAngle": 0}, **x),
        tooltip=context.tips(by, mean=f"{word} .2f", interval="interval", n="sample ,d"),
    )
    y = alt.Y("mean_low:Q", title=context.word(word), axis={"tickCount": 5})
    return alt.layer(
        base.mark_rule(color=NEUTRAL, strokeWidth=2).encode(y=y, y2=alt.Y2("mean_high:Q")),
        base.mark_circle(color="#d6457c", size=80, opacity=1).encode(y=alt.Y("mean:Q")),
        base.mark_text(baseline="bottom", y=-4, fontSize=9).encode(text=alt.Text("n:Q", format=".3~s")),
    )
