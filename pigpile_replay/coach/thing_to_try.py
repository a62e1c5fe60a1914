"""The one piece of advice that a single game supports. Importing this compiles nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from ..log import Game
from .habit_baseline import baseline
from .habit_kinds import HABITS, Habit, Sorted, sort_decisions
from .results import SLIP, Decision, shown_loss


class ToTry(NamedTuple):
    habit: Habit
    cost: float  # pigs, in this game
    seqs: list[int]  # the moves that lost in this way, the costliest first


def thing_to_try(game: Game, decisions: Sequence[Decision], seat: int) -> ToTry | None:
    """Of the kinds that cost the seat as much as a slip, the one furthest beyond an ordinary player's cost.

    One game is too little to call that a habit.
    """
    own = sort_decisions(game, [decision for decision in decisions if decision.seat == seat])
    kinds = [_summed(habit, own) for habit in HABITS]
    costly = [kind for kind in kinds if kind.seqs and kind.cost >= SLIP]
    return max(costly, key=lambda kind: kind.cost - _usual_cost(kind.habit, own), default=None)


def _summed(habit: Habit, own: Sequence[Sorted]) -> ToTry:
    cost = sum(_cost_of(one.decision) for one in own if one.habit == habit)
    lost = sorted((one.decision for one in own if one.shown_habit == habit), key=lambda decision: -decision.loss)
    return ToTry(habit, round(cost, 2), [decision.seq for decision in lost])


def _cost_of(decision: Decision) -> float:
    """The signed measurement, but never more than the loss that the move is shown with, which holds at both tables."""
    return decision.loss if decision.loss < shown_loss(decision.measured) else decision.measured


def _usual_cost(habit: Habit, own: Sequence[Sorted]) -> float:
    usual = [baseline().get((habit, one.phase)) for one in own if habit in one.chances]
    return sum(one.mean for one in usual if one)
