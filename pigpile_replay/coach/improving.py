"""Whether a player's decisions have changed: their later games against their earlier ones."""

from typing import Any, Literal

import polars as pl
from msgspec import Struct

from ..stats.intervals import ALIKE
from .habit_kinds import HABITS, Habit
from .halves import Halves, Obstacle
from .results import SLIP

col = pl.col
FEWEST_GAMES = 6
# How often chance may give a change in all decisions, and a fall in any one kind of loss. Together they stay under 5%.
FALSE_CHANGES = 0.03
FALSE_CURES = 0.015
Trend = Literal["better", "worse", "unclear"]
Change = Trend | Literal["one_habit"] | Obstacle


class Half(Struct, frozen=True):
    games: int
    loss: float  # pigs a round


class Progress(Struct, frozen=True):
    earlier: Half
    later: Half
    change: Change
    habit: Habit | None = None  # the one that has fallen, where that is the only clear change
    trends: dict[Habit, Trend] = {}  # of each kind of loss, unless the halves cannot be compared


def comparable_games(seats: pl.DataFrame, losses: pl.DataFrame) -> pl.DataFrame:
    """Of one player's `reviewed_seats` and `habit_losses`, a row for each finished game that they played all through.

    It is marked `is_later` or not. It has a `score` for all its decisions, and a score and a sum for each kind.
    """
    games = seats.filter("finished", col("rounds") > 0, col("stand_in_moves") == 0)
    games = games.join(_scores(losses.join(games, on="log", how="semi")), on="log", maintain_order="left")
    return games.with_columns(is_later=pl.int_range(pl.len()) >= pl.len() // 2)


def _scores(losses: pl.DataFrame) -> pl.DataFrame:
    """A game's plain sum is mostly its few late blunders, and so mostly chance.

    So no decision counts for more than a slip, and each is set against the player's others in the same phase.
    """
    capped = col("measured").clip(-SLIP, SLIP)
    spread = capped.std().over("phase")
    score = pl.when(spread > ALIKE).then((capped - capped.mean().over("phase")) / spread).otherwise(0)
    kinds = {habit: _lost_at_a_chance(habit, capped) for habit in HABITS}
    sums = {_sum_of(habit): col("measured").filter(col("habit") == habit).sum() for habit in HABITS}
    by_game = losses.with_columns(score=score, **kinds).group_by("log").agg(col("score", *HABITS).mean(), **sums)
    # A game with no chance for a kind says nothing of it, either way.
    return by_game.fill_null(strategy="mean").fill_null(0)


def _sum_of(habit: Habit) -> str:
    return f"{habit}_loss"


def _lost_at_a_chance(habit: Habit, loss: pl.Expr) -> pl.Expr:
    """Null where the kind was not possible. Whoever keeps their 8s has more such chances, and wastes few of them."""
    lost = pl.when(col("habit") == habit).then(loss).otherwise(0)
    return pl.when(col("chances").list.contains(habit)).then(lost)


def progress_in(games: pl.DataFrame) -> Progress | None:
    """Of `comparable_games`. None if there are too few to say."""
    if len(games) < FEWEST_GAMES:
        return None
    earlier, later = _a_round_by_half(games)
    both = Half(earlier["games"], earlier["loss"]), Half(later["games"], later["loss"])
    halves = Halves(games)
    if halves.obstacle:
        return Progress(*both, halves.obstacle)

    def trend(score: str, sums: str, share: float) -> Trend:
        """The reader sees the plain sums, so a change is called only if they moved the same way."""
        rise = halves.rise_in(score)
        if abs(rise) <= halves.threshold(share) or rise * (later[sums] - earlier[sums]) <= 0:
            return "unclear"
        return "better" if rise < 0 else "worse"

    trends = {habit: trend(habit, _sum_of(habit), FALSE_CURES / len(HABITS)) for habit in HABITS}
    change = trend("score", "loss", FALSE_CHANGES / 2)
    fallen = [habit for habit in HABITS if trends[habit] == "better"]
    if change == "unclear" and fallen:
        return Progress(*both, "one_habit", min(fallen, key=halves.rise_in), trends)
    return Progress(*both, change, trends=trends)


def _a_round_by_half(games: pl.DataFrame) -> list[dict[str, Any]]:
    """For the earlier half and the later: how many `games` it has, and each sum of losses divided by its rounds."""
    a_round = col("loss", *map(_sum_of, HABITS)).sum() / col("rounds").sum()
    return games.group_by("is_later").agg(a_round, games=pl.len()).sort("is_later").to_dicts()
