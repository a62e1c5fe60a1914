"""Charts that sum up one game."""

import altair as alt
import polars as pl

from ..stats import SeasonLike
from .canvas import CARD_LABELS, DARK, LIGHT, SHAPES, Canvas, Chart, card_label, rows_height, whole_numbers

col = pl.col
MOST_BLOCKS = 40  # a player; further pickups share blocks


def _events(canvas: Canvas, kind: str) -> pl.DataFrame:
    return canvas.season.events.filter(col("type") == kind)


def pickups_by_player(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """How many pickups each player made, and how big they were."""
    canvas = Canvas(game, lang)
    players = canvas.one_game()
    each = _events(canvas, "picked_up").select("seq", "round", "player", cards=col("cards").list.len())
    block = (pl.int_range(pl.len()) // (pl.len() // MOST_BLOCKS + 1)).over("player")
    rows = (
        each.group_by("player", block.alias("block"), maintain_order=True)
        .agg(col("seq", "round").first(), col("cards").sum(), pickups=pl.len())
        .with_columns(end=col("cards").cum_sum().over("player"))
        .with_columns(start=col("end") - col("cards"))
    )
    totals = canvas.season.games.select("player", "pickups", end="cards_picked_up")
    labels = [canvas.word("pickup_sum", n=n, cards=cards) for _, n, cards in totals.rows()]
    room = {"domain": [0, 1.35 * max(totals["end"])], "nice": False}
    x = alt.X("end:Q", title=canvas.word("cards_picked_up"), axis=whole_numbers(), scale=room)
    y = canvas.player_rows(players)
    blocks = alt.Chart(rows).mark_bar(stroke="#ffffff", strokeWidth=0.8, cursor="pointer")
    chart = alt.layer(
        blocks.encode(
            x=x,
            x2=alt.X2("start:Q"),
            y=y,
            color=canvas.colour(players),
            tooltip=canvas.tips("player", "round", "pickups", "cards"),
        ),
        alt.Chart(totals.with_columns(label=pl.Series(labels)))
        .mark_text(align="left", dx=5)
        .encode(x=x, y=y, text=alt.Text("label:N")),
    )
    return canvas.finish("pickups_by_player", rows, chart, rows_height(len(players), 34))


def pickups_by_top_card(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Pickups by the card that could not be beaten."""
    canvas = Canvas(game, lang)
    players = canvas.one_game()
    rows = (
        _events(canvas, "picked_up").group_by("player", top=card_label(col("top"))).len("pickups").sort("top", "player")
    )
    chart = (
        alt.Chart(rows)
        .mark_bar()
        .encode(
            x=alt.X("top:N", title=canvas.word("top"), scale={"domain": CARD_LABELS}, axis={"labelAngle": 0}),
            y=alt.Y("pickups:Q", title=canvas.word("pickups"), axis=whole_numbers()),
            color=canvas.colour(players, legend=True),
            tooltip=canvas.tips("player", "top", "pickups"),
        )
    )
    return canvas.finish("pickups_by_top_card", rows, chart, 130)


def washes_by_cause(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's washes by an 8 and by three alike."""
    canvas = Canvas(game, lang)
    rows = _events(canvas, "washed").group_by("player", what=col("cause").cast(pl.String)).len("count")
    return _paired_bars(canvas, "washes_by_cause", rows, ["eight", "run"])


def skips(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Skips that each player gave and suffered."""
    canvas = Canvas(game, lang)
    kinds = ["skips_given", "skips_suffered"]
    rows = canvas.season.games.unpivot(kinds, index="player", variable_name="what", value_name="count")
    return _paired_bars(canvas, "skips", rows.filter(col("count") > 0), kinds)


def _paired_bars(canvas: Canvas, name: str, rows: pl.DataFrame, kinds: list[str]) -> Chart:
    players, words = canvas.one_game(), [canvas.word(kind) for kind in kinds]
    rows = rows.with_columns(col("what").replace(kinds, words)).sort("player", "what")
    chart = (
        alt.Chart(rows)
        .mark_bar()
        .encode(
            x=alt.X("count:Q", title=canvas.word("count"), axis=whole_numbers()),
            y=canvas.player_rows(players),
            yOffset=alt.YOffset("what:N", scale={"domain": words}),
            color=alt.Color("what:N", scale={"domain": words, "range": [DARK, LIGHT]}, legend=canvas.legend()),
            tooltip=canvas.tips("player", "what", "count"),
        )
    )
    return canvas.finish(name, rows, chart, rows_height(len(players), 34))


def wilds_spent(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """The Hog Wilds that each player played."""
    canvas = Canvas(game, lang)
    players = canvas.one_game()
    rows = canvas.season.games.select("player", "wilds").filter(col("wilds") > 0)
    chart = (
        alt.Chart(rows)
        .mark_bar()
        .encode(
            x=alt.X("wilds:Q", title=canvas.word("wilds"), axis=whole_numbers()),
            y=canvas.player_rows(players),
            color=canvas.colour(players),
            tooltip=canvas.tips("player", "wilds"),
        )
    )
    return canvas.finish("wilds_spent", rows, chart, rows_height(len(players), 34))


def slop_flips(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each Slop flip, by its chance to fit and whether it did."""
    canvas = Canvas(game, lang)
    players, words = canvas.one_game(), [canvas.word("fitted"), canvas.word("missed")]
    rows = _events(canvas, "flipped").select(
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
                "odds:Q", title=canvas.word("odds"), scale={"domain": [0, 1]}, axis={"format": "%", "tickCount": 5}
            ),
            y=canvas.player_rows(players),
            yOffset=alt.YOffset("what:N", scale={"domain": words}),
            color=canvas.colour(players),
            shape=alt.Shape("what:N", scale={"domain": words, "range": ["circle", cross]}, legend=canvas.legend()),
            tooltip=canvas.tips("player", "round", "card", "what", odds="odds .0%"),
        )
    )
    return canvas.finish("slop_flips", rows, chart, rows_height(len(players), 34))


def pigs_by_round(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """The pigs that each player won in each round."""
    canvas = Canvas(game, lang)
    players = canvas.one_game()
    star = pl.when("declared").then(pl.lit("*")).otherwise(pl.lit(""))
    rows = canvas.season.rounds.select(
        "seq", "round", "player", "pigs", "total", label=col("pigs").cast(pl.String) + star
    )
    few = len(rows) <= 12 * len(players)
    grid = alt.Chart(rows).encode(
        x=alt.X("round:O", title=canvas.word("round"), axis={"labelAngle": 0, "labelOverlap": True}),
        y=canvas.player_rows(players),
        tooltip=canvas.tips("player", "round", "total", label="pigs"),
    )
    size = alt.Size("pigs:Q", scale={"domain": [0, 3], "range": [0, 650 if few else 60]}, legend=None)
    dots = grid.mark_circle(opacity=0.55, cursor="pointer").encode(size=size, color=canvas.colour(players))
    chart = (
        alt.layer(dots, grid.mark_text(fontWeight="bold", cursor="pointer").encode(text=alt.Text("label:N")))
        if few
        else dots
    )
    return canvas.finish("pigs_by_round", rows, chart, rows_height(len(players), 36))


def pig_totals(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """Each player's running total of pigs."""
    canvas = Canvas(game, lang)
    players = canvas.one_game()
    rows = canvas.season.rounds.select("seq", "round", "player", "pigs", "total")
    base = alt.Chart(rows).encode(
        x=alt.X("round:O", title=canvas.word("round"), axis={"labelAngle": 0, "labelOverlap": True}),
        y=alt.Y("total:Q", title=canvas.word("pigs"), axis=whole_numbers()),
    )
    points = base.mark_point(filled=True, opacity=1, size=70 if len(rows) < 100 else 12, cursor="pointer").encode(
        color=canvas.colour(players, legend=True),
        shape=alt.Shape("player:N", scale={"domain": players, "range": SHAPES}, legend=canvas.legend()),
        tooltip=canvas.tips("player", "round", "pigs", "total"),
    )
    chart = alt.layer(base.mark_line().encode(color=canvas.colour(players)), points).resolve_scale(
        color="independent", shape="independent"
    )
    return canvas.finish("pig_totals", rows, chart, 140)
