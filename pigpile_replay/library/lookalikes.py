"""Finding the few games that are worth comparing with one, so that the work grows in step with a folder."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from ..engine.events import Version
from ..log.outline import Outline
from .aliases import usual_key
from .days import days_or_none
from .matching import TELLING_MOVES, totals_of

MOST_UNDER_A_KEY = 12


class Lookalikes:
    """Games by number. With `loosely`, it also finds those that differ in a name, a date or some scores."""

    def __init__(self, aliases: dict[str, str], loosely: bool) -> None:
        self._aliases = aliases
        self._loosely = loosely
        self._games: defaultdict[object, list[int]] = defaultdict(list)

    def add(self, number: int, game: Outline) -> None:
        for key in {key for version in game.versions for key in self._keys(game, version)}:
            self._games[key].append(number)

    def like(self, game: Outline) -> list[int]:
        keys = {key for version in game.versions for key in self._keys(game, version)}
        latest = (islice(reversed(self._games.get(key, [])), MOST_UNDER_A_KEY) for key in keys)
        return sorted({number for numbers in latest for number in numbers})

    def _keys(self, game: Outline, version: Version) -> Iterator[object]:
        names = [usual_key(name, self._aliases) for name in version.players]
        totals = frozenset(zip(names, totals_of(version), strict=False))
        rounds = tuple(frozenset(zip(names, pigs, strict=False)) for pigs in version.scores)
        opening = tuple(game.opening[:TELLING_MOVES])
        for day in days_or_none(version.started_at):
            yield "whole", day, version.title, rounds
            yield "totals", day, totals
            if len(rounds) >= 3:
                yield "first rounds", day, rounds[:3]
            if opening:
                yield "first moves", day, opening
            if self._loosely:
                yield "place", day, version.title
                yield "players", day, frozenset(names)
                yield "pigs", day, tuple(sorted(totals_of(version)))
                yield "day", day
        if self._loosely:
            yield "totals on any day", totals
            yield "rounds under any names", tuple(sorted(zip(*version.scores, strict=False)))
            yield "first two rounds", rounds[:2]
            yield "next two rounds", rounds[2:4]
            yield "first moves on any day", opening
