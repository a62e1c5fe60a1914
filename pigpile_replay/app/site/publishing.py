"""Publishing a season into a folder, from start to end."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from ...files import LogError
from ...files.disk import is_folder, true_name, writing
from ...language import Language, Phrase, choose_language
from ...stats import Season
from ...stats.loading import unreadable
from .choosing import Wanted, check_has_games
from .folder import Changes, update_folder
from .layout import GAMES, game_file
from .pages import site_files
from .public_copy import PublicCopy, public_copy
from .written import Written, read_written


def publish(
    season: Season, site: Path, wanted: Wanted, lang: Language | None, tell: Callable[[str], object] | None = None
) -> Changes:
    """Every page is made before the folder is touched. `tell` is told how long the reviews will take."""
    check_has_games(season)
    _check_place(season, site)
    before = read_written(site)
    if wanted.review:
        from ...coach.season_reviewing import SeasonReviewer  # slow to import

        SeasonReviewer(season).finish(choose_language(lang), tell)
    with TemporaryDirectory(prefix="pigpile-") as logs, TemporaryDirectory(prefix="pigpile-") as waiting:
        copy = public_copy(season, wanted, Path(logs), before.letters)
        _check_no_game_is_lost(season, copy, before)
        files = _set_down(site_files(copy, wanted, lang), Path(waiting))
        return update_folder(site, files, copy.letters)


def _check_place(season: Season, site: Path) -> None:
    """Whoever is given the folder would get the logs with it."""
    if os.path.lexists(site) and not is_folder(site):
        raise LogError(site, None, Phrase("site.not_a_folder"))
    with writing(site):
        top = Path(true_name(site))
    for folder in {Path(os.fsdecode(log.entry.file)).parent for log in season.roster.store.logs if log.entry.file}:
        if Path(true_name(folder)).is_relative_to(top):
            raise LogError(site, None, Phrase("site.holds_logs"))


def _check_no_game_is_lost(season: Season, copy: PublicCopy, before: Written) -> None:
    """Nothing tells whether a page that would go is that of a log which cannot be read."""
    staying = set(map(game_file, copy.logs))
    going = [file for file in before.files if file.startswith(f"{GAMES}/") and file not in staying]
    problems = unreadable(season)
    if going and problems:
        raise LogError(problems[0].path, None, Phrase("site.would_lose", n=len(going)))


def _set_down(files: Iterable[tuple[str, bytes]], folder: Path) -> dict[str, Path]:
    """On disk, since thousands of games would not fit in memory."""
    places = {}
    for number, (file, data) in enumerate(files):
        place = places[file] = folder / str(number)
        with writing(place):
            place.write_bytes(data)
    return places
