"""Moving logs to the trash and back."""

import os
from contextlib import suppress
from pathlib import Path

from ..files import LogError
from ..files.disk import absolute, file_stamp, is_file, read_bytes
from ..files.in_use import when_free
from ..files.stored import changing, move, store_new
from ..language import Phrase
from ..log.reader import is_log
from ..log.removed import TRASH, places_in_trash
from .came_back import mark_removed, unmark_removed
from .headers import header_in
from .naming import free_path, upload_names


def move_to_trash(log: Path, *, whole_game: bool = False) -> Path:
    """Without `whole_game`, the log is a copy of a game that stays."""
    was_removed = not os.path.lexists(log) and bool(_removed_from(log))
    if _is_inside(log) or was_removed:
        raise LogError(log, None, Phrase("library.in_trash_already"))
    if not is_log(read_bytes(log), log):
        raise LogError(log, None, Phrase("library.not_a_log"))
    with changing(log.parent):
        place = move(log, _free_place(log))
        _mark_removed_now(place)
        header = header_in(place)
        if header and whole_game:
            mark_removed(log.parent, header)
    return place


def copy_to_trash(log: Path) -> Path:
    """Before another log takes its place."""
    with changing(log.parent):
        place = _free_place(log)
        store_new(place, read_bytes(log))
        _mark_removed_now(place)
    return place


def restore(log: Path) -> Path:
    """By its place in the trash, or by its old one. Of several, the one removed last. It overwrites nothing."""
    places = [log] if _is_inside(log) else _removed_from(log)
    found = [place for place in places if is_file(place)]
    if not found:
        raise LogError(log, None, Phrase("library.not_in_trash"))
    newest = max(found, key=_removed_at)
    home = home_of(newest)
    with changing(home.parent):
        if os.path.lexists(home):
            home = free_path(home.parent, upload_names(home.name))
        header = header_in(newest)
        if header:
            unmark_removed(home.parent, header.game_id)
        return move(newest, to=home)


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
    """Where a log in the trash used to be."""
    if TRASH not in log.parts:
        log = absolute(log)
    trash = next(parent for parent in log.parents if parent.name == TRASH)
    return trash.parent / log.name


def home_folder(log: Path) -> Path:
    """The folder of games that a log is in, or was in before it was removed."""
    return home_of(log).parent if _is_inside(log) else log.parent


def _is_inside(log: Path) -> bool:
    """Whether it is in the trash, or in one of its numbered folders."""
    folder = absolute(log).parent
    return TRASH in (folder.name, folder.parent.name)


def _free_place(log: Path) -> Path:
    return next(place for place in places_in_trash(log) if not os.path.lexists(place))


def _removed_from(log: Path) -> list[Path]:
    """The logs in the trash that used to be at this path."""
    return [path for path in trashed(log.parent) if home_of(path) == log]


def _mark_removed_now(log: Path) -> None:
    with suppress(OSError):  # it is in the trash all the same, and at worst listed out of order
        when_free(lambda: os.utime(log))


def _removed_at(log: Path) -> int:
    """The mark is the time of modification. A log that has none still has its ctime, which a move sets on Unix.

    On Windows, ctime is when the file was made, which is before either.
    """
    _size, modified, ctime = file_stamp(log) or (0, 0, 0)
    return max(modified, ctime)
