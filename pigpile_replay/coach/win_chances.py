"""Each seat's chance of winning the game."""

from functools import cache
from math import ceil
from random import Random

import numpy as np

from ..bots.chance import shuffled
from ..engine import State
from ..engine.options import MOST_PIGS
from ..engine.rules.scoring import possible_shares
from .kernel import Array

FUTURES = 2400


def win_chances(state: State, outcomes: Array) -> list[float]:
    """`outcomes` has each seat's pigs from the round under way, by deal. In later rounds all are taken as equals.

    A shared win is split, so the chances add up to one.
    """
    share = possible_shares(len(state.seats), MOST_PIGS)[0]
    later = _later_rounds(share, _rounds_to_come(state, outcomes, pigs_a_round=sum(share)))
    totals = np.array([seat.pigs for seat in state.seats]) + np.resize(outcomes, later.shape) + later
    wins = totals == totals.max(axis=1, keepdims=True)
    return [round(chance, 3) for chance in (wins / wins.sum(axis=1, keepdims=True)).mean(axis=0).tolist()]


def _rounds_to_come(state: State, outcomes: Array, pigs_a_round: int) -> int:
    """After the one under way."""
    if state.phase == "ended":
        return 0
    pen_after = round(state.pen - float(outcomes.sum(axis=1).mean()), 6)
    rounds = ceil(pen_after / pigs_a_round)
    if state.options.rounds:
        rounds = min(rounds, state.options.rounds - state.round)
    return max(0, rounds)


@cache
def _later_rounds(share: tuple[int, ...], rounds: int) -> Array:
    """Each future is there once for each seat, turned round the table, so that chance favours nobody."""
    rng = Random(rounds)
    size = len(share)
    futures = np.zeros((FUTURES // size, size), np.int64)
    for _ in range(rounds):
        futures += [shuffled(share, rng) for _ in futures]
    return np.concatenate([np.roll(futures, turn, axis=1) for turn in range(size)])
