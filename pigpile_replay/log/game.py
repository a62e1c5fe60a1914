"""A verified game."""

import hashlib
import os
from pathlib import Path
from typing import Any

from ..engine import Options, State
from ..engine.events import Event, GameStarted, Noted
from ..engine.scoring import leaders
from ..language import Phrase
from .errors import LogError
from .files import PathLike, as_path, read_bytes, write_new, write_once
from .ledger import Ledger
from .lines import encode, is_whole_json

BOM = b"\xef\xbb\xbf"


def tidy(data: bytes) -> bytes:
    """A log without the things that change nothing: BOM, CRLF and blank lines."""
    return b"".join(line + b"\n" for line in data.removeprefix(BOM).splitlines() if line.strip())


def check_free(path: Path, data: bytes) -> None:
    """Refuse unless the name is free, or holds this very log."""
    if os.path.lexists(path):
        there = read_bytes(path)
        whole, _, last = there.rpartition(b"\n")
        if tidy(there if is_whole_json(last) else whole) != data:  # a torn last line is no part of a log
            raise LogError(path, None, Phrase("log.exists"))


def save_log(path: Path, data: bytes) -> Path:
    if os.path.lexists(path) or not write_new(path, data):
        check_free(path, data)
    return path


class Game:
    """One game, as `simulate` and `load` give it. It never changes."""

    def __init__(self, ledger: Ledger, data: bytes, path: Path | None = None, torn: LogError | None = None) -> None:
        self._ledger = ledger
        self._data = data  # as read, so that saving keeps voided lines and fields we do not know
        self._path = path
        self._torn = torn
        self._events = tuple(ledger.events)

    @property
    def _started(self) -> GameStarted:
        return self._ledger.started

    @property
    def _fingerprint(self) -> str:
        """Names the events in force, whatever the notes and however the file was saved."""
        return hashlib.sha256(encode(self._events)).hexdigest()[:32]

    @property
    def game_id(self) -> str:
        return self._started.game_id

    @property
    def title(self) -> str | None:
        return self._started.title

    @property
    def source(self) -> str | None:
        return self._started.source

    @property
    def path(self) -> Path | None:
        """The file that it was loaded from."""
        return self._path

    @property
    def options(self) -> Options:
        return self._ledger.table.options

    @property
    def players(self) -> list[str]:
        return list(self._started.players)

    @property
    def pigs(self) -> list[int]:
        return list(self._ledger.table.pigs)

    @property
    def finished(self) -> bool:
        return self._ledger.table.phase == "ended"

    @property
    def winners(self) -> list[int]:
        """The winning seats; none while the game is unfinished."""
        return list(leaders(self.pigs)) if self.finished else []

    @property
    def events(self) -> tuple[Event, ...]:
        """The game events in force: no remarks, and nothing that was taken back."""
        return self._events

    @property
    def notes(self) -> list[Noted]:
        return self._ledger.notes

    @property
    def state(self) -> State:
        """The last position."""
        return self._ledger.table.freeze()

    def state_at(self, seq: int) -> State:
        """The position after the event with this seq."""
        return self._ledger.table_at(seq).freeze()

    def save(self, path: PathLike) -> Path:
        """Write the log. The same log may be there already; a different one is never overwritten."""
        return save_log(as_path(path), tidy(self._data))

    def save_sheet(self, path: PathLike) -> Path:
        """Write the game as a scoresheet: .txt, .csv, .tsv or .xlsx. A different file is never overwritten."""
        from .sheets.exporter import sheet_bytes

        return write_once(path, sheet_bytes(self, as_path(path)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and tidy(self._data) == tidy(other._data)

    def __hash__(self) -> int:
        return hash(self.game_id)

    def __repr__(self) -> str:
        score = ", ".join(f"{name} {pigs}" for name, pigs in zip(self.players, self.pigs, strict=True))
        return f"<Game {self.game_id}: {score}{'' if self.finished else ', unfinished'}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        from .. import replay  # only the top level may know the widgets

        bundle: Any = replay(self)._repr_mimebundle_(**kwargs)
        data = bundle[0] if isinstance(bundle, tuple) else bundle
        return {**data, "text/plain": repr(self)}
