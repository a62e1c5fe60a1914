"""Which stored game each game of a table is. No two are paired with the same one, so two like games stay two."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from msgspec import Struct

from ..log import Game
from ..log.outline import Outline
from .days import day_of, may_be_a_slip
from .lookalikes import Lookalikes
from .matching import Relation, relate

ENTERED_LATE = timedelta(days=3)  # totals that are entered with no date get the day of their entry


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
        self._pair_best(candidates, only_same=True, same_table=lambda game, old: False)

    def pair_differing(self) -> None:
        table = _TableSoFar(list(self.pairs.values()), list(self._stored.values()), len(self._games))
        spoken_for = {pair.stored.counted_as for pair in self.pairs.values()}
        candidates = [
            number
            for number, one in self._stored.items()
            if one.counted_as is None and one.outline.game_id not in spoken_for
        ]
        self._pair_best(candidates, only_same=False, same_table=table.may_have_held)

    def _pair_best(
        self, candidates: list[int], only_same: bool, same_table: Callable[[Outline, Outline], bool]
    ) -> None:
        lookalikes = Lookalikes(self._aliases, loosely=not only_same)
        for number in candidates if self._games else ():
            lookalikes.add(number, self._stored[number].outline)
        found = []
        for index, game in self._games.items() if candidates else ():
            for number in lookalikes.like(game):
                old = self._stored[number].outline
                relation = relate(game, old, self._aliases, old.table_version, same_table(game, old))
                if relation.kind == "same" or (relation.kind != "different" and not only_same):
                    found.append((_rank(game, self._stored[number], relation), index, number, relation))
        for _, index, number, relation in sorted(found, key=lambda one: one[:3]):
            if index in self._games and number in self._stored:
                self._pair(index, number, relation)

    def _pair(self, index: int, number: int, relation: Relation | None) -> None:
        del self._games[index]
        self.pairs[index] = Pair(self._stored.pop(number), relation)


class _TableSoFar:
    """Which of the stored games with no pair the table may have had before it was mended.

    A game of another table, such as last year's, may have the same totals by chance.
    """

    def __init__(self, pairs: Sequence[Pair], unpaired: Sequence[Stored], games_left: int) -> None:
        self._is_known = bool(pairs)
        held = [pair.stored.outline for pair in pairs if pair.stored.outline.table_id]
        self._first_day = min((day_of(game.now.started_at) or date.min for game in held), default=None)
        missing = [one.outline for one in unpaired if one.outline.table_id and not one.removed]
        self._all_may_be_here = len(missing) <= games_left
        self._undated_may_be_here = sum(_day_in_table(game) is None for game in missing) <= games_left

    def may_have_held(self, game: Outline, old: Outline) -> bool:
        return self._is_missing(old) or self._may_be_redated(game, old)

    def _is_missing(self, old: Outline) -> bool:
        if old.table_said is None:
            return False
        day = _day_in_table(old)
        if self._first_day is None:
            return self._all_may_be_here and day is not None
        return self._all_may_be_here or (day or date.min) >= self._first_day

    def _may_be_redated(self, game: Outline, old: Outline) -> bool:
        day = _day_in_table(game)
        old_day = _day_in_table(old)
        was_entered_here = old.table_said is None
        if day == old_day:
            return False
        if day is None:
            return was_entered_here
        if old_day is None:
            return was_entered_here or self._undated_may_be_here
        if was_entered_here and old.kind != "moves" and timedelta() < old_day - day <= ENTERED_LATE:
            return True
        return self._is_known and may_be_a_slip(day, old_day)


def _day_in_table(game: Outline) -> date | None:
    return day_of((game.table_said or game.now).started_at)


def _rank(game: Outline, stored: Stored, relation: Relation) -> tuple[object, ...]:
    """The surest pairs are made first."""
    said = stored.outline.table_said or stored.outline.now
    return not relation.sure, relation.differences.count(), stored.removed, said.title != game.now.title
