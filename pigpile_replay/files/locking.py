"""Keeping other writers away from a file. The system frees a lock when its process ends."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Literal

from ..language import Phrase
from . import in_use
from .disk import sync_to_disk, writing
from .errors import LogError

WAIT_SECONDS = 5  # a writer holds the lock for milliseconds
WINDOWS_LOCKS = ".pigpile-locks"


@contextmanager
def locked(path: Path) -> Iterator[IO[bytes]]:
    """The file, open to read and write, until the block ends. Other programs can still read it.

    The lock is on the file itself, so every program finds it under any name. On Windows that would keep readers
    out, so there it is on an empty file of the same name in a hidden folder beside it.
    """
    if not in_use.ON_WINDOWS:
        with _held(path, "r+b") as file:
            yield file
        return
    with writing(path):
        real_path = path.resolve(strict=True)
        locks = real_path.parent / WINDOWS_LOCKS
        locks.mkdir(exist_ok=True)
    with lock_file(locks / real_path.name):
        with writing(path):
            file = in_use.when_free(lambda: path.open("r+b", buffering=0))
        with file:
            yield file


@contextmanager
def lock_file(path: Path) -> Iterator[None]:
    """Hold an empty file that serves only as a lock. It is made if it is missing, and its holder may delete it."""
    with _held(path, "ab"):
        yield


def write_at(file: IO[bytes], end: int, data: bytes) -> None:
    """Put `data` after the first `end` bytes, and sync. If that fails, the file is cut back to `end`."""
    file.truncate(end)
    file.seek(end)
    try:
        while data:
            written = file.write(data)
            data = data[written:]
        sync_to_disk(file.fileno())
    except BaseException:
        file.truncate(end)
        raise


@contextmanager
def _held(path: Path, mode: Literal["r+b", "ab"]) -> Iterator[IO[bytes]]:
    import portalocker  # slow to import, and a program that only reads never needs it

    while True:
        lock = portalocker.Lock(path, mode, timeout=WAIT_SECONDS, check_interval=0.005, buffering=0)
        try:
            with writing(path):
                try:
                    file = in_use.when_free(lock.acquire)
                except portalocker.AlreadyLocked:
                    raise LogError(path, None, Phrase("log.busy")) from None
                except portalocker.LockException as error:  # as on a network drive that has no locks
                    raise OSError(error.strerror or error) from None
                is_ours = _is_still_at(file, path)
            if is_ours:
                yield file
                return
        finally:
            lock.release()


def _is_still_at(file: IO[bytes], path: Path) -> bool:
    """While we waited, a sync client may have moved another file to this name, or the last holder deleted it."""
    try:
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except FileNotFoundError:
        return False
