"""The one writer of a log. What it acknowledges is on disk."""

import hashlib
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from weakref import WeakValueDictionary

from filelock import FileLock, Timeout
from msgspec.structs import replace

from ..engine.events import Event
from ..language import Phrase, PigPileError
from .errors import LogError
from .files import file_stamp, read_bytes, write_new, writing
from .game import Game
from .ledger import Ledger
from .limits import MAX_BYTES, MAX_LINES, MAX_MEGABYTES
from .lines import decode, encode
from .reader import parse

LOCK_SECONDS = 2
_WRITERS: WeakValueDictionary[str, "Writer"] = WeakValueDictionary()


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def writer_of(path: Path | None) -> "Writer":
    """The same writer for everybody in this process. Without a path, the log stays in memory."""
    if path is None:
        return Writer(None, None)
    with writing(path):
        name = os.path.normcase(path.resolve())
    if (writer := _WRITERS.get(name)) is None:
        # Not beside the log, where it would clutter the folder. The system frees it if the process dies.
        file = Path(tempfile.gettempdir()) / f"pigpile-{hashlib.sha256(os.fsencode(name)).hexdigest()[:32]}.lock"
        writer = _WRITERS[name] = Writer(path.absolute(), FileLock(file, LOCK_SECONDS, 0o666, thread_local=False))
    return writer


class Writer:
    ledger: Ledger

    def __init__(self, path: Path | None, lock: FileLock | None) -> None:
        self.path, self._lock = path, lock
        self._data, self._stamp = b"", file_stamp(b"")
        self._tables: list[Callable[[], None]] = []
        self._one_thread = threading.RLock()

    def start(self, events: list[Event]) -> None:
        """Begin a new log with these events."""
        data = encode(events)
        ledger = parse(data, self.path or Path())._ledger
        with self._locked():
            if self.path and not write_new(self.path, data, sync=True):
                raise LogError(self.path, None, Phrase("log.exists"))
            self.ledger, self._data, self._stamp = ledger, data, file_stamp(self.path or b"")
            self._tables.clear()  # they were at a game whose file is gone

    def catch_up(self) -> Ledger:
        """Read the file if anybody else has changed it."""
        if self.path and ((stamp := file_stamp(self.path)) != self._stamp or not self._data):
            game = parse(read_bytes(self.path), self.path)
            self.ledger, self._data, self._stamp = game._ledger, game._data, stamp
        return self.ledger

    def game(self) -> Game:
        return parse(self._data, self.path or Path(), on_disk=self.path is not None)

    def attach(self, changed: Callable[[], None]) -> None:
        """Seat a table at this log. Until the game ends or the table leaves, other processes are refused."""
        with self._locked():
            self._tables.append(changed)

    def detach(self, changed: Callable[[], None]) -> None:
        if changed in self._tables:
            self._tables.remove(changed)
        self._release_if_idle()

    @contextmanager
    def changing(self, game_id: str) -> Iterator[Ledger]:
        """What is appended to the ledger inside is written as one piece, or not at all."""
        with self._locked():
            ledger = self.catch_up()
            if ledger.started.game_id != game_id:
                raise LogError(self.path or Path(), None, Phrase("log.other_game"))
            first = ledger.next_seq
            try:
                yield ledger
                self._append(ledger.lines_from(first))
            except BaseException:
                if ledger.next_seq != first:
                    self.ledger = self.game()._ledger
                raise
        if ledger.next_seq != first:
            for changed in list(self._tables):
                changed()

    def _append(self, events: list[Event]) -> None:
        if not events:
            return
        lines = encode(replace(event, time=now()) for event in events)
        for line in lines.splitlines():
            decode(line)  # never write what would not load
        if len(self._data) + len(lines) >= MAX_BYTES or self._data.count(b"\n") + len(events) >= MAX_LINES:
            raise PigPileError(Phrase("log.too_big", limit=MAX_MEGABYTES))
        lines = lines if self._data.endswith(b"\n") else b"\n" + lines
        if self.path:
            _write_at(self.path, len(self._data), lines)
            self._stamp = file_stamp(self.path)
        self._data += lines

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._one_thread:
            if self.path and self._lock and not self._lock.is_locked:
                with writing(self.path):
                    try:
                        self._lock.acquire()
                    except Timeout:
                        raise LogError(self.path, None, Phrase("log.busy")) from None
            try:
                yield
            finally:
                self._release_if_idle()

    def _release_if_idle(self) -> None:
        if self._lock and (not self._tables or self.ledger.table.phase == "ended"):
            self._lock.release(force=True)


def _write_at(path: Path, end: int, lines: bytes) -> None:
    with writing(path), path.open("r+b", buffering=0) as file:
        file.truncate(end)  # cuts off a torn last line
        file.seek(end)
        try:
            while lines:
                lines = lines[file.write(lines) :]
            os.fsync(file.fileno())
        except BaseException:
            file.truncate(end)
            raise
