"""One ridge fit of every round's pigs against its table's. docs/club.md has the method and its trials.

The model: a player's pigs in a round, less the table's mean, are that player's strength, less the table's mean
strength, plus luck. It needs no order of games, and a tie is just two equal scores.
"""

from functools import cached_property

import numpy as np
import numpy.typing as npt
import polars as pl

from ..engine.players import TABLE_SIZES
from ..engine.rules.scoring import pigs_variance
from .intervals import Z
from .numbering import renumbered

Numbers = npt.NDArray[np.float64]
AVERAGE_RATING = 25
POINTS_A_PIG = 10
# Pigs a round by which strengths are expected to differ. Wide, so that intervals hold for uneven clubs too.
SPREAD = 0.5
MOST_EXACT = 1000  # players; a larger matrix is too slow to invert
_VARIANCES = np.array([pigs_variance(size) if size in TABLE_SIZES else 0 for size in range(TABLE_SIZES.stop)])


class Tables:
    """Who played how many rounds with whom. `seats` has every seat of each game, with a game's rows together."""

    def __init__(self, seats: pl.DataFrame, rounds: Numbers, spread: float = SPREAD) -> None:
        numbers = seats["number"].to_numpy()
        self.game = seats["order"].to_numpy()
        self.player, self.examples = renumbered(numbers)  # `examples` has a row of each player
        self.size = seats["table_size"].to_numpy()
        self.rounds = rounds
        self.count = len(self.examples)
        self.luck = float(np.average(_VARIANCES[self.size], weights=rounds))  # its variance in one round
        self.ridge = self.luck / spread**2

    def by_player(self, values: Numbers) -> Numbers:
        return np.bincount(self.player, weights=values, minlength=self.count).astype(float)

    def strengths(self, sums: Numbers) -> Numbers:
        """`sums` has each player's pigs above the tables' means."""
        if self.count <= MOST_EXACT:
            return self._inverse @ sums
        return self._by_conjugate_gradients(sums)

    def _by_conjugate_gradients(self, sums: Numbers) -> Numbers:
        found = np.zeros(self.count)
        rest = sums.copy()
        step = sums.copy()
        for _ in range(self.count):
            left = rest @ rest
            if left < 1e-18:
                break
            expected = self._expected(step)
            length = left / (step @ expected)
            found = found + length * step
            rest = rest - length * expected
            step = rest + (rest @ rest) / left * step
        return found

    def errors(self) -> Numbers:
        """Of each strength against the average player's, which is what a rating states."""
        if self.count <= MOST_EXACT:
            own = np.diag(self._inverse) - 1 / (self.ridge * self.count)
        else:
            own = 1 / (self.by_player(self.rounds * (1 - 1 / self.size)) + self.ridge)
        return np.sqrt(self.luck * own).astype(float)

    def _expected(self, strengths: Numbers) -> Numbers:
        own = strengths[self.player]
        mean = np.bincount(self.game, own)[self.game] / self.size
        return self.by_player(self.rounds * (own - mean)) + self.ridge * strengths

    @cached_property
    def _inverse(self) -> Numbers:
        count = self.count
        shared_rounds = self.rounds / self.size
        met = np.zeros((count, count))  # each pair of a table once, by the earlier seat and the later
        for step in range(1, int(self.size.max())):
            pairs = self.player[:-step] * count + self.player[step:]
            is_one_table = self.game[:-step] == self.game[step:]
            weights = np.where(is_one_table, shared_rounds[step:], 0)
            met += np.bincount(pairs, weights, count * count).reshape(count, count)
        normal = np.diag(self.by_player(self.rounds - shared_rounds) + self.ridge) - met - met.T
        return np.linalg.inv(normal).astype(float)


def ratings(seats: pl.DataFrame) -> pl.DataFrame:
    """A row for each player who has a round with a result."""
    seats = seats["order", "table_size", "number", "player", "round_above_n", "round_above_sum"]
    seats = seats.filter(pl.col("round_above_n") > 0)
    names = seats["player"].clear()
    rating = np.zeros(0)
    sigma = np.zeros(0)
    games = np.zeros(0)
    if len(seats):
        tables = Tables(seats, seats["round_above_n"].to_numpy().astype(float))
        strengths = tables.strengths(tables.by_player(seats["round_above_sum"].to_numpy()))
        # Rounded, so that equal results give equal ratings whatever the order of the sums.
        rating = (AVERAGE_RATING + POINTS_A_PIG * strengths).round(9)
        sigma = (POINTS_A_PIG * tables.errors()).round(9)
        names = seats["player"].gather(tables.examples)
        games = tables.by_player(np.ones(len(seats)))
    return pl.DataFrame(
        {
            "player": names,
            "rating": rating,
            "rating_sigma": sigma,
            "rated_games": games.astype(np.int64),
            "rating_low": rating - Z * sigma,
            "rating_high": rating + Z * sigma,
        }
    )
