"""Removed games. Each waits in a hidden folder beside its old place, which no scan enters."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..files import LogError
from ..files.disk import absolute, file_stamp, is_file, read_bytes, writing
from ..language import Phrase
from ..log.reader import is_log
from .naming import free_path, upload_names

TRASH = ".trash"


def move_to_trash(log: Path) -> Path:
    """It keeps its name. If that is taken, it goes into a numbered folder."""
    if TRASH in absolute(log).parts[-3:-1] or (not os.path.lexists(log) and _in_trash(log)):
        raise LogError(log, None, Phrase("club.in_trash_already"))
    if not is_log(read_bytes(log), log):
        raise LogError(log, None, Phrase("club.not_a_log"))
    place = next(place for place in _places(log) if not os.path.lexists(place))
    with writing(log):
        place.parent.mkdir(parents=True, exist_ok=True)
        return log.rename(place)


def restore(log: Path) -> Path:
    """By its place in the trash, or by its old one. Of several, the one removed last. It overwrites nothing."""
    inside = TRASH in absolute(log).parts[-3:-1]
    found = [log] * is_file(log) if inside else _in_trash(log)
    if not found:
        raise LogError(log, None, Phrase("club.not_in_trash"))
    home = home_of(newest := max(found, key=_removed_at))
    home = free_path(home.parent, upload_names(home.name)) if os.path.lexists(home) else home
    with writing(home):
        newest.rename(home)
    return home


def trashed(folder: Path) -> list[Path]:
    """In and below the folder, the last to be removed first."""
    found: list[Path] = []
    for root, folders, _ in os.walk(folder):
        if TRASH in folders:
            with suppress(OSError):
                found += (path for path in Path(root, TRASH).rglob("[!.]*") if is_file(path))
        folders[:] = [name for name in folders if not name.startswith(".")]
    return sorted(found, key=_removed_at, reverse=True)


def home_of(log: Path) -> Path:
    log = log if TRASH in log.parts else absolute(log)
    return next(parent for parent in log.parents if parent.name == TRASH).parent / log.name


def _places(log: Path) -> Iterator[Path]:
    yield log.parent / TRASH / log.name
    yield from (log.parent / TRASH / str(n) / log.name for n in count(2))


def _in_trash(log: Path) -> list[Path]:
    return [path for path in trashed(log.parent) if home_of(path) == log]


def _removed_at(log: Path) -> int:
    return (file_stamp(log) or (0, 0, 0))[2]
