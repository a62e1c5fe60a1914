"""How two games relate, however each came in. Importing, the trash, Record and the standings all ask `relate`."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal

from msgspec import Struct

from ..engine.events import Version
from ..engine.rules.totals import totals_are_possible
from ..log.outline import Outline
from .aliases import usual_key
from .days import is_later, possible_days

TELLING_ROUNDS = 4  # with fewer, two games of the same people may well have the same scores
TELLING_MOVES = 8
ALIKE_MOVES = 0.6  # the share of first moves that two records of one game have in common, at the least
TOTALS_IN_A_SLIP = 2  # one slip of the pen changes a total, or swaps two places

RelationKind = Literal["same", "continues", "differs", "different"]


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

    @property
    def in_players(self) -> bool:
        return bool(self.names) or self.table_size

    @property
    def in_result(self) -> bool:
        """In who won what on which day."""
        return self.in_scores or self.in_players or self.day

    def count(self) -> int:
        others = (self.title, self.day, self.table_size, self.length, self.totals, self.moves, self.ended)
        return len(self.names) + len(self.rounds) + sum(others)


class Relation(Struct, kw_only=True):
    """With "continues", one is the beginning of the other. With "differs", they are one game but for `differences`."""

    kind: RelationKind
    sure: bool  # False where chance could explain the likeness, so that only a person can say
    seats: list[int | None]  # for each seat of the old game, that player's seat in the new one
    differences: Differences
    old_may_be_given_up: bool  # whatever the kind: the old game ends early, and could have led to the new one's result


def relate(
    new: Outline,
    old: Outline,
    aliases: dict[str, str],
    *,
    since: int,
    same_table: bool = False,
    row_is_gone: bool = False,
) -> Relation:
    """Compare a game as it is with all that another has been, from its version `since` on.

    So a table that still has a score which was corrected here differs in nothing. `same_table` says that the old game
    may be from an earlier state of the new one's table, which makes smaller signs count. `row_is_gone` says that this
    table seems to have lost the old game's row, which makes still smaller ones count.
    """
    versions = [version for version in old.versions[since:] if len(version.players) == len(old.now.players)]
    relations = []
    for old_names in dict.fromkeys(version.players for version in reversed(versions)):
        comparison = _Comparison(new, old, versions=versions, old_names=old_names, aliases=aliases)
        relations.append(comparison.relation(same_table=same_table, row_is_gone=row_is_gone))
    return min(relations, key=lambda relation: (relation.kind == "different", relation.differences.count()))


def totals_of(version: Version) -> tuple[int, ...]:
    return tuple(map(sum, zip(*version.scores, strict=False)))


def is_a_number(title: str) -> bool:
    """A table numbers its games anew when a row is added or taken out, so such a title says little."""
    return title == "" or (title.startswith("#") and title[1:].isdecimal())


def _may_be_won(pigs: Sequence[int], rounds: int) -> bool:
    """In a game's last rounds, whether or not they emptied the pen."""
    return min(pigs) >= 0 and totals_are_possible(pigs, rounds, pen=sum(pigs))


