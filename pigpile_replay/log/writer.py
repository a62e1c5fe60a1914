"""Appending to a log. What a writer acknowledges is on disk, and stays there."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO
from weakref import WeakValueDictionary

from cachetools import cached
from msgspec.structs import replace

from ..engine.events import Event, encode
from ..engine.history.ledger import Ledger
from ..files import LogError
from ..files.disk import file_stamp, is_folder, read_bytes, true_name, write_new, writing
from ..files.limits import MAX_BYTES, MAX_LINES, MAX_MEGABYTES
from ..files.locking import locked, write_at
from ..language import Phrase, PigPileError
from .copies import join_into
from .game import Game, tidy, whole_lines
from .history import History
from .input_ids import InputId, mark, written_up_to
from .lines import decode
from .reader import parse
from .removed import is_removed
from .safety_copy import SafetyCopy

_SHARED_WRITERS: WeakValueDictionary[tuple[str, str], "Writer"] = WeakValueDictionary()
_SHARED_WRITERS_LOCK = threading.Lock()  # guards the above, so that a file never gets two writers


def now(precision: str = "seconds") -> str:
    return datetime.now().astimezone().isoformat(timespec=precision)


def writer_of(game: Game) -> "Writer":
    """The writer that this whole process shares for the game's file. A game with no file gets one of its own."""
    return Writer(game) if game.file is None else _shared_writer(game)


def _writer_key(game: Game) -> tuple[str, str]:
    assert game.file
    return true_name(game.file), game.game_id


@cached(_SHARED_WRITERS, key=_writer_key, lock=_SHARED_WRITERS_LOCK)
def _shared_writer(game: Game) -> "Writer":
    return Writer(game)


def start_log(path: Path | None, events: Sequence[Event]) -> "Writer":
    """Begin a new log with these events. With no path, it stays in memory."""
    game = parse(encode(events), path or Path(), on_disk=path is not None)
    if path:
        _write_new_log(path, game.data)
    return writer_of(game)


def _write_new_log(path: Path, data: bytes) -> None:
    was_written = write_new(path, data, sync=True)
    if not was_written:
        raise LogError(path, None, Phrase("log.exists"))


