"""Which stored game each game of a table is. No two are paired with the same one, so two like games stay two."""

from collections.abc import Callable, Sequence
from datetime import date

from msgspec import Struct

from ..log import Game
from ..log.outline import Outline
from .days import day_of
from .lookalikes import Lookalikes
from .matching import Relation, relate


class Stored(Struct):
    game: Game
    outline: Outline
    removed: bool
    counted_as: str | None = None  # the id of its twin, if that counts in its place


class Pair(Struct):
    stored: Stored
    relation: Relation | None  # None if the table gives the game just as it did last time


def pair_games(
    games: Sequence[Outline], stored: Sequence[Stored], aliases: dict[str, str], by_own_id: bool
) -> dict[int, Pair]:
    """By the index of the table's game. One that the table still has unchanged is no candidate for another.

    A table's game goes by the id that the table last gave it, and a log `by_own_id`.
    """
    pairing = _Pairing(games, stored, aliases, by_own_id)
    pairing.pair_by_id(removed=False)
    pairing.pair_same(removed=False)
    pairing.pair_by_id(removed=True)
    pairing.pair_same(removed=True)
    pairing.pair_differing()
    return pairing.pairs


class _Pairing:
    def __init__(
        self, games: Sequence[Outline], stored: Sequence[Stored], aliases: dict[str, str], by_own_id: bool
    ) -> None:
        self._by_own_id = by_own_id
        self.pairs: dict[int, Pair] = {}
        self._aliases = aliases
        self._games = dict(enumerate(games))  # those with no pair yet
        self._stored = dict(enumerate(stored))

    def pair_by_id(self, removed: bool) -> None:
        numbers = {
            one.outline.game_id if self._by_own_id else one.outline.table_id: number
            for number, one in self._stored.items()
            if one.removed == removed
        }
        for index, game in list(self._games.items()):
            if game.game_id in numbers:
                self._pair(index, numbers.pop(game.game_id), None)

    def pair_same(self, removed: bool) -> None:
        candidates = [number for number, one in self._stored.items() if one.removed == removed]
        self._pair_best(candidates, only_same=True, same_table=lambda _: False)

    def pair_differing(self) -> None:
        """A game of another table, such as last year's, may have the same totals by chance."""
        held = [pair.stored.outline for pair in self.pairs.values() if pair.stored.outline.table_id]
        first_day = min((day_of(game.now.started_at) or date.min for game in held), default=None)
        missing = sum(one.outline.table_id is not None and not one.removed for one in self._stored.values())
        all_may_be_here = missing <= len(self._games)

        def same_table(old: Outline) -> bool:
            if old.table_said is None:
                return False
            day = day_of(old.table_said.started_at)
            if first_day is None:
                return all_may_be_here and day is not None
            return all_may_be_here or (day or date.min) >= first_day

        spoken_for = {pair.stored.counted_as for pair in self.pairs.values()}
        candidates = [
            number
            for number, one in self._stored.items()
            if one.counted_as is None and one.outline.game_id not in spoken_for
        ]
        self._pair_best(candidates, only_same=False, same_table=same_table)

    def _pair_best(self, candidates: list[int], only_same: bool, same_table: Callable[[Outline], bool]) -> None:
        lookalikes = Lookalikes(self._aliases, loosely=not only_same)
        for number in candidates if self._games else ():
            lookalikes.add(number, self._stored[number].outline)
        found = []
        for index, game in self._games.items() if candidates else ():
            for number in lookalikes.like(game):
                old = self._stored[number].outline
                relation = relate(game, old, self._aliases, old.table_version, same_table(old))
                if relation.kind == "same" or (relation.kind != "different" and not only_same):
                    found.append((_rank(game, self._stored[number], relation), index, number, relation))
        for _, index, number, relation in sorted(found, key=lambda one: one[:3]):
            if index in self._games and number in self._stored:
                self._pair(index, number, relation)

    def _pair(self, index: int, number: int, relation: Relation | None) -> None:
        del self._games[index]
        self.pairs[index] = Pair(self._stored.pop(number), relation)


def _rank(game: Outline, stored: Stored, relation: Relation) -> tuple[object, ...]:
    """The surest pairs are made first."""
    said = stored.outline.table_said or stored.outline.now
    return not relation.sure, relation.differences.count(), stored.removed, said.title != game.now.title
