"""Which of a season's games have been reviewed. Importing this compiles nothing."""

from collections.abc import Iterator
from functools import cache
from os import fsdecode
from os.path import dirname
from pathlib import Path

from ..stats import Season
from ..stats.store import Log
from .stored_reviews import Shelf, Summary


def stored_summaries(season: Season) -> Iterator[tuple[Log, Summary]]:
    shelf = cache(_shelf_in)
    for log in season.roster.logs.values():
        # By the name's bytes, since a path for each of thousands of games would slow every filter change.
        summary = shelf(dirname(log.entry.file)).summary(log.entry.game_id, log.entry.moves_key)  # noqa: PTH120
        if summary:
            yield log, summary


def shelf_of(log: Log) -> Shelf:
    return _shelf_in(dirname(log.entry.file))  # noqa: PTH120


def _shelf_in(folder: bytes) -> Shelf:
    return Shelf(Path(fsdecode(folder)) if folder else None)
