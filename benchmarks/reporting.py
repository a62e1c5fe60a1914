"""Printing a figure beside its target, and telling a regression from noise.

A target is what the product aims at. A figure *fails* only if it is past its target by more than its noise.
Where a target is known to be missed, `usual` is the figure that the product has, and a failure is counted from that.
"""

import statistics
from math import inf
from typing import NamedTuple

from .measure import seconds

MISSED = []
FAILED = []
SLOWNESS_SEEN = []  # in the part that is running

# The most by which each kind of figure wanders between runs, as a factor.
TIME_NOISE = 1.5  # once the machine's own speed is allowed for
RATIO_NOISE = 1.3
MEMORY_NOISE = 1.15
YARDSTICK_SECONDS = 0.12  # on the machine of docs/performance.md


class Range(NamedTuple):
    least: float
    most: float

    def holds(self, value):
        return self.least <= value <= self.most

    def __str__(self):
        bounds = {"≥": self.least, "≤": self.most}
        return ", ".join(f"{sign} {_rounded(bound)}" for sign, bound in bounds.items() if abs(bound) < inf)


def begin_part(name):
    SLOWNESS_SEEN[:] = [slowness()]
    print(f"\n{name}, with the machine's slowness at {SLOWNESS_SEEN[0]:.1f}")


def report(name, value, unit="", at_least=None, at_most=None, usual=None, noise=0):
    """`noise` is in the figure's unit. A figure that is the same in every run has none."""
    target = Range(-inf if at_least is None else at_least, inf if at_most is None else at_most)
    accepted = target if usual is None else Range(min(target.least, usual), max(target.most, usual))
    limit = Range(accepted.least - noise, accepted.most + noise)
    if not limit.holds(value):
        verdict = f"FAILED (the limit is {limit})"
        FAILED.append(name)
    elif not target.holds(value):
        verdict = f"missed (the limit is {limit})"
        MISSED.append(name)
    else:
        verdict = "met" if str(target) else ""
    print(f"  {name:<62}{_rounded(value):>12} {unit:<9}{target!s:<8} {verdict}", flush=True)


def report_time(name, value, unit, at_most, usual=None):
    """Its limit is a ratio to a yardstick, so a slow or busy machine fails nothing.

    A shared machine's speed can halve and recover within a figure, so the part's slowest yardstick counts.
    """
    SLOWNESS_SEEN.append(slowness())
    accepted = usual or at_most
    report(name, value, unit, at_most=at_most, usual=usual, noise=accepted * (TIME_NOISE * max(SLOWNESS_SEEN) - 1))


def report_ratio(name, value, at_least=None, at_most=None):
    """Of two times or sizes that were taken in one run."""
    noise = at_most * (RATIO_NOISE - 1) if at_most else at_least * (1 - 1 / RATIO_NOISE)
    report(name, value, "×", at_least, at_most, noise=noise)


def report_memory(name, value, unit, at_most, usual=None):
    report(name, value, unit, at_most=at_most, usual=usual, noise=(usual or at_most) * (MEMORY_NOISE - 1))


def report_share(name, outcomes, at_least=None):
    """With Wilson's 95% interval. It fails if all of that is below the target."""
    n = len(outcomes)
    share = statistics.mean(outcomes)
    z = 1.96
    middle = share + z**2 / (2 * n)
    half = z * (share * (1 - share) / n + z**2 / (4 * n**2)) ** 0.5
    low, high = (100 * (middle + way * half) / (1 + z**2 / n) for way in (-1, 1))
    report(f"{name}, of {n} ({low:.0f} to {high:.0f})", 100 * share, "%", at_least=at_least, noise=high - 100 * share)


def slowness():
    """How many times as long as `YARDSTICK_SECONDS` some plain Python takes just now.

    It is at least 1, since a quicker machine does not shorten a frame or a write to the disk.
    """
    return max(1, seconds(_yardstick) / YARDSTICK_SECONDS)


def outcome():
    """Prints the targets that were missed, and gives what `sys.exit` takes."""
    if MISSED:
        print("\nMissed, but within their limits:", *MISSED, sep="\n  ")
    return "\n  ".join(["\nFailed:", *FAILED]) if FAILED else 0


def _yardstick():
    """None of the product's code, or a regression would slow it too."""
    counts = {}
    for number in range(1_000_000):
        counts[number % 1000] = counts.get(number % 1000, 0) + len(str(number))


def _rounded(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
