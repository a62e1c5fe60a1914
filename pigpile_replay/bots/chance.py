"""Shuffling. Only `random()` is promised to stay the same between Pythons, so nothing else is used."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from numbers import Integral
from random import Random
from typing import TypeVar

from ..engine import State
from ..engine.cards import CARDS, COPIES
from ..engine.rules.decide import check_is_state
from ..engine.table import Table, table_from
from ..language import Phrase, PigPileError, bad_choice

T = TypeVar("T")


def pick(choices: Sequence[T], rng: Random) -> T:
    return choices[int(rng.random() * len(choices))]


def shuffled(cards: Iterable[T], rng: Random) -> list[T]:
    return sorted(cards, key=lambda _: rng.random())


def undealt(table: Table, rng: Random) -> Iterator[int]:
    """The cards that this round has not shown yet, shuffled."""
    return iter(shuffled([card for card in CARDS for _ in range(COPIES[card] - table.counted[card])], rng))


def read_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(48)
    if isinstance(seed, bool) or not isinstance(seed, Integral) or abs(int(seed)) >= 2**63:
        raise PigPileError(Phrase("log.bad_seed", seed=repr(seed)[:60]))
    return int(seed)


def series_seed(seed: int, number: int) -> int:
    """The seed of a series' game. The first has the series' own; neighbouring series share no game."""
    if number == 0:
        return seed
    digest = hashlib.sha256(f"{seed}:{number}".encode()).digest()
    return int.from_bytes(digest[:6])


def deal_unseen(view: State, rng: Random) -> State:
    """A position that the view could be of: its unseen hand and Slop cards are dealt at random.

    >>> from random import Random
    >>> guess = pp.deal_unseen(pp.position("A 5 9; B ? ?; C ?"), Random(1))
    >>> None in guess.seats[1].hand
    False

    Every card that the round has not shown is as likely as any other. The draw pile stays a count.
    """
    check_is_state(view)
    if not hasattr(rng, "random"):
        raise bad_choice("rng", rng, "random.Random(…)")
    table = table_from(view)
    deck = undealt(table, rng)
    for holding in table.holdings:
        holding.hand += islice(deck, holding.unseen)
        holding.unseen = 0
        holding.slop = {slot: card or next(deck) for slot, card in holding.slop.items()}
    return table.to_state()