class _Comparison:
    """The new game against the old one, with its seats paired by one of the lists of names that the old one has had."""

    def __init__(
        self,
        new: Outline,
        old: Outline,
        *,
        versions: Sequence[Version],
        old_names: Sequence[str],
        aliases: dict[str, str],
    ) -> None:
        self._new = new
        self._old = old
        self._versions = versions
        self._aliases = aliases
        self._by_round = "totals" not in (new.kind, old.kind)
        self._with_moves = new.kind == "moves" and old.kind == "moves"
        self._seats = self._pair_seats(old_names)
        self._shared_rounds = min(len(new.now.scores), len(old.now.scores)) if self._by_round else 0
        self._differences = self._find_differences()
        self._equal_rounds = self._shared_rounds - len(self._differences.rounds)

    def relation(self, *, same_table: bool, row_is_gone: bool) -> Relation:
        sure = self._is_surely_one_game(same_table=same_table)
        is_alike = sure or self._may_be_one_game(same_table=same_table)
        if row_is_gone and not is_alike:
            is_alike = self._has_only_slips_beside_its_date()

        kind: RelationKind
        if not is_alike or not self._shares_players():
            kind = "different"
        elif sure and self._differences.count() == 0:
            kind = "same"
        elif self._is_a_beginning():
            kind = "continues"
        else:
            kind = "differs"
        return Relation(
            kind=kind,
            sure=sure,
            seats=self._seats,
            differences=self._differences,
            old_may_be_given_up=self._old_may_be_given_up(),
        )

    def _is_surely_one_game(self, *, same_table: bool) -> bool:
        same_scores = not self._differences.in_scores
        rounds_are_telling = self._equal_rounds >= TELLING_ROUNDS
        same_day = self._is_same_day()
        if self._with_moves:
            if self._moves_are_alike():
                moves_are_telling = min(len(self._new.opening), len(self._old.opening)) >= TELLING_MOVES
                return same_day or moves_are_telling
            is_from_a_sheet = self._old.table_id is not None
            return is_from_a_sheet and same_day and same_scores and rounds_are_telling
        if not same_day:
            return rounds_are_telling and (same_table or same_scores)
        if same_scores:
            return bool(self._new.now.scores) or self._has_same_players()
        if rounds_are_telling:
            return True
        if not self._scores_are_close():
            return False
        if self._has_its_title():
            return same_table or self._has_same_players()
        return self._by_round and self._has_same_players()

    def _may_be_one_game(self, *, same_table: bool) -> bool:
        if self._with_moves or not self._has_same_players():
            return False
        if not self._is_same_day():
            return same_table and not self._differences.in_scores
        has_a_place = same_table or bool(self._new.now.started_at or self._new.now.title)
        neither_has_moves = "moves" not in (self._new.kind, self._old.kind)
        is_in_its_place = has_a_place and neither_has_moves and self._has_its_title()
        return is_in_its_place or self._scores_are_close()

    def _has_only_slips_beside_its_date(self) -> bool:
        """In one name, in the scores, or in both."""
        found = self._differences
        if self._with_moves or found.table_size:
            return False
        return len(found.names) <= 1 and self._scores_are_close()

    def _is_a_beginning(self) -> bool:
        found = self._differences
        disagree = bool(found.rounds) or found.totals or found.day
        if disagree or not self._has_same_players():
            return False
        end_alike = self._new.now.finished == self._old.now.finished and not found.length
        if end_alike:
            return False
        return self._with_moves or self._shared_rounds >= TELLING_ROUNDS - 1

    def _old_may_be_given_up(self) -> bool:
        rounds_left = self._new.rounds - self._old.rounds
        if not self._old.is_cut_short or not self._new.now.finished or rounds_left <= 0:
            return False
        if self._with_moves or not self._has_same_players():  # where both have moves, those decide
            return False
        if not self._is_same_day() or not self._old.now.scores:
            return False
        old_start = self._old.now.started_at
        if self._by_round:
            return not self._differences.rounds and not is_later(old_start, than=self._new.now.started_at)
        # Totals do not say when they were played, but that was before they were entered.
        if is_later(old_start, than=self._new.here_since):
            return False
        final = totals_of(self._new.now)
        so_far = zip(self._seats, totals_of(self._old.now), strict=True)
        gains = [final[seat] - pigs for seat, pigs in so_far if seat is not None]
        return _may_be_won(gains, rounds_left)

    def _shares_players(self) -> bool:
        """Whether at least half have the same names."""
        paired = sum(seat is not None for seat in self._seats)
        with_same_name = paired - len(self._differences.names)
        return 2 * with_same_name >= max(len(self._seats), len(self._new.now.players))

    def _has_same_players(self) -> bool:
        return not self._differences.in_players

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
            longer = max(len(self._new.now.scores), len(self._old.now.scores))
            most_are_equal = 2 * self._equal_rounds > longer
            all_shared_are_equal = self._equal_rounds == self._shared_rounds
            return most_are_equal or (all_shared_are_equal and self._shared_rounds > 1)
        new_totals = totals_of(self._new.now)
        if not new_totals:
            return False
        unlike = (self._count_unlike(new_totals, totals_of(version)) for version in self._versions if version.scores)
        return min(unlike, default=len(new_totals)) <= TOTALS_IN_A_SLIP

    def _moves_are_alike(self) -> bool:
        length = min(len(self._new.opening), len(self._old.opening))
        matcher = SequenceMatcher(a=self._new.opening[:length], b=self._old.opening[:length], autojunk=False)
        return matcher.ratio() >= ALIKE_MOVES

    def _find_differences(self) -> Differences:
        new = self._new.now
        versions = self._versions
        lengths = {len(one.scores) for one in versions}
        totals = [totals_of(one) for one in versions]
        return Differences(
            title=self._is_retitled(),
            day=bool(possible_days(new.started_at)) and not self._is_same_day(),
            table_size=len(new.players) != len(self._seats),
            names=[seat for seat in range(len(self._seats)) if self._is_renamed(seat)],
            rounds=[index for index in range(self._shared_rounds) if self._is_rescored(index)],
            length=self._by_round and len(new.scores) not in lengths,
            totals=not self._by_round and all(self._count_unlike(totals_of(new), one) for one in totals),
            moves=self._with_moves and all(one.moves != new.moves for one in versions),
            ended=new.finished and not any(one.finished for one in versions),
        )

    def _is_retitled(self) -> bool:
        title = self._new.now.title
        said = self._old.table_said
        if said is None or not title or self._new.kind != self._old.kind:
            return False
        is_renumbered = is_a_number(said.title) and is_a_number(title)
        return not is_renumbered and all(version.title != title for version in self._versions)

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
        paired = zip(self._seats, old_pigs, strict=True)
        return sum(new_pigs[seat] != had for seat, had in paired if seat is not None)

    def _pair_seats(self, old_names: Sequence[str]) -> list[int | None]:
        """By name. The seats left over go by their pigs, and then in order."""
        new = self._new.now
        seats: list[int | None] = [None] * len(old_names)

        def pair_equal(old_keys: Sequence[object], new_keys: Sequence[object]) -> None:
            for seat, key in enumerate(old_keys):
                if seats[seat] is None:
                    free = (other for other, new_key in enumerate(new_keys) if new_key == key and other not in seats)
                    seats[seat] = next(free, None)

        pair_equal(self._name_keys(old_names), self._name_keys(new.players))
        pair_equal(self._columns(self._old.now), self._columns(new))
        pair_equal(["anybody"] * len(old_names), ["anybody"] * len(new.players))
        return seats

    def _name_keys(self, names: Sequence[str]) -> list[str]:
        return [usual_key(name, self._aliases) for name in names]

    def _columns(self, version: Version) -> Sequence[object]:
        """Each seat's pigs."""
        return list(zip(*version.scores, strict=False)) if self._by_round else totals_of(version)
