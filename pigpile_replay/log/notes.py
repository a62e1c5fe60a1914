"""Appending a note to a log."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from ..engine.events import MAX_TEXT, Noted
from ..language import Phrase, PigPileError
from .errors import LogError
from .files import writing
from .game import Game
from .lines import encode
from .reader import parse, read

LOCK_SECONDS = 2


def add_note(game: Game, on: int, text: str, author: str | None = None) -> Game:
    """The game with the note, which is also appended to its file if it has one. Empty text removes a note."""
    if not (_is_text(text) and _is_text(author or "")):
        raise PigPileError(Phrase("log.bad_note", limit=MAX_TEXT))
    if game.path is None:
        return parse(game._data + _note_line(game, on, text, author), Path(game.game_id))
    with _locked(game.path):
        now = read(game.path)  # it may have grown since
        if now.game_id != game.game_id:
            raise LogError(game.path, None, Phrase("log.other_game"))
        line = _note_line(now, on, text, author)
        noted = parse(now._data + line, game.path, on_disk=True)  # never write what would not load
        _append(game.path, len(now._data), line)
    return noted


def _is_text(text: object) -> bool:
    return isinstance(text, str) and len(text) <= MAX_TEXT and text.encode(errors="replace").decode() == text


def _note_line(game: Game, on: int, text: str, author: str | None) -> bytes:
    time = datetime.now().astimezone().isoformat(timespec="seconds")
    note = Noted(seq=game._ledger.next_seq, time=time, on=on, text=text, author=author or None)
    return (b"" if game._data.endswith(b"\n") else b"\n") + encode([note])


def _append(path: Path, end: int, line: bytes) -> None:
    with writing(path), path.open("r+b", buffering=0) as file:
        file.truncate(end)  # cuts off a torn last line
        file.seek(end)
        try:
            while line:
                line = line[file.write(line) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(end)
            raise


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # slow to import, and most programs only read

    # Not beside the log, where it would clutter the folder.
    name = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:32]
    lock = FileLock(Path(tempfile.gettempdir()) / f"pigpile-{name}.lock", timeout=LOCK_SECONDS, mode=0o666)
    with writing(path):
        try:
            with lock:
                yield
        except Timeout:
            raise LogError(path, None, Phrase("log.busy")) from None
