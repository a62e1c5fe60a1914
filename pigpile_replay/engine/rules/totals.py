"""Could rule 17 have led to these final totals?"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations

from ..options import MOST_PIGS
from .scoring import PRIZES, possible_shares


def totals_are_possible(pigs: Sequence[int], rounds: int, pen: int) -> bool:
    """Only the last round can find the pen short."""
    if rounds < 1 or sum(pigs) > pen:
        return False
    if _in_full_rounds(tuple(sorted(pigs)), rounds):
        return True
    if sum(pigs) != pen:
        return False
    for last_round in _rounds_that_empty_the_pen(len(pigs)):
        earlier = [total - won for total, won in zip(pigs, last_round, strict=True)]
        if _in_full_rounds(tuple(sorted(earlier)), rounds - 1):
            return True
    return False


def _rounds_that_empty_the_pen(size: int) -> Iterator[tuple[int, ...]]:
    """Every result, by seat, of a round that finds fewer pigs in the pen than it could give."""
    full_round = sum(possible_shares(size, MOST_PIGS)[0])
    for left in range(1, full_round):
        for share in possible_shares(size, left):
            if sum(share) == left:
                yield from set(permutations(share))


@lru_cache(maxsize=4096)
def _in_full_rounds(pigs: tuple[int, ...], rounds: int) -> bool:
    """Whether the first and second places can be shared out so that single pigs make up the rest.

    Counts are enough: by König's theorem, counts that add up can always be laid out as rounds.
    """
    sums = [sum(share) for share in possible_shares(len(pigs), MOST_PIGS)]
    first, second = PRIZES
    adds_up = rounds * min(sums) <= sum(pigs) <= rounds * max(sums)
    if not adds_up or min(pigs) < 0:
        return False
    # A bit for each count of firsts and seconds that the players so far can have between them.
    reached = 1
    width = len(pigs) * rounds + 1
    for total in pigs:
        before = reached
        reached = 0
        for firsts in range(min(rounds, total // first) + 1):
            for seconds in range((total - first * firsts) // second + 1):
                singles = total - first * firsts - second * seconds
                if firsts + seconds + singles <= rounds:
                    reached |= before << (firsts * width + seconds)
        reached &= (1 << (rounds + 1) * width) - 1  # no more firsts than rounds
    every_place_taken = 1 << (rounds * width + rounds)
    return bool(reached & every_place_taken)
