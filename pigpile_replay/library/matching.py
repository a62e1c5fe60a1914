"""How two games relate, however each came in. Importing, the trash, Record and the standings all ask `relate`."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal

from msgspec import Struct

from ..engine.events import Version
from ..log.outline import Outline
from .aliases import usual_key
from .days import possible_days

TELLING_ROUNDS = 4  # with fewer, two games of the same people may well have the same scores
TELLING_MOVES = 8
ALIKE_MOVES = 0.6  # the share of first moves that two records of one game have in common, at the least


class Differences(Struct, kw_only=True):
    """What the new game gives that the old one has never had. Seats and rounds are the old one's."""

    title: bool
    day: bool
    table_size: bool
    names: list[int]
    rounds: list[int]
    length: bool
    totals: bool  # where either game has nothing else
    moves: bool
    ended: bool

    @property
    def in_scores(self) -> bool:
        return bool(self.rounds) or self.length or self.totals

    def count(self) -> int:
        others = (self.title, self.day, self.table_size, self.length, self.totals, self.moves, self.ended)
        return len(self.names) + len(self.rounds) + sum(others)


class Relation(Struct, kw_only=True):
    """With "continues", one is the beginning of the other. With "differs", they are one game but for `differences`."""

    kind: Literal["same", "continues", "differs", "different"]
    sure: bool  # False where chance could explain the likeness, so that only a person can say
    seats: list[int | None]  # for each seat of the old game, that player's seat in the new one
    differences: Differences


def relate(new: Outline, old: Outline, aliases: dict[str, str], since: int, same_table: bool = False) -> Relation:
    """Compare a game as it is with all that another has been, from its version `since` on.

    So a table that still has a score which was corrected here differs in nothing. `same_table` says that the old game
    may be from an earlier state of the new one's table, which makes smaller signs count.
    """
    versions = [one for one in old.versions[since:] if len(one.players) == len(old.now.players)]
    seatings = dict.fromkeys(one.players for one in reversed(versions))
    relations = (_Comparison(new, old, versions, names, aliases).relation(same_table) for names in seatings)
    return min(relations, key=lambda one: (one.kind == "different", one.differences.count()))


def totals_of(version: Version) -> tuple[int, ...]:
    return tuple(map(sum, zip(*version.scores, strict=False)))


def is_a_number(title: str) -> bool:
    """A table numbers its games anew when a row is added or taken out, so such a title says little."""
    return title == "" or (title.startswith("#") and title[1:].isdecimal())


