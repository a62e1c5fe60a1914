"""Sharing out the pigs: rules 17 and 18."""

from collections.abc import Iterable, Sequence
from functools import cache

PRIZES = (3, 2)  # first out, second out


def share_pigs(out: Sequence[int], cards_left: Sequence[int], dealer: int, pen: int) -> tuple[int, ...]:
    """The pigs that each seat wins in a round."""
    size = len(cards_left)
    rest = [seat for seat in range(size) if seat not in out]
    rest.sort(key=lambda seat: (cards_left[seat], (seat - dealer) % size))
    most = max(cards_left)
    owed = list(PRIZES)
    for seat in rest:
        gets_a_pig = size == 3 or cards_left[seat] < most
        owed.append(1 if gets_a_pig else 0)
    won = dict(zip([*out, *rest], _paid(owed, pen), strict=True))
    return tuple(won[seat] for seat in range(size))


def possible_shares(size: int, pen: int) -> list[tuple[int, ...]]:
    """Every result that a round can have, in the order of payment."""
    rest = size - len(PRIZES)
    counts_of_single_pigs = [1] if size == 3 else range(rest)
    shares = set()
    for singles in counts_of_single_pigs:
        owed = list(PRIZES) + [1] * singles + [0] * (rest - singles)
        shares.add(_paid(owed, pen))
    return sorted(shares, reverse=True)


@cache
def pigs_variance(size: int) -> float:
    """The sample variance of one round's pigs at a table of this size, when one player holds most cards."""
    share = possible_shares(size, sum(PRIZES) + size)[0]
    mean = sum(share) / size
    return sum((pigs - mean) ** 2 for pigs in share) / (size - 1)


def places_out(pigs: Sequence[int]) -> list[int | None]:
    """By seat, 1 or 2 if the round's pigs show that it went out first or second. A short pen may hide the second."""
    paid = sorted(filter(None, pigs), reverse=True)[: len(PRIZES)]
    return [paid.index(won) + 1 if won in paid else None for won in pigs]


def leaders(pigs: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, won in enumerate(pigs) if won == max(pigs))


def _paid(owed: Iterable[int], pen: int) -> tuple[int, ...]:
    paid = []
    for pigs in owed:
        paid.append(min(pigs, pen))
        pen -= paid[-1]
    return tuple(paid)
