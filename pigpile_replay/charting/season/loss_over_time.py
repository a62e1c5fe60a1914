"""One player's loss a round, game by game, and whether it has changed."""

from __future__ import annotations

import polars as pl

from ...coach.habit_kinds import Habit
from ...coach.habit_losses import habit_losses
from ...coach.habit_words import habit_name
from ...coach.habits import profile_of
from ...coach.improving import FEWEST_GAMES, Progress, comparable_games, progress_in
from ...coach.skill import reviewed_seats
from ...language import Phrase
from ...stats import Season
from .. import lazy_altair as alt
from ..figure import Chart, Data, Figure
from ..moments import with_moments
from ..parts import whole_numbers
from ..players import player_colour, with_colours
from ..words import Words
from .bars import INK
from .pig_marks import text_column

col = pl.col
MOST_DOTS = 40
HEIGHT = 190  # pixels
OVERHANG = 0.4  # games. A half's line reaches so far past its dots


def loss_over_time(season: Season, words: Words) -> Figure:
    """`season` is filtered to one player."""
    seats = reviewed_seats(season)
    games = comparable_games(seats, habit_losses(season))
    dots = _sums(games, by=pl.int_range(pl.len()) * MOST_DOTS // pl.len())
    dots = dots.select("player", "first", "last", "value", "n", "text", "games", game=(col("first") + col("last")) / 2)
    dots = with_moments(dots, what="game", who=col("player"), game_from=col("first"), game_to=col("last"), reviewed=1)
    halves = _sums(games if len(games) >= FEWEST_GAMES else games.clear(), by=col("is_later"))
    halves = halves.select("value", "text", "games", start=col("first") - OVERHANG, end=col("last") + OVERHANG)
    notes = []
    if len(games) > MOST_DOTS:
        notes.append(Phrase("player.dots_are_pooled"))
    if len(games) < len(seats):
        notes.append(Phrase("player.games_left_out", n=len(seats) - len(games)))
    return Figure(
        name="loss_over_time",
        draw=_draw,
        frames={"rows": with_colours(dots, season), "halves": halves},
        sentence=_sentence(season, games) if len(seats) else Phrase("pigs.no_reviews"),
        notes=notes,
        title=Phrase("player.improving"),
        how=Phrase("player.improving_how" if len(halves) else "player.improving_early_how"),
    )


def _sums(games: pl.DataFrame, *, by: pl.Expr) -> pl.DataFrame:
    sums = games.group_by(by.alias("group"), maintain_order=True).agg(
        col("player").first(),
        value=col("loss").sum() / col("rounds").sum(),
        first=col("game").min(),
        last=col("game").max(),
        n=pl.len(),
    )
    spans = sums.select("first", "last").rows()
    return sums.with_columns(
        text=text_column(f"{loss:z.2f}" for loss in sums["value"]),
        games=text_column(str(first) if first == last else f"{first}–{last}" for first, last in spans),
    )


def _sentence(season: Season, games: pl.DataFrame) -> Phrase:
    progress = progress_in(games)
    if progress is None:
        return Phrase("player.too_early", n=FEWEST_GAMES - len(games))
    player = games["player"][0]
    figures = Phrase(
        "player.halves",
        player=player,
        before=progress.earlier.loss,
        first=progress.earlier.games,
        now=progress.later.loss,
        latest=progress.later.games,
    )
    for habit in reversed(_other_habits_that_changed(season, player, progress)):
        figures = Phrase(f"player.habit_{progress.trends[habit]}", habit=habit_name(habit), figures=figures)
    return Phrase(
        f"player.change_{progress.change}", figures=figures, habit=progress.habit and habit_name(progress.habit)
    )


def _other_habits_that_changed(season: Season, player: str, progress: Progress) -> list[Habit]:
    """Their cards say so, and the sentence must not seem to deny it."""
    changed = {habit for habit, trend in progress.trends.items() if trend != "unclear"} - {progress.habit}
    if not changed:
        return []
    return [found.habit for found in profile_of(season, player).named if found.habit in changed]


def _draw(words: Words, rows: Data, halves: Data) -> Chart:
    tips = [words.tip("games"), words.tip("text", "player.loss_axis")]
    game = (
        alt.X("game:Q", title=words("pigs.games_in_order"))
        .scale(zero=False, nice=False, padding=12)
        .axis(grid=False, **whole_numbers())
    )
    loss = alt.Y("value:Q", title=words("player.loss_axis")).axis(format="~f", tickCount=4)
    dots = alt.Chart(rows).mark_circle(size=110, opacity=1, cursor="pointer")
    dots = dots.encode(x=game, y=loss, color=player_colour(), tooltip=tips)
    means = (
        alt.Chart(halves).mark_rule(color=INK, strokeWidth=2).encode(x="start:Q", x2="end:Q", y="value:Q", tooltip=tips)
    )
    return alt.LayerChart(layer=[means, dots], height=HEIGHT)