class Writer:
    """One game's log, open to read and append to from any thread.

        with writer.changing() as ledger:
            ledger.add(event)

    The file is locked only inside `changing`, so any number of programs can have it open.
    `notices` tells of moves that had to be put back, and `problem` of a file that cannot be read just now.
    """

    def __init__(self, game: Game) -> None:
        self.path = game.file
        self.game_id = game.game_id
        self.notices: list[Phrase] = []
        self.problem: LogError | None = None
        self.listeners: set[Callable[[], object]] = set()  # told after every change made here
        self._game: Game | None = game
        self._ledger: Ledger | None = None  # its own, since a Game never changes
        self._data = game.data
        self._stamp: object = None  # the file's, when it was last read
        self._safety: SafetyCopy | None = None
        self._lock = threading.RLock()  # guards the game, its ledger and its bytes

    def game(self) -> Game:
        """The game so far, as a value that will not change."""
        with self._lock:
            if self._game is None:
                self._game = self._parse(self._data)
            return self._game

    @contextmanager
    def reading(self) -> Iterator[Ledger]:
        """The ledger, which no other thread changes meanwhile. This is quicker than `game` after a change."""
        with self._lock:
            if self._ledger is None:
                self._ledger = self._parse(self._data).ledger
            yield self._ledger

    @contextmanager
    def changing(self, input_id: InputId | None = None) -> Iterator[Ledger]:
        """What is appended to the ledger inside is written as one piece, or not at all."""
        before = self._data
        try:
            with self._lock, self._open() as file:
                if file:
                    self._read_changes(file)
                with self._appending(file, input_id) as ledger:
                    yield ledger
        finally:
            if self._data is not before:
                self.tell_listeners()

    def tell_listeners(self) -> None:
        for listener in list(self.listeners):
            listener()

    def written_up_to(self, input_id: InputId) -> int | None:
        """The last seq that this input wrote, if the log has it already. Ask inside `changing`."""
        return written_up_to(self._data, input_id)

    def protect(self) -> None:
        """From now on, put back whatever goes missing from the file. For a game that is being played or recorded."""
        with self._lock:
            if self.path and not self._safety:
                self._safety = SafetyCopy(self.path, self.game_id)
                self._safety.remove_old_copies()
                saved = self._safety.read()
                if tidy(saved).startswith(tidy(self._data)):
                    self._take_bytes(saved)
                self._safety.write(self._data)
                self._stamp = None

    def save_as(self, path: Path) -> None:
        """Move a log from memory to a new file."""
        with self._lock:
            _write_new_log(path, self._data)
            self.path = path
            self._game = None
        with _SHARED_WRITERS_LOCK:
            _SHARED_WRITERS[true_name(path), self.game_id] = self
        self.protect()

    def catch_up(self) -> None:
        """Take in what other programs have written. It costs one `stat` if they have not."""
        with self._lock:
            if self.path is None or self._has_read(file_stamp(self.path)):
                return
            try:
                self._check_not_removed()
                if self._safety and os.path.lexists(self.path):
                    with locked(self.path) as file:
                        self._read_changes(file)
                else:
                    self._read_changes(file=None)
            except LogError as error:
                self.problem = error
                self._stamp = None  # so that the file is looked at again, even if it comes back unchanged

    @contextmanager
    def _open(self) -> Iterator[IO[bytes] | None]:
        if self.path is None:
            yield None
            return
        self._check_not_removed()
        if self._safety and not os.path.lexists(self.path):
            was_written = write_new(self.path, self._data, sync=True)
            if was_written:
                self.notices.append(Phrase("log.written_again"))
        with locked(self.path) as file:
            yield file

    def _check_not_removed(self) -> None:
        """A file that went missing is written again, but not one that somebody took away on purpose."""
        if self.path is None or os.path.lexists(self.path):
            return
        if not is_folder(self.path.parent):
            raise LogError(self.path.parent, None, Phrase("log.folder_moved"))
        if is_removed(self.path, self.game_id):
            raise LogError(self.path, None, Phrase("log.removed"))

    def _has_read(self, stamp: object) -> bool:
        """Whether the file is there, and is as it was when it was last read."""
        return stamp is not None and stamp == self._stamp

    def _read_changes(self, file: IO[bytes] | None) -> None:
        """`file` is locked, and is needed only if the writer protects its moves."""
        assert self.path
        stamp = file_stamp(self.path)
        if self._has_read(stamp):
            return
        there = read_bytes(self.path)
        if there != self._data:
            if file and self._safety:
                self._put_back(file, whole_lines(there))
            else:
                self._take(self._parse_same_game(there))
        self._stamp = stamp
        self.problem = None

    def _put_back(self, file: IO[bytes], there: bytes) -> None:
        """Take in the file, and append whatever it has lost."""
        known = tidy(self._data)
        found = tidy(there)
        if found.startswith(known):
            self._take(self._parse_same_game(there))
        elif known.startswith(found):
            lost_lines = known[len(found) :]
            added = self._write(file, start=there, lines=lost_lines)
            self._take_bytes(there + added)
            self.notices.append(Phrase("log.older_copy"))
        else:
            self._join_with(file, self._parse_same_game(there))

    def _join_with(self, file: IO[bytes], other_copy: Game) -> None:
        """The file has gone its own way. It keeps its lines, and where the two clash ours stay in force."""
        game = self.game()
        ours = History(game.ledger)
        theirs = History(other_copy.ledger)
        is_ahead = theirs.continues(ours)
        furthest = theirs if is_ahead else ours
        self._take(other_copy)
        try:
            with self._appending(file) as ledger:
                clash = join_into(ledger, [ours, theirs], moves_of=furthest, preferred=ours)
        except BaseException:
            self._take(game)
            raise
        if not is_ahead:
            self.notices.append(Phrase("log.older_copy" if ours.continues(theirs) else "log.other_copy"))
        elif clash:
            self.notices.append(Phrase("log.other_correction"))

    def _parse_same_game(self, data: bytes) -> Game:
        """The game in these bytes. Raises LogError if they are damaged, or hold another game."""
        assert self.path
        try:
            game = self._parse(data)
            ours = self.game()
            has_same_table = len(game.players) == len(ours.players) and game.options == ours.options
            if game.game_id != self.game_id or not has_same_table:
                raise LogError(self.path, None, Phrase("log.other_game"))
        except LogError as error:
            if not self._safety:
                raise
            cause = Phrase("log.kept_elsewhere", cause=error.cause, copy=self._safety.path)
            raise LogError(self.path, error.line, cause) from None
        return game

    def _take(self, game: Game) -> None:
        self._take_bytes(game.data)
        self._game = game

    def _take_bytes(self, data: bytes) -> None:
        self._data = data
        self._game = None
        self._ledger = None

    @contextmanager
    def _appending(self, file: IO[bytes] | None, input_id: InputId | None = None) -> Iterator[Ledger]:
        with self.reading() as ledger:
            first_seq = ledger.next_seq
            try:
                yield ledger
                events = ledger.lines_from(first_seq)
                if events:
                    self._data += self._write(file, start=self._data, lines=_stamped_lines(events, input_id))
                    self._game = None
            except BaseException:
                has_unwritten_lines = ledger.next_seq != first_seq
                if has_unwritten_lines:
                    self._ledger = None
                raise

    def _write(self, file: IO[bytes] | None, *, start: bytes, lines: bytes) -> bytes:
        """Write `lines` after `start`, which cuts off a torn last line. Gives the bytes added."""
        size = len(start) + len(lines)
        line_count = start.count(b"\n") + lines.count(b"\n")
        if size >= MAX_BYTES or line_count >= MAX_LINES:
            raise PigPileError(Phrase("log.too_big", limit=MAX_MEGABYTES))
        if start and not start.endswith(b"\n"):
            lines = b"\n" + lines
        if file and self.path:
            with writing(self.path):
                write_at(file, end=len(start), data=lines)
            self._stamp = None  # a stamp taken now could be that of a file which has just replaced ours
        if self._safety:
            self._safety.write(start + lines, unchanged=len(start))
        return lines

    def _parse(self, data: bytes) -> Game:
        return parse(data, self.path or Path(self.game_id), on_disk=self.path is not None)


def _stamped_lines(events: Sequence[Event], input_id: InputId | None) -> bytes:
    """Each with the time, and with the input that caused it."""
    lines = encode(replace(event, time=event.time or now()) for event in events)
    for line in lines.splitlines():
        decode(line)  # never write what would not load
    return mark(lines, input_id) if input_id else lines
