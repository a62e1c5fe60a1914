"""The one way to store what a user keeps: under the folder's lock, whole, and synced to disk.

    with changing(folder):
        store(path, changed(read_bytes(path)))

Logs grow by appending instead, under a lock of their own (see `locking.py`).
"""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from cachetools import cached

from .disk import draft_of, sync_folder, sync_to_disk, true_name, write_new, writing
from .in_use import when_free
from .locking import lock_file

# A stored file is replaced when it changes, so it cannot carry its own lock.
LOCK_FILE = ".pigpile-lock"
ANYBODY = 0o666
OWNER_ONLY = 0o600


class _FolderLock:
    """Keeps this program's threads apart. Only the outermost block takes the lock file."""

    def __init__(self) -> None:
        self.threads = threading.RLock()
        self.depth = 0


# The cache has a lock of its own, so that a folder never gets two.
@cached(WeakValueDictionary(), key=true_name, lock=threading.Lock())
def _lock_of(folder: Path) -> _FolderLock:
    return _FolderLock()


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    """Keep other threads and programs from changing the folder's stored files. Blocks may be nested.

    Read inside the block whatever the change depends on. The folder is made if it is missing.
    """
    with writing(folder):
        lock = _lock_of(folder)
    with lock.threads, ExitStack() as stack:
        if lock.depth == 0:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(lock_file(folder / LOCK_FILE))
            stack.callback(_delete_lock_file, folder / LOCK_FILE)
        lock.depth += 1
        try:
            yield
        finally:
            lock.depth -= 1


def _delete_lock_file(path: Path) -> None:
    with suppress(OSError):  # Windows deletes no open file, and there it can stay
        path.unlink()


def store(path: Path, data: bytes, *, private: bool = False) -> None:
    """Write a file, or replace it. A `private` one can be read by this user alone."""
    mode = OWNER_ONLY if private else ANYBODY
    with changing(path.parent), draft_of(path) as draft:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(data)
            file.flush()
            sync_to_disk(file.fileno())
        when_free(lambda: draft.replace(path))
        sync_folder(path.parent)


def store_new(path: Path, data: bytes) -> bool:
    """Write a file unless its name is taken. True if it was written."""
    with changing(path.parent):
        return write_new(path, data, sync=True)


def move(path: Path, to: Path) -> Path:
    """Give a stored file another name, which the caller has found free under the lock."""
    with writing(path):
        to.parent.mkdir(parents=True, exist_ok=True)
        when_free(lambda: path.rename(to))
    sync_folder(to.parent)
    sync_folder(path.parent)
    return to


def delete(path: Path) -> None:
    """A file that is gone already is no error."""
    with writing(path):
        when_free(lambda: path.unlink(missing_ok=True))
