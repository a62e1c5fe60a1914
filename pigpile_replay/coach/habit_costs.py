"""What each kind of loss costs a player a round, and how sure it is that this is more than usual."""

import msgspec
import polars as pl

from ..stats.intervals import FEWEST_ROUNDS, Z, students_t
from ..stats.schemas import PHASE
from .habit_baseline import baseline
from .habit_kinds import HABITS
from .habit_losses import HABIT

col = pl.col
# Pigs a round. Ordinary players differ too, and after enough games any difference at all would be certain.
LEAST_EXCESS = 0.05
LEAST_SHARE = 0.5  # of the ordinary cost, since they differ most in the kinds that cost them most
ROUND = ("player", "log", "round")


def chances_in(losses: pl.DataFrame) -> pl.LazyFrame:
    """For the rows of `habit_losses`: a row for each kind that was possible at a decision, with what it `lost`."""
    is_this_kind = col("habit").eq_missing(col("chances"))
    return (
        losses.lazy()
        .explode("chances")
        .select(
            *ROUND,
            "phase",
            habit="chances",
            lost=pl.when(is_this_kind).then("measured").otherwise(0),
            is_a_loss=is_this_kind & (col("loss") > 0),
        )
    )


def costs(losses: pl.DataFrame) -> pl.DataFrame:
    """A row for each player and kind, by falling `excess`. The rounds are the samples."""
    by_round = (
        chances_in(losses)
        .join(_baseline_frame().lazy(), on=["habit", "phase"], how="left")
        .group_by(*ROUND, "habit")
        .agg(col("lost", "is_a_loss", "mean", "mean_error").sum(), variance=(col("spread") ** 2).sum())
    )
    sums = by_round.group_by("player", "habit").agg(
        col("lost", "mean", "mean_error", "variance").sum(),
        decisions=col("is_a_loss").sum().cast(pl.Int64),
        squares=((col("lost") - col("mean")) ** 2).sum(),
    )
    players = losses.group_by("player").agg(rounds=pl.struct("log", "round").n_unique().cast(pl.Int64))
    return (
        players.join(pl.DataFrame({"habit": HABITS}, {"habit": HABIT}), how="cross")
        .join(sums.collect(), on=["player", "habit"], how="left")
        .fill_null(0)
        .pipe(_with_intervals)
        .sort("player", "excess", "habit", descending=[False, True, False])
    )


def _with_intervals(sums: pl.DataFrame) -> pl.DataFrame:
    rounds = col("rounds").cast(pl.Float64)
    excess = (col("lost") - col("mean")) / rounds
    own_variance = (col("squares") - rounds * excess**2) / (rounds - 1)
    # Losses are rare and large. Rounds that happen to have none must not look like certainty.
    variance = pl.max_horizontal(own_variance, col("variance") / rounds)
    error = (variance / rounds + (col("mean_error") / rounds) ** 2).sqrt()
    margin = pl.when(rounds >= FEWEST_ROUNDS).then(students_t(Z, rounds - 1) * error)
    usual = col("mean") / rounds
    least = pl.max_horizontal(LEAST_EXCESS, LEAST_SHARE * usual)
    return sums.select(
        "player",
        "habit",
        "decisions",
        "rounds",
        cost=col("lost") / rounds,
        usual=usual,
        excess=excess,
        excess_low=excess - margin,
        excess_high=excess + margin,
        named=(excess - margin > least).fill_null(value=False),
    )


def _baseline_frame() -> pl.DataFrame:
    rows = pl.DataFrame(msgspec.to_builtins(list(baseline().values())))
    return rows.select(
        col("habit").cast(HABIT),
        col("phase").cast(PHASE),
        "mean",
        "spread",
        mean_error=col("spread") / col("chances").sqrt(),
    )
