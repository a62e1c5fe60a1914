"""Opening a file so that no other writer can have it at the same time.

The lock is on the file itself, so every process finds it, under any name and with any temporary folder.
The system frees it when its process ends.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

from ..language import Phrase
from .disk import sync_to_disk, writing
from .errors import LogError
from .in_use import when_free
from .limits import MAX_BYTES

WAIT_SECONDS = 5  # a writer holds the lock for milliseconds


@contextmanager
def locked(path: Path, create: bool = False) -> Iterator[FileIO]:
    """The file, open to read and write, until the block ends."""
    until = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < until:
        with writing(path):
            file = when_free(lambda: path.open("a+b" if create else "r+b", buffering=0))
        with file:
            with writing(path):
                ours = _try_lock(file) and _is_still_at(file, path)
            if ours:
                yield file
                return
        time.sleep(0.005)
    raise LogError(path, None, Phrase("log.busy"))


def write_at(file: FileIO, end: int, data: bytes) -> None:
    """Put `data` after the first `end` bytes, and sync. If that fails, the file is cut back to `end`."""
    file.truncate(end)
    file.seek(end)
    try:
        while data:
            data = data[file.write(data) :]
        sync_to_disk(file.fileno())
    except BaseException:
        file.truncate(end)
        raise


def _is_still_at(file: FileIO, path: Path) -> bool:
    """While we waited, a sync client may have moved another file to this name, or the last holder deleted it."""
    try:
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except FileNotFoundError:
        return False


def _try_lock(file: FileIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2 * MAX_BYTES)  # there a lock keeps readers out, so it is put past the end of any log
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
