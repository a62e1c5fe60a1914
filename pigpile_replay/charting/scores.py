"""The score of one game. Each mark has the `seq` of its round's result."""

import altair as alt
import polars as pl

from ..stats import SeasonLike
from .context import Chart, ChartContext
from .parts import rows_height, whole_numbers

col = pl.col
FEW_ROUNDS = 10  # each has room for a number on a phone


def round_axis(context: ChartContext, rounds: pl.Series) -> alt.X:
    """Every round is labelled, or of many every fifth or tenth."""
    count = rounds.n_unique()
    if count <= FEW_ROUNDS:
        every = 1
    elif count <= 5 * FEW_ROUNDS:
        every = 5
    else:
        every = 10
    labelled = [n for n in rounds.unique().sort() if n % every == 0]
    return alt.X("round:O", title=context.word("round"), axis={"labelAngle": 0, "values": labelled})


def pigs_by_round(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """The pigs that each player won in each round."""
    context = ChartContext(game, lang, round)
    players = context.one_game()
    star = pl.when("declared").then(pl.lit("*")).otherwise(pl.lit(""))
    rows = context.in_round(context.season.rounds).select(
        "seq", "round", "player", "pigs", "total", label=col("pigs").cast(pl.String) + star
    )
    grid = alt.Chart(rows).encode(
        x=round_axis(context, rows["round"]),
        y=context.player_rows(players),
        tooltip=context.tips("player", "round", "total", label="pigs"),
    )
    height = rows_height(len(players), 32)
    if rows["round"].n_unique() > FEW_ROUNDS:
        shade = alt.Opacity("pigs:Q", scale={"domain": [0, 3], "range": [0.04, 1]}, legend=None)
        cells = grid.mark_rect(cursor="pointer", height={"band": 0.8})
        cells = cells.encode(color=context.colour(players), opacity=shade)
        return context.finish("pigs_by_round", rows, cells, height, how="pigs_by_round_shaded")
    size = alt.Size("pigs:Q", scale={"domain": [0, 3], "range": [0, 650]}, legend=None)
    chart = alt.layer(
        grid.mark_circle(opacity=0.55, cursor="pointer").encode(size=size, color=context.colour(players)),
        grid.mark_text(fontWeight="bold", cursor="pointer").encode(text=alt.Text("label:N")),
    )
    return context.finish("pigs_by_round", rows, chart, height)


def pig_totals(game: SeasonLike, *, lang: str | None = None, round: int | None = None) -> Chart:
    """Each player's running total of pigs."""
    context = ChartContext(game, lang, round)
    players = context.one_game()
    rows = context.in_round(context.season.rounds).select("seq", "round", "player", "pigs", "total")
    if rows["round"].n_unique() == 1:
        return _totals_after_a_round(context, rows)
    base = alt.Chart(rows).encode(
        x=round_axis(context, rows["round"]),
        y=alt.Y("total:Q", title=context.word("pigs"), axis=whole_numbers()),
    )
    few = rows["round"].n_unique() <= FEW_ROUNDS
    points = base.mark_point(filled=True, opacity=1, size=70 if few else 8, cursor="pointer").encode(
        color=context.colour(players, legend=True),
        shape=context.shape(players),
        tooltip=context.tips("player", "round", "pigs", "total"),
    )
    lines = base.mark_line(aria=False).encode(color=context.colour(players))
    chart = alt.layer(lines, points).resolve_scale(color="independent", shape="independent")
    return context.finish("pig_totals", rows, chart, 150)


def _totals_after_a_round(context: ChartContext, rows: pl.DataFrame) -> Chart:
    """One round makes no line, so each total is a bar whose end is the round's pigs."""
    players = context.one_game()
    rows = rows.with_columns(before=col("total") - col("pigs"), label=pl.format("{} (+{})", "total", "pigs"))
    room = {"domain": [0, 1.3 * max(1, *rows["total"])], "nice": False}
    base = alt.Chart(rows).encode(
        x=alt.X("total:Q", title=context.word("pigs"), axis=whole_numbers(), scale=room),
        y=context.player_rows(players),
        tooltip=context.tips("player", "round", "pigs", "total"),
    )
    bars = base.encode(color=context.colour(players))
    chart = alt.layer(
        bars.mark_bar(opacity=0.4, height=18, cursor="pointer"),
        bars.mark_bar(height=18, cursor="pointer").encode(x2=alt.X2("before:Q")),
        base.mark_text(align="left", dx=4, cursor="pointer").encode(text=alt.Text("label:N")),
    )
    return context.finish("pig_totals", rows, chart, rows_height(len(players)), how="pig_totals_one_round")
