"""Whether a count or a rating is beyond what chance gives. `tests` is how many were looked at to find it."""

from statistics import NormalDist

import numpy as np

from .differences import FALSE_ALARMS


def is_far_above(excess: float, *, error: float, tests: int) -> bool:
    """For a figure whose standard error is known."""
    return excess > error * NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / tests)


def is_too_many(hits: int, *, trials: int, chance: float, tests: int) -> bool:
    """By the exact binomial tail, since a few games are far from normal."""
    if hits <= trials * chance:
        return False
    counts = np.arange(1, trials + 1)
    log_ways = np.cumsum(np.log((trials - counts + 1) / counts))
    log_chances = log_ways + counts * np.log(chance) + (trials - counts) * np.log(1 - chance)
    tail = float(np.exp(log_chances[counts >= hits]).sum())
    return tail < FALSE_ALARMS / 2 / tests
