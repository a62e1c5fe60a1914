"""From logs, folders or games to a season."""

import os
from collections.abc import Iterable

from msgspec.structs import replace

from ..files import LogError
from ..files.disk import as_path, find_logs, is_folder
from ..files.errors import warn_the_caller
from ..language import Phrase, PigPileError
from ..library.aliases import read_aliases
from ..library.club import read_club
from ..library.doubts import second_copies
from ..log import Game, GameLike
from .filters import Filter
from .roster import Roster
from .season import Season
from .store import Store

Logs = GameLike | Iterable[GameLike]
SeasonLike = Season | Logs
MOST_WARNINGS = 20


def as_season(given: SeasonLike, lang: str | None = None) -> Season:
    """A season stays as it is. Of logs, the games that count by default, with the warnings that `pp.load_all` gives."""
    if isinstance(given, Season):
        return given
    season = read_season(given, Filter())
    warn_of_problems(season, lang)
    return season


def unreadable(season: Season) -> list[LogError]:
    """A log with a torn last line is read all the same."""
    return [problem for problem in season.problems if getattr(problem.cause, "key", None) != "log.torn"]


def warn_of_problems(season: Season, lang: str | None) -> None:
    for warning in _warnings(season, lang):
        warn_the_caller(warning)


def _warnings(season: Season, lang: str | None) -> list[str]:
    problems = season.problems
    phrases = []
    if len(problems) > MOST_WARNINGS:
        phrases.append(Phrase("log.more_problems", n=len(problems) - MOST_WARNINGS))
    if season.wanted.source is None:
        phrases += [notice for notice in season.notices() if notice.key == "log.real_only"]
    errors: list[PigPileError] = [*problems[:MOST_WARNINGS]]
    errors += map(PigPileError, phrases)
    errors += map(PigPileError, season.roster.unsettled[:MOST_WARNINGS])
    return [error.explain(lang) for error in errors]


def read_season(
    given: Logs, wanted: Filter, *, cache: bool = True, jobs: int | None = None, use_aliases: bool = True
) -> Season:
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for item in items:
        if not isinstance(item, Game | str | os.PathLike):
            raise PigPileError(Phrase("log.not_a_game", value=repr(item)[:60]))
    games = [item for item in items if isinstance(item, Game)]
    paths = [as_path(item) for item in items if not isinstance(item, Game)]
    if len(items) == 1 and paths and not os.path.lexists(paths[0]):
        raise LogError(paths[0], None, Phrase("log.missing"))
    folders = dict.fromkeys(path if is_folder(path) else path.parent for path in paths)
    folders |= dict.fromkeys(game.file.parent for game in games if game.file)
    is_one_game = len(items) == 1 and not any(map(is_folder, paths))
    if is_one_game:  # whatever it is, it was asked for
        wanted = replace(wanted, forks=True, lessons=True)
    aliases = read_aliases(folders) if use_aliases else {}
    club = read_club(folders)
    store = Store(find_logs(paths), games, cached=cache, jobs=jobs)
    doubts = [] if is_one_game else list(second_copies(folders))
    return Season(Roster(store, aliases, club, all_count=is_one_game, doubts=doubts), wanted)
