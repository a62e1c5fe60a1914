"""Games that seem to have been entered twice. Each counts once, until somebody says that they are two."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from datetime import date, timedelta
from itertools import chain, islice
from typing import NamedTuple

from msgspec import Struct

from ..engine.history.results import IMPORTED
from ..log.outline import KINDS, Outline
from .aliases import read_aliases, usual_key
from .club import Club, read_club, write_club
from .days import day_of, days_or_none
from .folder import GameFolder
from .headers import moment_of
from .listing import Copies
from .lookalikes import Lookalikes, by_night_and_players, by_result_or_row
from .matching import relate, totals_of

MOST_NEIGHBOURS = 200


class Twin(Struct, frozen=True):
    left_out: Outline
    counted: Outline
    given_up: bool = False  # `left_out` is a recording that ends early, and `counted` may be that game's result
    mended: bool = False  # they are one row of a table, before and after a mend

    @property
    def ids(self) -> tuple[str, str]:
        return self.left_out.game_id, self.counted.game_id

    def other_than(self, game: Outline) -> Outline:
        return self.counted if game.game_id == self.left_out.game_id else self.left_out


def find_twins(games: Iterable[Outline], aliases: dict[str, str], club: Club) -> list[Twin]:
    """Of each pair, the game that says more is the one that counts."""
    games = sorted(games, key=_claim_to_count)
    known_apart = _KnownApart(games, aliases, club)
    groups = _groups_of_one_result(games, aliases, known_apart)
    twins = [
        Twin(left_out=game, counted=counted, mended=not _agree(game, counted, aliases))
        for counted, *others in groups
        for game in others
    ]
    twins.sort(key=lambda twin: _claim_to_count(twin.left_out))
    return twins + _given_up_recordings(groups, aliases, known_apart)


def twins_near(folder: GameFolder, games: Sequence[Outline]) -> list[Twin]:
    """The twins among these games and the folder's games of their days. The games need not be in the folder yet."""
    if not games:
        return []
    aliases = read_aliases([folder.folder])
    by_id = {}
    for copies in _neighbours(folder, games, aliases):
        outline = folder.outline(copies)
        if outline:
            by_id[outline.game_id] = outline
    by_id |= {game.game_id: game for game in games}
    came_back = folder.listing(fresh=False).came_back
    counted = (game for game in by_id.values() if game.game_id not in came_back)
    return find_twins(counted, aliases, read_club([folder.folder]))


def twins_with(folder: GameFolder, game: Outline) -> list[Twin]:
    """The pairs that this game is in, or would be in if it were added to the folder. Those of one result come first."""
    return [twin for twin in twins_near(folder, [game]) if game.game_id in twin.ids]


def tell_apart(
    folder: GameFolder,
    games: Sequence[Outline],
    *,
    in_one_table: Set[str] = frozenset(),
    unasked: Set[str] = frozenset(),
) -> None:
    """Note in the club's settings that each of these games is a game of its own, whatever it is like.

    So are any two games of their days that have ids `in_one_table`. Nobody was asked about the games with ids in
    `unasked`, so these go on counting in the place of a recording that was given up.
    """
    ids = {game.game_id for game in games}

    def is_settled_now(twin: Twin) -> bool:
        both = set(twin.ids)
        if both <= ids | in_one_table:
            return True
        if twin.given_up and both & unasked:
            return False
        return bool(both & ids)

    with folder.changing():
        folder.listing(fresh=True)
        while True:  # a game that is told apart from one twin may then be taken for another
            pairs = [twin.ids for twin in twins_near(folder, games) if is_settled_now(twin)]
            if not pairs:
                return
            club = read_club([folder.folder])
            write_club(folder.folder, club.changed(different=[*club.different, *pairs]))


def keep_apart_like(folder: GameFolder, game_id: str, *, like: str) -> None:
    """For a log that takes another's place. It is told apart from every game that the other one was."""
    with folder.changing():
        club = read_club([folder.folder])
        others = [other for pair in club.different if like in pair for other in pair if other != like]
        for other in others:
            club = club.with_different(game_id, other)
        if others:
            write_club(folder.folder, club)


def _neighbours(folder: GameFolder, games: Sequence[Outline], aliases: dict[str, str]) -> list[Copies]:
    """The listed games with the nights and players of these, and corrected ones, which may have had any.

    An imported game of those nights need not have the players, since a name in its row may have been mended.
    """
    versions = [version for game in games for version in game.versions]
    days = {day for version in versions for day in days_or_none(version.started_at)}
    days |= {day + timedelta(days=1) for day in days if day and day < date.max}  # for games after midnight
    companies = {_company(version.players, aliases) for version in versions}

    def may_be_a_twin(copies: Copies) -> bool:
        if copies[0].corrected or (copies[0].game_id or "").startswith(IMPORTED):
            return True
        return any(header.started and _company(header.started.players, aliases) in companies for header in copies)

    listing = folder.listing(fresh=False)
    newest_first = sorted(days, key=lambda day: day or date.min, reverse=True)
    on_those_days = chain.from_iterable(map(listing.on_day, newest_first))
    nearest = islice(on_those_days, max(MOST_NEIGHBOURS, 2 * len(games)))
    return [*filter(may_be_a_twin, nearest), *listing.corrected[:MOST_NEIGHBOURS]]


