"""Setting the later half of a player's games against the earlier, like with like."""

from statistics import NormalDist
from typing import Literal

import numpy as np
import polars as pl

from ..engine.options import read_rule
from ..stats.batch import STANDARD
from ..stats.intervals import ALIKE, students_t

col = pl.col
# What else tells the halves apart, so that a change in the loss need not be the player's.
Obstacle = Literal["other_tables", "other_rules", "other_grading"]
LEAST_FREEDOM = 3  # with less, `students_t` is too small so far out in the tail
MOST_GRADED_RATIO = 1.5  # between the halves' graded decisions a round, if some games are recorded
_LENGTH_OF_GAME = ("rounds", "pigs")  # these options change nothing within a round


class Halves:
    """Student's test in a regression that allows for whatever alone changes how much can be lost.

    That is the table's size, the house rules, and how much of a recorded game could be graded.
    """

    def __init__(self, games: pl.DataFrame) -> None:
        self._games = games
        self._weights = np.sqrt(games["rounds"].to_numpy())
        terms, self.obstacle = _terms_to_allow_for(games)
        self._design = np.column_stack([games["is_later"].to_numpy(), terms]) * self._weights[:, None]
        self._freedom = len(games) - self._design.shape[1]

    def rise_in(self, column: str) -> float:
        """From the earlier games to the later, in standard errors. There must be no `obstacle`."""
        design = self._design
        values = self._games[column].to_numpy() * self._weights
        inverse = np.linalg.inv(design.T @ design)
        fit = inverse @ design.T @ values
        variance = np.sum((values - design @ fit) ** 2) / self._freedom
        return float(fit[0] / max(np.sqrt(variance * inverse[0, 0]), ALIKE))

    def threshold(self, share: float) -> float:
        """The rise that chance exceeds in this share of seasons."""
        return float(students_t(NormalDist().inv_cdf(1 - share), np.array(self._freedom, float)))


def _terms_to_allow_for(games: pl.DataFrame) -> tuple[np.ndarray, Obstacle | None]:
    """A column for each condition that varies, up to the first that leaves nothing to compare."""
    is_later = games["is_later"].to_numpy()
    terms = np.ones((len(games), 1))
    for obstacle, term in _conditions(games):
        if not _adds_to(terms, term):
            continue
        terms = np.column_stack([terms, term])
        freedom = len(games) - terms.shape[1] - 1
        if freedom < LEAST_FREEDOM or not _adds_to(terms, is_later):
            return terms, obstacle
    return terms, "other_grading" if _are_graded_unevenly(games) else None


def _conditions(games: pl.DataFrame) -> list[tuple[Obstacle, np.ndarray]]:
    terms: list[tuple[Obstacle, np.ndarray]] = [("other_tables", games["table_size"].to_numpy())]
    rules = [_rules_of_play(options) for options in games["options"]]
    for rule in sorted(set().union(*rules)):
        terms.append(("other_rules", np.array([rule in in_force for in_force in rules])))
    is_recorded = (games["source"] == "recorded").fill_null(value=False).to_numpy()
    terms.append(("other_grading", is_recorded))
    return terms


def _rules_of_play(options: str) -> set[str]:
    changed = [] if options == STANDARD else options.split(", ")
    return {rule for rule in changed if read_rule(rule)[0] not in _LENGTH_OF_GAME}


def _adds_to(design: np.ndarray, term: np.ndarray) -> bool:
    return bool(np.linalg.matrix_rank(np.column_stack([design, term])) > design.shape[1])


def _are_graded_unevenly(games: pl.DataFrame) -> bool:
    """Hindsight grades more of one recording than of another, and nothing of a round that has only its scores."""
    if not (games["source"] == "recorded").any():
        return False
    halves = games.group_by("is_later").agg(graded=col("graded").sum() / col("rounds").sum())
    return bool(halves.select(col("graded").max() > MOST_GRADED_RATIO * col("graded").min()).item())
