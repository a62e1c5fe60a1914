"""A table's scores once its layout no longer matters: first as lines, and then as games."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from ...engine.history.results import Scores
from ...engine.positions.notation import plain
from ..questions import Place
from ..words import Headings
from .scoring import MOST_IN_A_ROUND


class Score(Struct):
    name: str
    pigs: int | None  # None for a blank or a dash
    place: Place
    is_absent: bool = False  # a dash
    is_listed: bool = False  # the name was written for this line, so a blank is surely 0
    is_starred: bool = False


class GameKey(NamedTuple):
    """What the lines of one game have in common. Several games may share it."""

    page: int
    day: date | None
    game: str
    table: str


class Line(Struct):
    """One round's pigs, or running or final totals."""

    place: Place
    page: int
    stretch: int
    headings: Headings
    day: date | None
    time: str
    game: str
    table: str = ""
    round: int | None = None
    is_total: bool = False  # labelled as the sum of the lines above
    counts_rounds: bool = False  # `round` is from a column called Rounds
    scores: list[Score] = []
    named_winners: list[str] = []  # from a column called Winner

    @property
    def key(self) -> GameKey:
        return GameKey(self.page, self.day, self.game, self.table)

    def pigs(self) -> dict[str, int]:
        """By the plain name of each player who has a number."""
        return {plain(score.name): score.pigs for score in self.scores if score.pigs is not None}

    def pigs_by_name(self) -> dict[str, int]:
        """The same, with the names as they are written."""
        return {score.name: score.pigs for score in self.scores if score.pigs is not None}

    def is_small(self) -> bool:
        """No more than one round can give. Running totals are past that from their second line on."""
        return sum(self.pigs().values()) <= MOST_IN_A_ROUND

    def is_unparted_from(self, other: "Line") -> bool:
        """Whether neither the margin nor a gap shows that they are of different games."""
        return self.key == other.key and self.stretch == other.stretch

    def winners(self) -> list[str]:
        """Those who are starred or named as winners."""
        starred = [score.name for score in self.scores if score.is_starred]
        return list(dict.fromkeys([*starred, *self.named_winners]))


def sum_of(lines: Iterable[Line]) -> dict[str, int]:
    sums: dict[str, int] = {}
    for line in lines:
        for name, pigs in line.pigs().items():
            sums[name] = sums.get(name, 0) + pigs
    return sums


class WinnerMark(Struct):
    """Who a row of scores says has won, by a star, a tick or a name in a column called Winner."""

    row: int  # in the game's scores
    place: Place
    names: list[str]  # as they are written


class ScoredGame(Struct):
    place: Place
    players: list[str]
    scores: Scores  # a row for each round, or one row of totals
    places: list[Place]  # of each row of scores
    totals_only: bool = False
    rounds: int | None = None  # behind the totals, if the table says
    day: date | None = None
    time: str = ""
    label: str = ""
    table: str = ""
    headings: Headings = {}
    winner_marks: list[WinnerMark] = []