def _company(players: Iterable[str], aliases: dict[str, str]) -> frozenset[str]:
    return frozenset(usual_key(name, aliases) for name in players)


class _Claim(NamedTuple):
    """Of two twins, the lower one counts."""

    is_unfinished: bool
    lacks_moves: bool
    is_uncorrected: bool
    less_detail: int
    fewer_rounds: int
    is_imported: bool
    began: float
    game_id: str


def _claim_to_count(game: Outline) -> _Claim:
    return _Claim(
        is_unfinished=not game.now.finished,
        lacks_moves=game.kind != "moves",
        is_uncorrected=not game.corrected,
        less_detail=-KINDS.index(game.kind),
        fewer_rounds=-len(game.now.scores),
        is_imported=game.is_imported,
        began=moment_of(game.now.started_at),
        game_id=game.game_id,
    )


class _KnownApart:
    """Games that the club has told apart, or a table that has both: it gives each of a day's games its own title."""

    def __init__(self, games: Iterable[Outline], aliases: dict[str, str], club: Club) -> None:
        self._settled = set(map(frozenset, club.different))
        self._titles = _titles_in_tables(games, aliases)

    def from_any(self, game: Outline, others: Iterable[Outline]) -> bool:
        return any(self._are_apart(game, other) for other in others)

    def _are_apart(self, one: Outline, other: Outline) -> bool:
        if frozenset((one.game_id, other.game_id)) in self._settled:
            return True
        both_have_titles = one.game_id in self._titles and other.game_id in self._titles
        if one.kind != other.kind or not both_have_titles:
            return False
        return self._titles[one.game_id] != self._titles[other.game_id]


def _groups_of_one_result(
    games: Sequence[Outline], aliases: dict[str, str], known_apart: _KnownApart
) -> list[list[Outline]]:
    """Every game is in one group. The games come in the order of their claims, so a group's first is what counts."""
    lookalikes = Lookalikes(aliases, by_result_or_row)
    groups: list[list[Outline]] = []
    for game in games:
        for number in lookalikes.like(game):
            group = groups[number]
            if not known_apart.from_any(game, group) and _are_twins(game, group[0], aliases):
                group.append(game)
                break
        else:
            lookalikes.add(len(groups), game)
            groups.append([game])
    return groups


def _given_up_recordings(
    groups: Sequence[list[Outline]], aliases: dict[str, str], known_apart: _KnownApart
) -> list[Twin]:
    cut_short = [group[0] for group in groups if group[0].is_cut_short]
    if not cut_short:
        return []
    nights = {day for game in cut_short for day in days_or_none(game.now.started_at)}
    lookalikes = Lookalikes(aliases, by_night_and_players)
    for number, (counted, *_) in enumerate(groups):
        if not counted.is_cut_short and nights.intersection(days_or_none(counted.now.started_at)):
            lookalikes.add(number, counted)

    twins = []
    for recording in cut_short:
        for number in lookalikes.like(recording):
            group = groups[number]
            if known_apart.from_any(recording, group):
                continue
            if relate(group[0], recording, aliases, since=-1).old_may_be_given_up:
                twins.append(Twin(left_out=recording, counted=group[0], given_up=True))
                break
    return twins


def _are_twins(one: Outline, other: Outline, aliases: dict[str, str]) -> bool:
    return _agree(one, other, aliases) or _are_one_row(one, other, aliases)


def _are_one_row(one: Outline, other: Outline, aliases: dict[str, str]) -> bool:
    """As when two computers import a table, one before a row is mended and one after."""
    if not (one.is_imported and other.is_imported) or "moves" in (one.kind, other.kind):
        return False
    first, second = one.versions[0], other.versions[0]
    if day_of(first.started_at) is None or (first.started_at, first.title) != (second.started_at, second.title):
        return False
    relation = relate(one, other, aliases, since=0, same_table=True)
    return relation.sure and relation.kind == "differs"


def _agree(one: Outline, other: Outline, aliases: dict[str, str]) -> bool:
    # A table may still have what was corrected here. Of two games entered by hand, a corrected one is another game.
    has_table = one.table_id is not None or other.table_id is not None
    both_finished = one.now.finished and other.now.finished
    for new, old in ((one, other), (other, one)):
        relation = relate(new, old, aliases, since=0 if has_table else -1)
        if relation.kind == "continues" and not both_finished:
            return True
        if relation.kind != "different" and new.now.scores and not relation.differences.in_result:
            return True
    return False


def _titles_in_tables(games: Iterable[Outline], aliases: dict[str, str]) -> dict[str, str]:
    """By id. A title that two unlike games of one day and player have is left out: two tables have numbered them."""
    titles = {}
    results_by_place: defaultdict[object, dict[str, object]] = defaultdict(dict)
    for game in games:
        if not game.is_imported or game.kind == "moves":
            continue
        as_imported = game.versions[0]
        title = as_imported.title or "#1"
        titles[game.game_id] = title
        day = day_of(as_imported.started_at)
        if day:
            names = [usual_key(name, aliases) for name in as_imported.players]
            result = frozenset(zip(names, totals_of(as_imported), strict=False))
            for name in names:
                results_by_place[day, name, game.kind, title][game.game_id] = result
    for results in results_by_place.values():
        if len(set(results.values())) > 1:
            for game_id in results:
                titles.pop(game_id, None)
    return titles
