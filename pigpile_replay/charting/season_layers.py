"""Charts of many games, as plain data. `season.py` gives each as an Altair chart."""

from typing import Any

import polars as pl

from ..language import Phrase
from ..stats import figures
from ..stats.seat_effects import seat_effects
from .layers import Layer, Layers, finish, layer
from .parts import (
    ACCENT,
    CARD_LABELS,
    DARK,
    LIGHT,
    NEUTRAL,
    SHAPES,
    ChartParts,
    card_label,
    channel,
    rows_height,
    safe_names,
    whole_numbers,
    with_interval,
)

col = pl.col


def _regulars(parts: ChartParts, most: int = figures.MOST_PLAYERS) -> tuple[pl.DataFrame, list[Phrase]]:
    rows = figures.regulars(parts.season, most)
    return rows, [Phrase("charts.regulars_only", n=most)] if len(parts.season.standings()) > most else []


def _player_intervals(parts: ChartParts, rows: pl.DataFrame, name: str, form: str, n: str, **x: Any) -> list[Layer]:
    players = rows["player"].to_list()
    base = {
        "y": parts.player_channel(players),
        "color": parts.colour_channel(players),
        "tooltip": parts.tip_channels("player", **{name: f"{name} {form}", "interval": "interval", n: "games ,d"}),
    }
    span = {"x": channel(f"{name}_low:Q", title=parts.word(name), **x), "x2": {"field": f"{name}_high"}}
    return [
        layer("rule", base | span, strokeWidth=2),
        layer("circle", base | {"x": channel(f"{name}:Q")}, size=100, opacity=1),
    ]


def ratings(parts: ChartParts) -> Layers:
    rows, notes = _regulars(parts)
    rows = rows.drop_nulls("rating").select("player", "rating", "rated_games", "rating_low", "rating_high")
    rows = rows.sort("rating", descending=True, maintain_order=True)
    layers = _player_intervals(
        parts, rows, "rating", ".1f", "rated_games", scale={"zero": False}, axis={"tickCount": 6}
    )
    return finish(parts, "ratings", with_interval(rows, "rating", ".1f"), layers, rows_height(len(rows)), *notes)


def win_rates(parts: ChartParts) -> Layers:
    rows, notes = _regulars(parts)
    rows = rows.drop_nulls("win_rate").select("player", "finished", "chance", "^win_rate.*$")
    layers = _player_intervals(parts, rows, "win_rate", ".0%", "finished", axis={"format": ".0%", "tickCount": 5})
    chance = {
        "x": channel("chance:Q"),
        "y": channel("player:N"),
        "tooltip": parts.tip_channels("player", chance="chance .0%"),
    }
    layers.append(layer("tick", chance, color=NEUTRAL, thickness=3, size=20, opacity=1))
    return finish(parts, "win_rates", with_interval(rows, "win_rate", ".0%"), layers, rows_height(len(rows)), *notes)


def places(parts: ChartParts) -> Layers:
    regulars, notes = _regulars(parts)
    rows = with_interval(figures.places(parts.season), "share", ".0%")
    players = regulars["player"].to_list()
    grid = {
        "x": channel("place:O", title=parts.word("place"), axis={"labelAngle": 0}),
        "y": parts.player_channel(players),
        "tooltip": parts.tip_channels("player", "place", "count", share="share .0%", interval="interval", n="games ,d"),
    }
    shade = channel("share:Q", scale={"domain": [0, 1], "range": [0.08, 0.85]}, legend=None)
    layers = [
        layer("rect", grid | {"color": parts.colour_channel(players), "opacity": shade}),
        layer("text", grid | {"text": channel("count:Q")}),
    ]
    return finish(parts, "places", rows, layers, rows_height(len(players), 34), *notes)


def form(parts: ChartParts) -> Layers:
    return over_time(parts, "form", figures.form(parts.season), "above", "rounds")


def over_time(parts: ChartParts, name: str, means: pl.DataFrame, axis: str, sample: str, *more: Phrase) -> Layers:
    regulars, notes = _regulars(parts, len(SHAPES))
    players = regulars["player"].to_list()
    rows = with_interval(means, "mean", "+.2f").with_columns(
        col("date").cast(pl.String).fill_null("–"),
        games=pl.when(col("first") < col("game"))
        .then(pl.format("{}–{}", "first", "game"))
        .otherwise(col("game").cast(pl.String)),
    )
    scale = {"zero": False, "nice": False, "padding": 10}
    base = {
        "x": channel("game:Q", title=parts.word("game"), axis=whole_numbers(), scale=scale),
        "y": channel("mean:Q", title=parts.word(axis), axis={"tickCount": 5}),
    }
    tips = parts.tip_channels("player", "games", "date", mean=f"{axis} +.2f", interval="interval", n=f"{sample} ,d")
    points = {
        "color": parts.colour_channel(players, legend=True),
        "shape": parts.shape_channel(players),
        "tooltip": tips,
    }
    layers = [
        layer("line", base | {"color": parts.colour_channel(players)}, strokeWidth=1.5, opacity=0.7),
        layer("point", base | points, filled=True, opacity=1, size=50),
    ]
    chart = finish(parts, name, rows, layers, 180, *notes, *more)
    if len(rows):
        chart.properties["resolve"] = {"scale": {"color": "independent", "shape": "independent"}}
    return chart


