"""Each player's habits, over the games of a season that are reviewed. It reviews nothing."""

from typing import Any, NamedTuple

import polars as pl
from msgspec import Struct

from ..engine.rules.turns import Phase
from ..stats import Season
from .habit_costs import costs
from .habit_kinds import Habit
from .habit_losses import habit_losses

col = pl.col
COLUMNS = ("player", "habit", "decisions", "cost", "excess", "excess_low", "excess_high", "named")
MOST_NAMED = 3
LEAST_STRENGTH = 0.01  # pigs a round
_OPPOSITES: list[set[Habit]] = [
    {"spent_wild", "kept_wild"},
    {"spent_eight", "kept_eight"},
    {"too_high", "too_low"},
    {"too_many", "too_few"},
    {"hasty_wash", "missed_wash"},
    {"needless_pickup", "missed_pickup"},
]


class Moment(NamedTuple):
    game_id: str
    seq: int
    seat: int
    loss: float


class HabitFound(Struct, frozen=True):
    """One kind of loss of one player. The figures are in pigs a round."""

    habit: Habit
    decisions: int  # that lost in this way
    cost: float
    usual: float  # what an ordinary player would have lost with the same chances
    excess: float
    excess_low: float | None  # None for too few rounds
    excess_high: float | None
    named: bool
    phase: Phase  # in which it cost most
    by_game: list[float]  # its cost, in order of date
    moments: list[Moment]  # the costliest first. A round that still goes on has none, as they would show its cards


class Profile(Struct, frozen=True):
    games: int
    rounds: int
    habits: list[HabitFound]  # every kind, by falling excess

    @property
    def named(self) -> list[HabitFound]:
        return [found for found in self.habits if found.named][:MOST_NAMED]

    @property
    def strength(self) -> HabitFound | None:
        """The kind that is most surely below an ordinary player's. It describes these games, and is not tested."""
        below = [found for found in self.habits if found.excess <= -LEAST_STRENGTH and found.excess_high is not None]
        earned = [found for found in below if not self._is_bought_with_its_opposite(found)]
        return min(earned, key=lambda found: found.excess_high or 0, default=None)

    def _is_bought_with_its_opposite(self, found: HabitFound) -> bool:
        """Whoever always spends a wild at once never keeps one too long, and that is no strength."""
        opposites = [other for other in self.habits if {found.habit, other.habit} in _OPPOSITES]
        return any(other.named or other.excess >= -found.excess for other in opposites)


def habits_frame(season: Season) -> pl.DataFrame:
    return costs(habit_losses(season)).select(COLUMNS).cast({"habit": pl.String})


def profile_of(season: Season, player: str) -> Profile:
    """Empty for a player who has no reviewed decision."""
    losses = habit_losses(season.filter(player=player))
    rows = costs(losses).drop("player", "rounds").iter_rows(named=True)
    return Profile(
        games=losses["log"].n_unique(),
        rounds=losses.n_unique(["log", "round"]),
        habits=[_found(row, losses) for row in rows],
    )


def _found(figures: dict[str, Any], losses: pl.DataFrame) -> HabitFound:
    is_this_kind = col("habit").eq_missing(figures["habit"])
    lost = pl.when(is_this_kind).then("measured").otherwise(0).sum().alias("lost")
    by_round = losses.group_by("log", "round", maintain_order=True).agg(lost)
    by_game = by_round.group_by("log", maintain_order=True).agg(col("lost").mean())
    by_phase = losses.group_by("phase").agg(lost).sort("lost", "phase", descending=True)
    moments = losses.filter(is_this_kind, col("loss") > 0, "scored").sort("loss", descending=True, maintain_order=True)
    return HabitFound(
        **figures,
        phase=by_phase["phase"][0],
        by_game=by_game["lost"].to_list(),
        moments=[Moment(*row) for row in moments.select(Moment._fields).rows()],
    )
