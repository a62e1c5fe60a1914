"""Which exercises have been solved, kept in the user's data folder."""

import threading
from collections.abc import Iterable
from pathlib import Path

import msgspec

from ..files.disk import data_folder, write_export

_ONE_AT_A_TIME = threading.Lock()


def _file() -> Path:
    return data_folder() / "progress.json"


def read_progress() -> set[str]:
    try:
        return msgspec.json.decode(_file().read_bytes(), type=set[str])
    except (OSError, msgspec.DecodeError, UnicodeError):
        return set()


def change_progress(add: Iterable[str] = (), remove: Iterable[str] = ()) -> set[str]:
    """Read afresh each time, so that two open notebooks do not undo each other."""
    with _ONE_AT_A_TIME:
        done = (read_progress() | set(add)) - set(remove)
        write_export(_file(), msgspec.json.encode(sorted(done)))
    return done
