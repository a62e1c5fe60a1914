"""Charts that count the moves of one game, or of one round. Each mark has the `seq` that a click on it leads to."""

import altair as alt
import polars as pl

from ..engine.cards import HOG_WILD
from ..language import Phrase
from ..stats import SeasonLike
from .context import Chart, ChartContext
from .parts import CARD_LABELS, DARK, LIGHT, PAPER, card_label, rows_height, safe_names, whole_numbers

col = pl.col
MOST_BLOCKS = 40  # a player; further pickups share blocks


def _biggest(size: str) -> pl.Expr:
    """The seq of a group's biggest instance; of equals, the first."""
    return col("seq").get(col(size).arg_max())


def _pickups(context: ChartContext) -> pl.DataFrame:
    return context.events("picked_up").select("seq", "round", "player", "top", cards=col("cards").list.len())


def pickups_by_player(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """How many pickups each player made, and how big they were."""
    context = ChartContext(game, lang, round)
    players = context.one_game()
    each = _pickups(context)
    totals = each.group_by("player", maintain_order=True).agg(_biggest("cards"), n=pl.len(), end=col("cards").sum())
    per_block = (max(totals["n"], default=1) - 1) // MOST_BLOCKS + 1
    rows = (
        each.group_by("player", block=pl.int_range(pl.len()).over("player") // per_block, maintain_order=True)
        .agg(_biggest("cards"), col("round").get(col("cards").arg_max()), col("cards").sum(), pickups=pl.len())
        .with_columns(end=col("cards").cum_sum().over("player"))
        .with_columns(start=col("end") - col("cards"))
    )
    labels = [context.word("pickup_sum", n=n, cards=cards) for n, cards in totals.select("n", "end").rows()]
    room = {"domain": [0, max(totals["end"], default=1)], "nice": False}
    x = alt.X("end:Q", title=context.word("cards_picked_up"), axis={**whole_numbers(), "grid": False}, scale=room)
    y = context.player_rows(players)
    blocks = alt.Chart(rows).mark_bar(stroke=PAPER, strokeWidth=1, cursor="pointer", height=16, yOffset=6)
    chart = alt.layer(
        blocks.encode(
            x=x,
            x2=alt.X2("start:Q"),
            y=y,
            color=context.colour(players),
            tooltip=context.tips("player", "round", "pickups", "cards"),
        ),
        alt.Chart(totals.with_columns(label=pl.Series(labels, dtype=pl.String)))
        .mark_text(align="left", x=4, dy=-9, fontSize=11, cursor="pointer")
        .encode(y=y, text=alt.Text("label:N")),
    )
    notes = [Phrase("charts.pickups_joined", n=per_block)] if per_block > 1 else []
    how = "pickups_in_order" if notes else ""
    return context.finish("pickups_by_player", rows, chart, rows_height(len(players), 38), *notes, how=how)


def pickups_by_top_card(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Pickups by the card that could not be beaten."""
    context = ChartContext(game, lang, round)
    players = context.one_game()
    rows = (
        _pickups(context)
        .group_by("player", card_label(col("top")))
        .agg(_biggest("cards"), pickups=pl.len())
        .sort("top", "player")
    )
    chart = (
        alt.Chart(rows)
        .mark_bar(stroke=PAPER, strokeWidth=0.5, cursor="pointer")
        .encode(
            x=alt.X("top:N", title=context.word("top"), scale={"domain": CARD_LABELS}, axis={"labelAngle": 0}),
            y=alt.Y("pickups:Q", title=context.word("pickups"), axis=whole_numbers()),
            color=context.colour(players, legend=True),
            tooltip=context.tips("player", "top", "pickups"),
        )
    )
    return context.finish("pickups_by_top_card", rows, chart, 130)


def washes_by_cause(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Each player's washes by an 8 and by three alike."""
    context = ChartContext(game, lang, round)
    washes = context.events("washed").group_by("player", what=col("cause").cast(pl.String))
    rows = washes.agg(_biggest("pile_before"), count=pl.len())
    return _paired_bars(context, "washes_by_cause", rows, ["eight", "run"])


def skips(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Skips that each player gave and suffered."""
    context = ChartContext(game, lang, round)
    given = context.in_round(context.season.turns).filter(col("skips") > 0).select("player", "skips", seq="last_seq")
    suffered = context.events("skipped").select("player", skips=1, seq="seq")
    kinds = {"skips_given": given, "skips_suffered": suffered}
    rows = pl.concat(
        each.group_by("player").agg(col("seq").min(), count=col("skips").sum().cast(pl.Int32), what=pl.lit(kind))
        for kind, each in kinds.items()
    )
    return _paired_bars(context, "skips", rows, list(kinds))


def _paired_bars(context: ChartContext, name: str, rows: pl.DataFrame, kinds: list[str]) -> Chart:
    players = context.one_game()
    words = [context.word(kind) for kind in kinds]
    rows = rows.with_columns(col("what").replace(kinds, words)).sort("player", "what")
    bars = alt.Chart(rows).encode(
        x=alt.X("count:Q", title=context.word("count"), axis=whole_numbers()),
        y=context.player_rows(players).scale(domain=safe_names(players), paddingInner=0.35, paddingOuter=0.15),
        yOffset=alt.YOffset("what:N", scale={"domain": words}),
        color=alt.Color("what:N", scale={"domain": words, "range": [DARK, LIGHT]}, legend=context.legend()),
        tooltip=context.tips("player", "what", "count"),
    )
    return context.finish(name, rows, bars.mark_bar(cursor="pointer"), rows_height(len(players), 34))


def wilds_spent(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The Hog Wilds that each player played."""
    context = ChartContext(game, lang, round)
    players = context.one_game()
    rows = (
        context.events("played", "flipped")
        .select("player", "seq", wilds=col("cards").list.count_matches(HOG_WILD))
        .filter(col("wilds") > 0)
        .group_by("player", maintain_order=True)
        .agg(col("seq").min(), col("wilds").sum())
    )
    chart = (
        alt.Chart(rows)
        .mark_bar(cursor="pointer", height={"band": 0.7})
        .encode(
            x=alt.X("wilds:Q", title=context.word("wilds"), axis=whole_numbers()),
            y=context.player_rows(players),
            color=context.colour(players),
            tooltip=context.tips("player", "wilds"),
        )
    )
    return context.finish("wilds_spent", rows, chart, rows_height(len(players)))
