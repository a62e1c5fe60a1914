"""Which of a season's games have been reviewed. Importing this compiles nothing."""

from collections.abc import Iterator
from os import fsdecode
from os.path import dirname
from pathlib import Path
from weakref import WeakKeyDictionary

from cachetools import cached

from ..stats import Season
from ..stats.roster import Roster
from ..stats.store import Log
from .stored_reviews import Shelf, Summary, file_name


def stored_summaries(season: Season) -> Iterator[tuple[Log, Summary]]:
    """Folder by folder, and in order of date within each."""
    for folder, logs in _logs_by_file_name(season.roster).items():
        shelf = _shelf_in(folder)
        stored = shelf.file_names
        for log in (log for name, log in logs.items() if name in stored):
            summary = shelf.summary(log.entry.game_id, log.entry.moves_key)
            if summary:
                yield log, summary


def latest_review(season: Season) -> int:
    """When a review was last finished in any of the season's folders, or 0. It reads no review."""
    return max((_shelf_in(folder).latest_summary() for folder in _logs_by_file_name(season.roster)), default=0)


@cached(WeakKeyDictionary(), key=lambda roster: roster)
def _logs_by_file_name(roster: Roster) -> dict[bytes, dict[str, Log]]:
    """By folder. It is kept, since a hash for each of thousands of games would slow every filter change."""
    folders: dict[bytes, dict[str, Log]] = {}
    for log in roster.logs.values():
        logs = folders.setdefault(dirname(log.entry.file), {})  # noqa: PTH120
        logs[file_name(log.entry.game_id)] = log
    return folders


def shelf_of(log: Log) -> Shelf:
    return _shelf_in(dirname(log.entry.file))  # noqa: PTH120


def _shelf_in(folder: bytes) -> Shelf:
    return Shelf(Path(fsdecode(folder)) if folder else None)
