"""Charts along the turns of one game."""

import altair as alt
import polars as pl

from ..language import Phrase
from ..stats import SeasonLike
from .context import Chart, ChartContext
from .parts import NEUTRAL, PAPER, rows_height, whole_numbers
from .round_layouts import Following, Lanes, Layout, numbered_turns
from .scores import round_axis

col = pl.col
MOST_LANES = 10  # a longer game is summed up by round
LINE_GAP = 0.14  # in cards, so that players with as many cards do not hide one another


def pile_sizes(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The pile's size turn by turn, with each wash and pickup marked."""
    context = ChartContext(game, lang, round)
    return _biggest_piles(context) if _too_long(context) else _pile_sizes(context, Lanes)


def race(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The cards that each player has left, turn by turn."""
    context = ChartContext(game, lang, round)
    return _cards_at_the_end(context) if _too_long(context) else _race(context, Lanes)


def following_pile_sizes(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """`pile_sizes` for beside a table."""
    return _pile_sizes(ChartContext(game, lang), Following)


def following_race(game: SeasonLike, *, lang: str | None = None) -> Chart:
    """`race` for beside a table."""
    return _race(ChartContext(game, lang), Following)


def _too_long(context: ChartContext) -> bool:
    context.one_game()
    return context.in_round(context.season.turns)["round"].n_unique() > MOST_LANES


def _pile_ends(context: ChartContext) -> pl.DataFrame:
    washed = col("type") == "washed"
    what = pl.when(washed).then(pl.lit(context.word("wash"))).otherwise(pl.lit(context.word("pickup")))
    return context.events("washed", "picked_up").select(
        "round", "seq", "player", game_turn="turn", cards="pile_before", washed=washed, what=what
    )


def _end_marks(context: ChartContext, ends: alt.Chart) -> list[alt.Chart]:
    kinds = {"domain": [context.word("wash"), context.word("pickup")], "range": ["circle", "triangle-down"]}
    marks = ends.encode(shape=alt.Shape("what:N", scale=kinds, legend=None))
    washes = marks.mark_point(size=30, stroke=NEUTRAL, fill=PAPER, strokeWidth=1.3, opacity=1, cursor="pointer")
    pickups = marks.mark_point(size=110, filled=True, opacity=1, cursor="pointer")
    return [
        washes.transform_filter("datum.washed"),
        pickups.transform_filter("!datum.washed").encode(color=context.colour(context.one_game(), legend=True)),
    ]


def _pile_sizes(context: ChartContext, kind: type[Layout]) -> Chart:
    turns = numbered_turns(context)
    ends = _pile_ends(context)
    ends = ends.join(turns.select("game_turn", "turn"), on="game_turn", maintain_order="left")
    # A turn is as tall as the pile got in it, so that a wash or a pickup sits on the pile that it ended.
    gone = ends.group_by("game_turn").agg(gone=col("cards").max())
    turns = turns.join(gone, on="game_turn", how="left", maintain_order="left")
    turns = turns.with_columns(cards=pl.max_horizontal("pile_after", "gone"))
    layout = kind(context, turns, turns)
    area = layout.plot(turns.select("round", "turn", "cards"))
    area = area.mark_area(interpolate="step", color=NEUTRAL, opacity=0.4, aria=False)
    marks = layout.plot(ends.drop("game_turn")).encode(
        x=layout.x(), y=layout.y(), tooltip=context.tips("what", "player", "cards", "round", "turn")
    )
    chart = alt.layer(
        area.encode(x=layout.x(), y=layout.y(), y2=alt.Y2("floor:Q"), detail=alt.Detail("round:O")),
        *layout.surround(turns.select("round", size="cards", colour=pl.lit(NEUTRAL))),
        *layout.turn_layers(col("cards"), "pile"),
        *_end_marks(context, marks),
    )
    return context.finish("pile_sizes", turns, chart, layout.height)


def _race(context: ChartContext, kind: type[Layout]) -> Chart:
    players = context.one_game()
    turns = numbered_turns(context)
    keys = ["round", "player", "seat", "seq"]
    bounds = turns.group_by("round").agg(end=col("turn").max(), end_seq=col("seq").max())
    dealt = context.events("dealt").join(bounds, on="round").select(*keys, "cards_left", turn=0)
    last = turns.unique(["round", "seat"], keep="last", maintain_order=True).join(bounds, on="round")
    still_in = col("cards_left") > 0
    last = last.with_columns(
        turn=pl.when(still_in).then("end").otherwise("turn"), seq=pl.when(still_in).then("end_seq").otherwise("seq")
    )
    offset = (col("seat") - (len(players) - 1) / 2) * LINE_GAP
    apart = col("cards_left") + pl.when(still_in).then(offset).otherwise(0)
    rows = pl.concat(part.select(*keys, "cards_left", "turn") for part in (dealt, turns, last))
    rows = rows.unique(["round", "seat", "turn"]).sort("round", "turn", "seat").with_columns(cards=apart.round(2))
    layout = kind(context, turns, rows.select("round", cards="cards_left"))
    lines = layout.plot(rows.select("round", "turn", "player", "cards"))
    lines = lines.mark_line(interpolate="step-after", strokeWidth=1.8, aria=False)
    finish = layout.plot(last.sort("round", "seat").select("round", "turn", "player", "seq", cards="cards_left"))
    chart = alt.layer(
        lines.encode(x=layout.x(), y=layout.y(), color=context.colour(players), detail=alt.Detail("round:O")),
        *layout.surround(_front_runners(context, turns)),
        *layout.turn_layers(col("cards_left"), "cards_left"),
        finish.mark_point(filled=True, opacity=1, size=70, cursor="pointer").encode(
            x=layout.x(),
            y=layout.y(),
            color=context.colour(players, legend=True),
            shape=context.shape(players),
            tooltip=context.tips("player", "round", "turn", cards="cards_left"),
        ),
    ).resolve_scale(color="independent", shape="independent")
    notes = [Phrase("charts.race_overview")] if kind is Following else []
    return context.finish("race", turns, chart, layout.height, *notes)


def _front_runners(context: ChartContext, turns: pl.DataFrame) -> pl.DataFrame:
    """After each turn, the colour of the one player with fewest cards. It is grey for a tie."""
    colours: list[str] = []
    size = len(context.one_game())
    for rows in turns.partition_by("round"):
        held: dict[str, int] = {}
        for player, cards in rows.select("player", "cards_left").rows():
            if 0 not in held.values():  # whoever is first out stays in front
                held[player] = cards
            ahead = [name for name in held if held[name] == min(held.values())]
            clear = len(ahead) == 1 and len(held) == size
            colours.append(context.season.roster.colours[ahead[0]] if clear else f"{NEUTRAL}55")
    return turns.select("round", size=1, colour=pl.Series(colours, dtype=pl.String))


def _biggest_piles(context: ChartContext) -> Chart:
    rows = _pile_ends(context).sort("cards", descending=True, maintain_order=True).unique("round", keep="first")
    base = alt.Chart(rows.sort("round")).encode(
        x=round_axis(context, rows["round"]),
        y=alt.Y("cards:Q", title=context.word("pile"), axis=whole_numbers()),
        tooltip=context.tips("what", "player", "cards", "round"),
    )
    stems = base.mark_rule(color=NEUTRAL, opacity=0.4, strokeWidth=2, cursor="pointer", aria=False)
    chart = alt.layer(stems, *_end_marks(context, base)).add_params(alt.param("moment", value=-1))
    return context.finish("pile_sizes", rows, chart, 170, how="pile_sizes_by_round")


def _cards_at_the_end(context: ChartContext) -> Chart:
    players = context.one_game()
    rows = context.season.turns.unique(["round", "player"], keep="last", maintain_order=True)
    rows = rows.select("round", "player", "cards_left", seq="last_seq")
    shade = alt.Opacity("cards_left:Q", scale={"domain": [0, 1, 15], "range": [1, 0.45, 0.05], "clamp": True})
    chart = (
        alt.Chart(rows)
        .mark_rect(cursor="pointer", height={"band": 0.8})
        .encode(
            x=round_axis(context, rows["round"]),
            y=context.player_rows(players),
            color=context.colour(players),
            opacity=shade.legend(None),
            tooltip=context.tips("player", "round", "cards_left"),
        )
        .add_params(alt.param("moment", value=-1))
    )
    return context.finish("race", rows, chart, rows_height(len(players), 32), how="race_by_round")
