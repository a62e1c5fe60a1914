"""Charts that sum up one game."""

import altair as alt
import polars as pl

from ..stats import SeasonLike
from .context import CARD_LABELS, DARK, LIGHT, SHAPES, Chart, ChartContext, card_label, rows_height, whole_numbers

col = pl.col
MOST_BLOCKS = 40  # a player; further pickups share blocks


def _events(context: ChartContext, kind: str) -> pl.DataFrame:
    return context.season.events.filter(col("type") == kind)


def pickups_by_player(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """How many pickups each player made, and how big they were."""
    context = ChartContext(game, lang)
    players = context.one_game()
    each = _events(context, "picked_up").select("seq", "round", "player", cards=col("cards").list.len())
    block = (pl.int_range(pl.len()) // (pl.len() // MOST_BLOCKS + 1)).over("player")
    rows = (
        each.group_by("player", block.alias("block"), maintain_order=True)
        .agg(col("seq", "round").first(), col("cards").sum(), pickups=pl.len())
        .with_columns(end=col("cards").cum_sum().over("player"))
        .with_columns(start=col("end") - col("cards"))
    )
    totals = context.season.games.select("player", "pickups", end="cards_picked_up")
    labels = [context.word("pickup_sum", n=n, cards=cards) for _, n, cards in totals.rows()]
    room = {"domain": [0, 1.35 * max(totals["end"])], "nice": False}
    x = alt.X("end:Q", title=context.word("cards_picked_up"), axis=whole_numbers(), scale=room)
    y = context.player_rows(players)
    blocks = alt.Chart(rows).mark_bar(stroke="#ffffff", strokeWidth=0.8, cursor="pointer")
    chart = alt.layer(
        blocks.encode(
            x=x,
            x2=alt.X2("start:Q"),
            y=y,
            color=context.colour(players),
            tooltip=context.tips("player", "round", "pickups", "cards"),
        ),
        alt.Chart(totals.with_columns(label=pl.Series(labels)))
        .mark_text(align="left", dx=5)
        .encode(x=x, y=y, text=alt.Text("label:N")),
    )
    return context.finish("pickups_by_player", rows, chart, rows_height(len(players), 34))


def pickups_by_top_card(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pickups by the card that could not be beaten."""
    context = ChartContext(game, lang)
    players = context.one_game()
    rows = (
        _events(context, "picked_up")
        .group_by("player", top=card_label(col("top")))
        .len("pickups")
        .sort("top", "player")
    )
    chart = (
        alt.Chart(rows)
        .mark_bar()
        .encode(
            x=alt.X("top:N", title=context.word("top"), scale={"domain": CARD_LABELS}, axis={"labelAngle": 0}),
            y=alt.Y("pickups:Q", title=context.word("pickups"), axis=whole_numbers()),
            color=context.colour(players, legend=True),
            tooltip=context.tips("player", "top", "pickups"),
        )
    )
    return context.finish("pickups_by_top_card", rows, chart, 130)


def washes_by_cause(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's washes by an 8 and by three alike."""
    context = ChartContext(game, lang)
    rows = _events(context, "washed").group_by("player", what=col("cause").cast(pl.String)).len("count")
    return _paired_bars(context, "washes_by_cause", rows, ["eight", "run"])


def skips(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Skips that each player gave and suffered."""
    context = ChartContext(game, lang)
    kinds = ["skips_given", "skips_suffered"]
    rows = context.season.games.unpivot(kinds, index="player", variable_name="what", value_name="count")
    return _paired_bars(context, "skips", rows.filter(col("count") > 0), kinds)


def _paired_bars(context: ChartContext, name: str, rows: pl.DataFrame, kinds: list[str]) -> Chart:
    players, words = context.one_game(), [context.word(kind) for kind in kinds]
    rows = rows.with_columns(col("what").replace(kinds, words)).sort("player", "what")
    chart = (
        alt.Chart(rows)
        .mark_bar()
        .encode(
            x=alt.X("count:Q", title=context.word("count"), axis=whole_numbers()),
            y=context.player_rows(players),
            yOffset=alt.YOffset("what:N", scale={"domain": words}),
            color=alt.Color("what:N", scale={"domain": words, "range": [DARK, LIGHT]}, legend=context.legend()),
            tooltip=context.tips("player", "what", "count"),
        )
    )
    return context.finish(name, rows, chart, rows_height(len(players), 34))


def wilds_spent(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """The Hog Wilds that each player played."""
    context = ChartContext(game, lang)
    players = context.one_game()
    rows = context.season.games.select("player", "wilds").filter(col("wilds") > 0)
    chart = (
        alt.Chart(rows)
        .mark_bar()
        .encode(
            x=alt.X("wilds:Q", title=context.word("wilds"), axis=whole_numbers()),
            y=context.player_rows(players),
            color=context.colour(players),
            tooltip=context.tips("player", "wilds"),
        )
    )
    return context.finish("wilds_spent", rows, chart, rows_height(len(players), 34))


def slop_flips(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each Slop flip, by its chance to fit and whether it did."""
    context = ChartContext(game, lang)
    players, words = context.one_game(), [context.word("fitted"), context.word("missed")]
    rows = _events(context, "flipped").select(
        "seq", "round", "player", col("odds").cast(pl.Float64).round(2),
        card=card_label(col("cards").list.first()),
        what=pl.when("fits").then(pl.lit(words[0])).otherwise(pl.lit(words[1])),
    ).unique(["player", "odds", "what"], keep="first", maintain_order=True)  # fmt: skip
    cross = "M-.8-.8.8.8M.8-.8-.8.8"
    chart = (
        alt.Chart(rows)
        .mark_point(size=70, strokeWidth=2, opacity=1, cursor="pointer")
        .encode(
            x=alt.X(
                "odds:Q", title=context.word("odds"), scale={"domain": [0, 1]}, axis={"format": "%", "tickCount": 5}
            ),
            y=context.player_rows(players),
            yOffset=alt.YOffset("what:N", scale={"domain": words}),
            color=context.colour(players),
            shape=alt.Shape("what:N", scale={"domain": words, "range": ["circle", cross]}, legend=context.legend()),
            tooltip=context.tips("player", "round", "card", "what", odds="odds .0%"),
        )
    )
    return context.finish("slop_flips", rows, chart, rows_height(len(players), 34))


def pigs_by_round(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """The pigs that each player won in each round."""
    context = ChartContext(game, lang)
    players = context.one_game()
    star = pl.when("declared").then(pl.lit("*")).otherwise(pl.lit(""))
    rows = context.season.rounds.select(
        "seq", "round", "player", "pigs", "total", label=col("pigs").cast(pl.String) + star
    )
    few = len(rows) <= 12 * len(players)
    grid = alt.Chart(rows).encode(
        x=alt.X("round:O", title=context.word("round"), axis={"labelAngle": 0, "labelOverlap": True}),
        y=context.player_rows(players),
        tooltip=context.tips("player", "round", "total", label="pigs"),
    )
    size = alt.Size("pigs:Q", scale={"domain": [0, 3], "range": [0, 650 if few else 60]}, legend=None)
    dots = grid.mark_circle(opacity=0.55, cursor="pointer").encode(size=size, color=context.colour(players))
    chart = (
        alt.layer(dots, grid.mark_text(fontWeight="bold", cursor="pointer").encode(text=alt.Text("label:N")))
        if few
        else dots
    )
    return context.finish("pigs_by_round", rows, chart, rows_height(len(players), 36))


def pig_totals(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's running total of pigs."""
    context = ChartContext(game, lang)
    players = context.one_game()
    rows = context.season.rounds.select("seq", "round", "player", "pigs", "total")
    base = alt.Chart(rows).encode(
        x=alt.X("round:O", title=context.word("round"), axis={"labelAngle": 0, "labelOverlap": True}),
        y=alt.Y("total:Q", title=context.word("pigs"), axis=whole_numbers()),
    )
    points = base.mark_point(filled=True, opacity=1, size=70 if len(rows) < 100 else 12, cursor="pointer").encode(
        color=context.colour(players, legend=True),
        shape=alt.Shape("player:N", scale={"domain": players, "range": SHAPES}, legend=context.legend()),
        tooltip=context.tips("player", "round", "pigs", "total"),
    )
    chart = alt.layer(base.mark_line().encode(color=context.colour(players)), points).resolve_scale(
        color="independent", shape="independent"
    )
    return context.finish("pig_totals", rows, chart, 140)
