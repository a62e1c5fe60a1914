"""Games that seem to have been entered twice. Each counts once, until somebody says that they are two."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from datetime import timedelta

from msgspec import Struct

from ..log.outline import KINDS, Outline
from .aliases import read_aliases, usual_key
from .club import Club, read_club, write_club
from .days import day_of, days_or_none
from .folder import GameFolder
from .headers import moment_of
from .lookalikes import Lookalikes
from .matching import relate, totals_of

MOST_NEIGHBOURS = 200


class Twin(Struct, frozen=True):
    left_out: Outline
    counted: Outline


def find_twins(games: Iterable[Outline], aliases: dict[str, str], club: Club) -> list[Twin]:
    """Of each pair, the game that says more is the one that counts."""
    settled = set(map(frozenset, club.different))
    lookalikes = Lookalikes(aliases, loosely=False)
    groups: list[list[Outline]] = []  # each with the game that counts first
    twins = []
    games = sorted(games, key=_worth)
    titles = _titles_in_tables(games, aliases)
    for game in games:
        for number in lookalikes.like(game):
            group = groups[number]
            is_another = any(_are_told_apart(game, other, settled, titles) for other in group)
            if not is_another and _are_twins(game, group[0], aliases):
                twins.append(Twin(left_out=game, counted=group[0]))
                group.append(game)
                break
        else:
            lookalikes.add(len(groups), game)
            groups.append([game])
    return twins


def twins_near(folder: GameFolder, games: Sequence[Outline]) -> list[Twin]:
    """The twins among these games and the folder's games of their days. The games need not be in the folder yet."""
    if not games:
        return []
    starts = [version.started_at for game in games for version in game.versions]
    days = {day for start in starts for day in days_or_none(start)}
    days |= {day + timedelta(days=1) for day in days if day and day < day.max}
    listed = folder.games(fresh=False)
    near = [copies for copies in listed if any(day_of(one.started_at) in days for one in copies)]
    corrected = [copies for copies in listed if any(one.corrected for one in copies)]  # its day may have been another
    most = max(MOST_NEIGHBOURS, 2 * len(games))
    outlines = filter(None, map(folder.outline, near[:most] + corrected[:MOST_NEIGHBOURS]))
    by_id = {game.game_id: game for game in (*outlines, *games)}
    return find_twins(by_id.values(), read_aliases([folder.folder]), read_club([folder.folder]))


def twin_of(folder: GameFolder, game: Outline) -> Outline | None:
    """The other game, if the folder has one that this seems to be."""
    for twin in twins_near(folder, [game]):
        if twin.left_out.game_id == game.game_id:
            return twin.counted
        if twin.counted.game_id == game.game_id:
            return twin.left_out
    return None


def tell_apart(folder: GameFolder, games: Sequence[Outline], in_one_table: Set[str] = frozenset()) -> None:
    """Note in the club's settings that each of these games is a game of its own, whatever it is like.

    So are any two games of their days that have ids `in_one_table`.
    """
    ids = {game.game_id for game in games}
    with folder.changing():
        folder.games()
        while True:  # a game that is told apart from one twin may then be taken for another
            pairs = [(twin.left_out.game_id, twin.counted.game_id) for twin in twins_near(folder, games)]
            ours = [pair for pair in pairs if ids.intersection(pair) or set(pair) <= in_one_table]
            if not ours:
                return
            club = read_club([folder.folder])
            write_club(folder.folder, club.changed(different=[*club.different, *ours]))


def _worth(game: Outline) -> tuple[object, ...]:
    """The lowest is kept: a finished game, one with moves, one that somebody has put right, and then the earliest."""
    return (
        not game.now.finished,
        game.kind != "moves",
        not game.corrected,
        -KINDS.index(game.kind),
        -len(game.now.scores),
        game.is_imported,
        moment_of(game.now.started_at),
        game.game_id,
    )


def _are_twins(one: Outline, other: Outline, aliases: dict[str, str]) -> bool:
    # A table may still have what was corrected here. Of two games entered by hand, a corrected one is another game.
    has_table = one.table_id is not None or other.table_id is not None
    for new, old in ((one, other), (other, one)):
        relation = relate(new, old, aliases, since=0 if has_table else -1)
        found = relation.differences
        same_result = not (found.in_scores or found.day or found.names or found.table_size)
        if relation.kind == "continues" and not (one.now.finished and other.now.finished):
            return True
        if relation.kind != "different" and same_result and new.now.scores:
            return True
    return False


def _are_told_apart(one: Outline, other: Outline, settled: set[frozenset[str]], titles: dict[str, str]) -> bool:
    """By the club, or by a table that has both: it gives each of a day's games its own title."""
    if frozenset((one.game_id, other.game_id)) in settled:
        return True
    if one.kind != other.kind or one.game_id not in titles or other.game_id not in titles:
        return False
    return titles[one.game_id] != titles[other.game_id]


def _titles_in_tables(games: Iterable[Outline], aliases: dict[str, str]) -> dict[str, str]:
    """By id. A title that two unlike games of one day and company have is left out: two tables have numbered them."""
    titles = {}
    by_place: defaultdict[object, dict[str, object]] = defaultdict(dict)
    for game in games:
        if game.is_imported and game.kind != "moves":
            first = game.versions[0]
            titles[game.game_id] = title = first.title or "#1"
            names = [usual_key(name, aliases) for name in first.players]
            day = day_of(first.started_at)
            if day:
                result = frozenset(zip(names, totals_of(first), strict=False))
                by_place[day, frozenset(names), game.kind, title][game.game_id] = result
    for results in by_place.values():
        if len(set(results.values())) > 1:
            for game_id in results:
                del titles[game_id]
    return titles
