"""Shuffling. Only `random()` is promised to stay the same between Pythons, so nothing else is used."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

from ..engine.cards import CARDS, COPIES
from ..engine.table import Table

T = TypeVar("T")


def pick(choices: Sequence[T], rng: Random) -> T:
    return choices[int(rng.random() * len(choices))]


def shuffled(cards: Iterable[T], rng: Random) -> list[T]:
    return sorted(cards, key=lambda _: rng.random())


def undealt(table: Table, rng: Random) -> Iterator[int]:
    """The cards that this round has not shown yet, shuffled."""
    return iter(shuffled([card for card in CARDS for _ in range(COPIES[card] - table.counted[card])], rng))
