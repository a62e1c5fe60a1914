"""The letters that an anonymous site has for names. Nothing about a name decides its letter."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, count, product
from string import ascii_uppercase

LETTERS = ascii_uppercase.replace("I", "")  # "I won" would seem to be said by the site's author
Seatings = dict[str, list[str]]  # each game's players, by the game's public id


def letters_for(games: Seatings, before: Seatings) -> dict[str, str]:
    """A letter for each name, in the order in which they first sat down.

    `before` has the letters that the site had until now. Whoever sits in one of those seats keeps that letter, even if
    older games have come or gone.
    """
    votes = Counter(pair for game, names in games.items() for pair in zip(names, before.get(game, ()), strict=False))
    letters: dict[str, str] = {}
    for (name, letter), _ in votes.most_common():
        if name not in letters and letter not in letters.values():
            letters[name] = letter
    used = set(chain.from_iterable(before.values()))
    free = (letter for letter in _all_letters() if letter not in used)
    for name in chain.from_iterable(games.values()):
        if name not in letters:
            letters[name] = next(free)
    return letters


def _all_letters() -> Iterator[str]:
    """A to Z, and then AA."""
    for length in count(1):
        yield from map("".join, product(LETTERS, repeat=length))