class _Comparison:
    """The new game against the old one, with its seats paired by one of the lists of names that the old one has had."""

    def __init__(
        self, new: Outline, old: Outline, versions: Sequence[Version], names: Sequence[str], aliases: dict[str, str]
    ) -> None:
        self._new = new
        self._old = old
        self._versions = versions
        self._aliases = aliases
        self._by_round = "totals" not in (new.kind, old.kind)
        self._with_moves = new.kind == old.kind == "moves"
        self._seats = self._pair_seats(names)
        self._shared_rounds = min(len(new.now.scores), len(old.now.scores)) if self._by_round else 0
        self._differences = self._find_differences()

    def relation(self, same_table: bool) -> Relation:
        found = self._differences
        sure = self._is_surely_one_game(same_table)
        kind: Literal["same", "continues", "differs", "different"]
        if not self._shares_players() or not (sure or self._may_be_one_game(same_table)):
            kind = "different"
        elif sure and not found.count():
            kind = "same"
        else:
            kind = "continues" if self._is_a_beginning() else "differs"
        return Relation(kind=kind, sure=sure, seats=self._seats, differences=found)

    def _is_surely_one_game(self, same_table: bool) -> bool:
        found = self._differences
        equal_rounds = self._shared_rounds - len(found.rounds)
        telling = equal_rounds >= TELLING_ROUNDS
        same_day = self._is_same_day()
        if self._with_moves:
            enough_moves = min(len(self._new.opening), len(self._old.opening)) >= TELLING_MOVES
            if self._moves_are_alike():
                return same_day or enough_moves
            return telling and same_day and not found.in_scores and self._old.table_id is not None
        if not same_day:
            return telling and (same_table or not found.in_scores)
        if not found.in_scores:
            return bool(self._new.now.scores) or self._has_same_players()
        if telling or not self._scores_are_close():
            return telling
        if self._has_its_title():
            return same_table or self._has_same_players()
        return self._by_round and self._has_same_players()

    def _may_be_one_game(self, same_table: bool) -> bool:
        if self._with_moves or not self._has_same_players():
            return False
        if not self._is_same_day():
            return same_table and not self._differences.in_scores
        has_a_place = bool(self._new.now.started_at or self._new.now.title) or same_table
        is_in_its_place = has_a_place and self._has_its_title() and "moves" not in (self._new.kind, self._old.kind)
        return is_in_its_place or self._scores_are_close()

    def _is_a_beginning(self) -> bool:
        found = self._differences
        if found.rounds or found.totals or found.day or not self._has_same_players():
            return False
        if self._new.now.finished == self._old.now.finished and not found.length:
            return False
        return self._with_moves or self._shared_rounds >= TELLING_ROUNDS - 1

    def _shares_players(self) -> bool:
        named = sum(seat is not None for seat in self._seats) - len(self._differences.names)
        return 2 * named >= max(len(self._seats), len(self._new.now.players))

    def _has_same_players(self) -> bool:
        return not self._differences.names and not self._differences.table_size

    def _has_its_title(self) -> bool:
        said = self._old.table_said
        return said is not None and said.title == self._new.now.title

    def _is_same_day(self) -> bool:
        days = set(possible_days(self._new.now.started_at))
        if not days:
            return any(not possible_days(one.started_at) for one in self._versions)
        return any(days.intersection(possible_days(one.started_at)) for one in self._versions)

    def _scores_are_close(self) -> bool:
        """As after one slip of the pen."""
        if self._by_round:
            equal_rounds = self._shared_rounds - len(self._differences.rounds)
            longer = max(len(self._new.now.scores), len(self._old.now.scores))
            return 2 * equal_rounds > longer or equal_rounds == self._shared_rounds > 1
        new_totals = totals_of(self._new.now)
        if not new_totals:
            return False
        wrong = (self._count_unlike(new_totals, totals_of(one)) for one in self._versions if one.scores)
        return min(wrong, default=len(new_totals)) <= 2

    def _moves_are_alike(self) -> bool:
        length = min(len(self._new.opening), len(self._old.opening))
        matcher = SequenceMatcher(a=self._new.opening[:length], b=self._old.opening[:length], autojunk=False)
        return matcher.ratio() >= ALIKE_MOVES

    def _find_differences(self) -> Differences:
        new = self._new.now
        said = self._old.table_said
        versions = self._versions
        is_renumbered = said is not None and is_a_number(said.title) and is_a_number(new.title)
        titles_compare = said is not None and self._new.kind == self._old.kind and bool(new.title) and not is_renumbered
        lengths = {len(one.scores) for one in versions}
        totals = [totals_of(one) for one in versions]
        return Differences(
            title=titles_compare and all(one.title != new.title for one in versions),
            day=bool(possible_days(new.started_at)) and not self._is_same_day(),
            table_size=len(new.players) != len(self._seats),
            names=[seat for seat in range(len(self._seats)) if self._is_renamed(seat)],
            rounds=[index for index in range(self._shared_rounds) if self._is_rescored(index)],
            length=self._by_round and len(new.scores) not in lengths,
            totals=not self._by_round and all(self._count_unlike(totals_of(new), one) for one in totals),
            moves=self._with_moves and all(one.moves != new.moves for one in versions),
            ended=new.finished and not any(one.finished for one in versions),
        )

    def _is_renamed(self, seat: int) -> bool:
        new_seat = self._seats[seat]
        if new_seat is None:
            return False
        name = usual_key(self._new.now.players[new_seat], self._aliases)
        return all(usual_key(one.players[seat], self._aliases) != name for one in self._versions)

    def _is_rescored(self, index: int) -> bool:
        rows = (one.scores[index] for one in self._versions if index < len(one.scores))
        return all(self._count_unlike(self._new.now.scores[index], row) for row in rows)

    def _count_unlike(self, new_pigs: Sequence[int], old_pigs: Sequence[int]) -> int:
        if len(new_pigs) != len(self._new.now.players) or len(old_pigs) != len(self._seats):
            return len(self._seats)
        return sum(seat is not None and new_pigs[seat] != had for seat, had in zip(self._seats, old_pigs, strict=True))

    def _pair_seats(self, old_names: Sequence[str]) -> list[int | None]:
        """By name. The seats left over go by their pigs, and then in order."""
        new = self._new.now
        by_name = (
            [usual_key(name, self._aliases) for name in old_names],
            [usual_key(name, self._aliases) for name in new.players],
        )
        in_order = ([0] * len(old_names), [0] * len(new.players))
        seats: list[int | None] = [None] * len(old_names)
        ways: list[tuple[Sequence[object], Sequence[object]]] = [by_name]
        ways += [(self._columns(self._old.now), self._columns(new)), in_order]
        for old_keys, new_keys in ways:
            for seat, key in enumerate(old_keys):
                free = (other for other, one in enumerate(new_keys) if one == key and other not in seats)
                if seats[seat] is None:
                    seats[seat] = next(free, None)
        return seats

    def _columns(self, version: Version) -> Sequence[object]:
        return list(zip(*version.scores, strict=False)) if self._by_round else totals_of(version)
