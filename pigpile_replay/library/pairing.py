"""Which stored game each game of a table is. No two are paired with the same one, so two like games stay two."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from ..log import Game
from ..log.outline import Outline
from .lookalikes import Keys, Lookalikes, by_any_sign, by_players_or_pigs, by_result
from .matching import Relation, relate
from .table_past import TablePast


class Stored(Struct):
    game: Game
    outline: Outline
    removed: bool
    counted_as: str | None = None  # the id of its twin, if that counts in its place


class Pair(Struct):
    stored: Stored
    relation: Relation | None  # None if the table gives the game just as it did last time


def pair_games(
    games: Sequence[Outline], stored: Sequence[Stored], aliases: dict[str, str], *, by_own_id: bool
) -> dict[int, Pair]:
    """By the index of the table's game. One that the table still has unchanged is no candidate for another.

    A table's game goes by the id that the table last gave it, and a log `by_own_id`.
    """
    pairing = _Pairing(games, stored, aliases, by_own_id=by_own_id)
    pairing.pair_by_id(removed=False)
    pairing.pair_same(removed=False)
    pairing.pair_by_id(removed=True)
    pairing.pair_same(removed=True)
    pairing.pair_differing()
    pairing.pair_mended_twice()
    return pairing.pairs


class _Rank(NamedTuple):
    """The lowest is paired first."""

    is_unsure: bool
    differences: int
    is_removed: bool
    has_another_title: bool
    game_index: int
    stored_number: int


class _Pairing:
    def __init__(
        self, games: Sequence[Outline], stored: Sequence[Stored], aliases: dict[str, str], *, by_own_id: bool
    ) -> None:
        self.pairs: dict[int, Pair] = {}
        self._by_own_id = by_own_id
        self._aliases = aliases
        self._games = dict(enumerate(games))  # those with no pair yet
        self._stored = dict(enumerate(stored))  # likewise

    def pair_by_id(self, *, removed: bool) -> None:
        numbers = {}
        for number, stored in self._stored.items():
            if stored.removed == removed:
                known_id = stored.outline.game_id if self._by_own_id else stored.outline.table_id
                numbers[known_id] = number
        for index, game in list(self._games.items()):
            if game.game_id in numbers:
                self._pair(index, numbers.pop(game.game_id), relation=None)

    def pair_same(self, *, removed: bool) -> None:
        def match(game: Outline, old: Outline) -> Relation | None:
            relation = relate(game, old, self._aliases, since=old.table_version)
            return relation if relation.kind == "same" else None

        candidates = [number for number, stored in self._stored.items() if stored.removed == removed]
        self._pair_best(candidates, by_result, match)

    def pair_differing(self) -> None:
        table = self._table_past()

        def match(game: Outline, old: Outline) -> Relation | None:
            same_table = table.may_have_held(game, old)
            relation = relate(game, old, self._aliases, since=old.table_version, same_table=same_table)
            return None if relation.kind == "different" else relation

        self._pair_best(self._not_spoken_for(), by_any_sign, match)

    def pair_mended_twice(self) -> None:
        """A row of totals with another date, and another score or name too, is known only by the gap that it leaves."""
        table = self._table_past()

        def match(game: Outline, old: Outline) -> Relation | None:
            if not table.has_lost_row(old, to=game):
                return None
            relation = relate(game, old, self._aliases, since=old.table_version, same_table=True, row_is_gone=True)
            return None if relation.kind == "different" else relation

        from_tables = [number for number in self._not_spoken_for() if self._stored[number].outline.table_id]
        self._pair_best(from_tables, by_players_or_pigs, match)

    def _table_past(self) -> TablePast:
        return TablePast(
            paired=[pair.stored.outline for pair in self.pairs.values()],
            unpaired=[stored.outline for stored in self._stored.values() if not stored.removed],
            games_left=len(self._games),
        )

    def _not_spoken_for(self) -> list[int]:
        """The stored games that count, less those whose twin has a pair."""
        spoken_for = {pair.stored.counted_as for pair in self.pairs.values()}
        return [
            number
            for number, stored in self._stored.items()
            if stored.counted_as is None and stored.outline.game_id not in spoken_for
        ]

    def _pair_best(
        self, candidates: list[int], keys: Keys, match: Callable[[Outline, Outline], Relation | None]
    ) -> None:
        if not self._games or not candidates:
            return
        lookalikes = Lookalikes(self._aliases, keys)
        for number in candidates:
            lookalikes.add(number, self._stored[number].outline)

        found: dict[_Rank, Relation] = {}
        for index, game in self._games.items():
            for number in lookalikes.like(game):
                if _is_a_removed_beginning(self._stored[number], of=game):
                    continue
                relation = match(game, self._stored[number].outline)
                if relation:
                    found[self._rank(index, number, relation)] = relation

        for rank in sorted(found):
            if rank.game_index in self._games and rank.stored_number in self._stored:
                self._pair(rank.game_index, rank.stored_number, found[rank])

    def _rank(self, index: int, number: int, relation: Relation) -> _Rank:
        stored = self._stored[number]
        said = stored.outline.table_said or stored.outline.now
        return _Rank(
            is_unsure=not relation.sure,
            differences=relation.differences.count(),
            is_removed=stored.removed,
            has_another_title=said.title != self._games[index].now.title,
            game_index=index,
            stored_number=number,
        )

    def _pair(self, index: int, number: int, relation: Relation | None) -> None:
        del self._games[index]
        self.pairs[index] = Pair(self._stored.pop(number), relation)


def _is_a_removed_beginning(stored: Stored, *, of: Outline) -> bool:
    """Whoever removes a recording that was given up has not removed the whole game, which a table may bring later."""
    old = stored.outline
    was_given_up_here = old.is_cut_short and old.table_id is None
    return stored.removed and was_given_up_here and of.now.finished and of.rounds > old.rounds
