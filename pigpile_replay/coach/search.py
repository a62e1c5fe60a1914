"""Comparing moves: a race finds the best, and fresh deals measure what the played one lost."""

from collections.abc import Sequence

import numpy as np

from ..engine import Move
from .kernel import Array
from .results import Estimate
from .rollout_input import RolloutInput
from .rollouts import TAKES_NEXT

FIRST_DEALS = 200
OUT_OF_RACE = 2.5  # standard errors behind the leader
NOT_WORTH_KNOWING = 0.01  # pigs
WANTED_ERROR = 0.018  # of a loss
FEWEST_DEALS, MOST_DEALS = 600, 8000


class MoveSearch:
    """Deals double each lap, and a move drops out once it is clearly behind: rollouts go where it is close."""

    def __init__(self, start: RolloutInput, moves: Sequence[Move], budget: int, seed: object) -> None:
        self.moves = moves
        self._pigs: list[Array] = [np.empty(0, np.int8)] * len(moves)
        self._takes = [0] * len(moves)
        running, deals = list(range(len(moves))), FIRST_DEALS
        while True:
            pigs, sums = start.roll([moves[n] for n in running], deals, (seed, "race", deals))
            for row, n in enumerate(running):
                self._pigs[n] = np.concatenate([self._pigs[n], pigs[row]])
                self._takes[n] += int(sums[row, TAKES_NEXT])
            budget -= deals * len(running)
            self.best = max(running, key=lambda n: self._pigs[n].sum())
            gaps = {n: self.gap(n) for n in running}
            running = [
                n for n, (gap, error) in gaps.items() if n == self.best or OUT_OF_RACE * error - gap > NOT_WORTH_KNOWING
            ]
            deals = min(2 * deals, budget // len(running))
            if len(running) == 1 or deals < FIRST_DEALS:
                return

    def gap(self, n: int) -> tuple[float, float]:
        """How far a move is behind the best on the deals that both played, and the standard error of that."""
        return _mean(self._pigs[self.best][: len(self._pigs[n])] - self._pigs[n])

    def deals_to_measure(self, n: int) -> int:
        wanted = len(self._pigs[n]) * (self.gap(n)[1] / WANTED_ERROR) ** 2
        return int(min(MOST_DEALS, max(FEWEST_DEALS, wanted)))

    def estimates(self, best_value: float | None = None) -> list[Estimate]:
        """Each move's value, as its gap below the best's."""
        value = _mean(self._pigs[self.best])[0] if best_value is None else best_value
        return [
            _estimate(move, value - max(0, self.gap(n)[0]), self._pigs[n], self._takes[n])
            for n, move in enumerate(self.moves)
        ]


def judge(
    start: RolloutInput, moves: Sequence[Move], played: int, budget: int, seed: object
) -> tuple[list[Estimate], int, float, float]:
    """Every move's estimate, the best's index, and the played move's loss with its standard error.

    The loss comes from deals that had no part in picking the best, so it is unbiased, and can be below zero.
    """
    race = MoveSearch(start, moves, budget, seed)
    pair = list(dict.fromkeys([race.best, played]))
    pigs, sums = start.roll([moves[n] for n in pair], race.deals_to_measure(played), (seed, "measure"))
    estimates = race.estimates(_mean(pigs[0])[0])
    for row, n in enumerate(pair):
        estimates[n] = _estimate(moves[n], _mean(pigs[row])[0], pigs[row], int(sums[row, TAKES_NEXT]))
    return estimates, race.best, *_mean(pigs[0] - pigs[-1])


def _mean(values: Array) -> tuple[float, float]:
    return float(values.mean()), float(values.std() / (len(values) - 1) ** 0.5)


def _estimate(move: Move, value: float, pigs: Array, takes: int) -> Estimate:
    shares = (takes / len(pigs), float((pigs == 3).mean()), float((pigs == 0).mean()))
    return Estimate.of(move, value, _mean(pigs)[1], *shares)