def head_to_head(parts: ChartParts) -> Layers:
    regulars, notes = _regulars(parts)
    rows = with_interval(figures.head_to_head(parts.season), "share", ".0%")
    players = regulars["player"].to_list()
    met = rows["rival"].to_list()
    rivals = list(dict.fromkeys([*(name for name in players if name in met), *met]))
    labels = {"labelAngle": 0 if len(rivals) < 7 else -40, "labelLimit": 62}
    grid = {
        "x": channel("rival:N", title=None, scale={"domain": safe_names(rivals)}, axis=labels),
        "y": parts.player_channel(players),
        "tooltip": parts.tip_channels("player", "rival", share="share .0%", interval="interval", n="games ,d"),
    }
    shades = {"domain": [0, 0.5, 1], "range": ["#e9a35c", "#f1eee9", "#6fb0dd"], "interpolate": "rgb"}
    layers = [
        layer("rect", grid | {"color": channel("share:Q", scale=shades, legend=None)}),
        layer("text", grid | {"text": channel("share:Q", format=".0%")}, color="#222", dy=-6, fontSize=11),
        layer("text", grid | {"text": channel("n:Q", format=",d")}, color="#444", dy=7, fontSize=9),
    ]
    return finish(parts, "head_to_head", rows, layers, rows_height(len(players), 34), *notes)


def pile_spread(parts: ChartParts) -> Layers:
    words = [parts.word("pickup"), parts.word("wash")]
    rows = figures.pile_spread(parts.season).select(
        cards="size", count="n", what=pl.when("washed").then(pl.lit(words[1])).otherwise(pl.lit(words[0]))
    )
    sizes = {"domain": list(range(1, max(rows["cards"], default=1) + 1))}
    labels = {"labelAngle": 0, "labelOverlap": True, "labelSeparation": 4}
    bars = {
        "x": channel("cards:O", title=parts.word("pile"), scale=sizes, axis=labels),
        "xOffset": channel("what:N", scale={"domain": words}),
        "y": channel("count:Q", title=parts.word("count"), axis={**whole_numbers(), "format": "~s"}),
        "color": channel("what:N", scale={"domain": words, "range": [DARK, LIGHT]}, legend=parts.legend()),
        "tooltip": parts.tip_channels("what", "cards", count="count ,d"),
    }
    return finish(parts, "pile_spread", rows, [layer("bar", bars)], 160, parts.rests_on())


def pigs_by_pickups(parts: ChartParts) -> Layers:
    rows = figures.pigs_by_pickups(parts.season).rename({"pickups": "pickups_in_round"})
    return _means(parts, "pigs_by_pickups", rows, "pickups_in_round", "pigs_per_round", parts.rests_on())


def pigs_by_seat(parts: ChartParts) -> Layers:
    return _means(
        parts, "pigs_by_seat", seat_effects(parts.season), "from_dealer", "above", Phrase("charts.known_seats")
    )


def pigs_by_face_up(parts: ChartParts) -> Layers:
    rows = figures.pigs_by_face_up(parts.season).with_columns(card=card_label(col("card")))
    return _means(parts, "pigs_by_face_up", rows, "card", "above", parts.rests_on(), scale={"domain": CARD_LABELS})


def _means(parts: ChartParts, name: str, rows: pl.DataFrame, by: str, word: str, *notes: Phrase, **x: Any) -> Layers:
    base = {
        "x": channel(f"{by}:O", title=parts.word(by), axis={"labelAngle": 0}, **x),
        "tooltip": parts.tip_channels(by, mean=f"{word} .2f", interval="interval", n="sample ,d"),
    }
    span = {"y": channel("mean_low:Q", title=parts.word(word), axis={"tickCount": 5}), "y2": {"field": "mean_high"}}
    layers = [
        layer("rule", base | span, color=NEUTRAL, strokeWidth=2),
        layer("circle", base | {"y": channel("mean:Q")}, color=ACCENT, size=80, opacity=1),
        layer("text", base | {"text": channel("n:Q", format=".3~s")}, baseline="bottom", y=-4, fontSize=9),
    ]
    return finish(parts, name, with_interval(rows, "mean", ".2f"), layers, 160, *notes)
