"""Comparing moves on the same deals: a race finds the best, and a trial on fresh deals measures it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..engine import Move
from .kernel import Array
from .rollout_input import Company, RolloutInput
from .rollouts import SUMS, TAKES

FIRST_DEALS = 24
OUT_OF_RACE = 2.5  # standard errors behind the leader
NOT_WORTH_KNOWING = 0.02  # pigs
LEAST_SPREAD = 0.15  # pigs. A few deals that happen to agree must not end a race


class Measured(NamedTuple):
    pigs: float
    error: float  # the standard error


class Precision(NamedTuple):
    """How closely a gap is to be measured."""

    error: float
    fewest_deals: int
    most_deals: int


class Trial:
    """The rollouts of some moves so far. Moves are known by their indexes."""

    def __init__(self, start: RolloutInput, moves: Sequence[Move], company: Company, seed: object) -> None:
        self.start = start
        self.moves = moves
        self._company = company
        self.seed = seed
        self.pigs: list[Array] = [np.empty(0)] * len(moves)
        self._sums = np.zeros((len(moves), SUMS))
        self._laps = 0

    def roll(self, running: Sequence[int], deals: int) -> "Trial":
        self._laps += 1
        pigs, sums = self.start.roll([self.moves[n] for n in running], deals, (self.seed, self._laps), self._company)
        for row, n in enumerate(running):
            self.pigs[n] = np.concatenate([self.pigs[n], pigs[row]])
        self._sums[list(running)] += sums
        return self

    def race(self, budget: int) -> int:
        """The best move. Deals double each lap, and a move drops out once it is clearly behind."""
        running = list(range(len(self.moves)))
        deals = FIRST_DEALS
        while True:
            self.roll(running, deals)
            budget -= deals * len(running)
            best = max(running, key=lambda n: self.pigs[n].sum())
            running = [n for n in running if n == best or self._may_catch_up(n, best)]
            deals = min(2 * deals, budget // len(running))
            if len(running) == 1 or deals < FIRST_DEALS:
                return best

    def _may_catch_up(self, n: int, best: int) -> bool:
        gap = self.gap(best, n)
        least_error: float = LEAST_SPREAD / len(self.pigs[best]) ** 0.5
        return OUT_OF_RACE * max(gap.error, least_error) - gap.pigs > NOT_WORTH_KNOWING

    def runner_up(self, best: int) -> int:
        others = [n for n in range(len(self.moves)) if n != best]
        return min(others, key=lambda n: self.gap(best, n).pigs)

    def measure(self, better: int, worse: int, wanted: Precision) -> Measured:
        """The gap between two moves, on as many deals as the wanted error takes."""
        pair = list(dict.fromkeys([better, worse]))
        self.roll(pair, wanted.fewest_deals)
        needed = wanted.fewest_deals * (self.gap(better, worse).error / wanted.error) ** 2
        more = int(min(wanted.most_deals, needed)) - wanted.fewest_deals
        if more > 0:
            self.roll(pair, more)
        return self.gap(better, worse)

    def value(self, n: int) -> Measured:
        """A move's mean pigs."""
        return _mean(self.pigs[n])

    def gap(self, better: int, worse: int) -> Measured:
        """How far one move is behind another on the deals that both played."""
        both = min(len(self.pigs[better]), len(self.pigs[worse]))
        return _mean(self.pigs[better][:both] - self.pigs[worse][:both])

    def takes(self, n: int) -> float:
        """How often the mover takes the pile, now or when play comes back."""
        return float(self._sums[n, TAKES]) / len(self.pigs[n])


def _mean(values: Array) -> Measured:
    count = len(values)
    mean = float(values.sum()) / count
    variance = max(0.0, float((values * values).sum()) / count - mean**2)
    return Measured(mean, error=(variance / (count - 1)) ** 0.5)
