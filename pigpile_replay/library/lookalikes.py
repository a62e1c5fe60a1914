"""Finding the few games that are worth comparing with one, so that the work grows in step with a folder.

A game is filed under some keys, and is compared only with games that share one.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator

from ..engine.events import Version
from ..log.outline import Outline
from .aliases import usual_key
from .days import days_or_none
from .matching import TELLING_MOVES, totals_of

MOST_UNDER_A_KEY = 12


class Traits:
    """One version of a game, in forms that do not depend on its seats or on the spelling of its names."""

    def __init__(self, game: Outline, version: Version, aliases: dict[str, str]) -> None:
        names = [usual_key(name, aliases) for name in version.players]
        self.days = days_or_none(version.started_at)
        self.title = version.title
        self.is_imported = game.is_imported
        self.players = frozenset(names)
        self.totals = frozenset(zip(names, totals_of(version), strict=False))
        self.rounds = tuple(frozenset(zip(names, pigs, strict=False)) for pigs in version.scores)
        self.nameless_totals = tuple(sorted(totals_of(version)))
        self.nameless_rounds = tuple(sorted(zip(*version.scores, strict=False)))
        self.opening = tuple(game.opening[:TELLING_MOVES])


Keys = Callable[[Traits], Iterator[object]]


class Lookalikes:
    """Games by number. `keys` is one of the functions below, and says how alike they must be."""

    def __init__(self, aliases: dict[str, str], keys: Keys) -> None:
        self._aliases = aliases
        self._keys = keys
        self._numbers: defaultdict[object, list[int]] = defaultdict(list)

    def add(self, number: int, game: Outline) -> None:
        for key in self._keys_of(game):
            self._numbers[key].append(number)

    def like(self, game: Outline) -> list[int]:
        found: set[int] = set()
        for key in self._keys_of(game):
            found.update(self._numbers.get(key, [])[-MOST_UNDER_A_KEY:])
        return sorted(found)

    def _keys_of(self, game: Outline) -> set[object]:
        return {key for version in game.versions for key in self._keys(Traits(game, version, self._aliases))}


def by_result(game: Traits) -> Iterator[object]:
    """For games of one night that agree."""
    for day in game.days:
        yield "whole", day, game.title, game.rounds
        yield "totals", day, game.totals
        if len(game.rounds) >= 3:
            yield "first rounds", day, game.rounds[:3]
        if game.opening:
            yield "first moves", day, game.opening


def by_result_or_row(game: Traits) -> Iterator[object]:
    """Also for one row of a table, as it was before and after a mend."""
    yield from by_result(game)
    if game.is_imported:
        for day in game.days:
            yield "place", day, game.title


def by_night_and_players(game: Traits) -> Iterator[object]:
    for day in game.days:
        yield "players", day, game.players


def by_any_sign(game: Traits) -> Iterator[object]:
    """Also for games that differ in a name, a date or some scores."""
    yield from by_result(game)
    yield from by_night_and_players(game)
    for day in game.days:
        yield "place", day, game.title
        yield "pigs", day, game.nameless_totals
        yield "day", day
    yield "totals on any day", game.totals
    yield "rounds under any names", game.nameless_rounds
    yield "first two rounds", game.rounds[:2]
    yield "next two rounds", game.rounds[2:4]
    yield "first moves on any day", game.opening


def by_players_or_pigs(game: Traits) -> Iterator[object]:
    """For games that differ in their date, and also in a name, some scores or both."""
    yield "players on any day", game.players
    for name in game.players:
        yield "all players but one", game.players - {name}
    yield "pigs on any day", game.nameless_totals
