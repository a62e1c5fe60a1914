"""Which exercises have been solved, kept in the user's data folder."""

import os
from collections.abc import Iterable
from pathlib import Path

import msgspec
import platformdirs

from ..log.files import write_export


def _file() -> Path:
    return Path(os.environ.get("PIGPILE_DATA") or platformdirs.user_data_dir("pigpile-replay")) / "progress.json"


def read_progress() -> set[str]:
    try:
        return msgspec.json.decode(_file().read_bytes(), type=set[str])
    except (OSError, msgspec.DecodeError, UnicodeError):
        return set()


def change_progress(add: Iterable[str] = (), remove: Iterable[str] = ()) -> set[str]:
    """Read afresh each time, so that two open notebooks do not undo each other."""
    done = (read_progress() | set(add)) - set(remove)
    write_export(_file(), msgspec.json.encode(sorted(done)))
    return done
