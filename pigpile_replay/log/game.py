"""A verified game."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..display import season_of, widget_for
from ..engine import Options, State
from ..engine.events import Event, GameStarted, Noted, encode
from ..engine.history.ledger import Ledger
from ..engine.history.results import has_totals_only
from ..engine.history.walk import walk
from ..engine.rules.scoring import leaders
from ..files import LogError
from ..files.disk import PathLike, absolute, as_path, read_bytes, write_new, write_once
from ..language import Phrase
from .lines import is_whole_json

if TYPE_CHECKING:
    import polars as pl

BOM = b"\xef\xbb\xbf"


def tidy(data: bytes) -> bytes:
    """A log without the things that change nothing: BOM, CRLF and blank lines."""
    return b"".join(line + b"\n" for line in data.removeprefix(BOM).splitlines() if line.strip())


def whole_lines(data: bytes) -> bytes:
    """A log without its torn last line, if it has one."""
    whole, end, last = data.rpartition(b"\n")
    return data if is_whole_json(last.removeprefix(BOM)) else whole + end


def check_free(path: Path, data: bytes) -> None:
    """Refuse unless the name is free, or holds this very log."""
    if os.path.lexists(path) and tidy(whole_lines(read_bytes(path))) != data:
        raise LogError(path, None, Phrase("log.exists"))


def save_log(path: Path, data: bytes) -> Path:
    if os.path.lexists(path) or not write_new(path, data):
        check_free(path, data)
    return path


class Game:
    """One game, as `simulate` and `load` give it. It never changes.

    >>> game = pp.load("logs/teaching-example.jsonl")
    >>> game.state_at(9).pile
    (3, 3)

    `ledger`, `data`, `header`, `file`, `torn`, `fingerprint` and `moves_key` are for the project's own use.
    """

    def __init__(self, ledger: Ledger, data: bytes, path: Path | None = None, torn: LogError | None = None) -> None:
        self.ledger = ledger
        self.data = data  # as read, so that saving keeps voided lines and fields we do not know
        self.file = path and absolute(path)
        self.torn = torn
        self._path = path
        self._events = tuple(ledger.events)

    @property
    def header(self) -> GameStarted:
        return self.ledger.header

    @cached_property
    def fingerprint(self) -> str:
        """Names the events in force, whatever the notes and however the file was saved."""
        return hashlib.sha256(encode(self._events)).hexdigest()[:32]

    @cached_property
    def moves_key(self) -> str:
        """Like `fingerprint`, but the same whatever the title, the date and the names."""
        setting = repr((len(self.players), self.options, self.header.taken_up_at)).encode()
        return hashlib.sha256(setting + encode(self._events[1:])).hexdigest()[:32]

    @property
    def game_id(self) -> str:
        return self.header.game_id

    @property
    def title(self) -> str | None:
        return self.header.title

    @property
    def source(self) -> str | None:
        return self.header.source

    @property
    def path(self) -> Path | None:
        """The file that it was loaded from: as it was named, or in full once the working folder has changed."""
        with suppress(LogError):
            if self._path is None or absolute(self._path) == self.file:
                return self._path
        return self.file

    @property
    def options(self) -> Options:
        return self.ledger.table.options

    @property
    def players(self) -> list[str]:
        return list(self.header.players)

    @property
    def pigs(self) -> list[int]:
        return list(self.ledger.table.pigs)

    @property
    def finished(self) -> bool:
        return self.ledger.table.phase == "ended"

    @property
    def totals_only(self) -> bool:
        """Whether nothing is known of it but its final totals."""
        return has_totals_only(self._events)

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
        return self.ledger.notes

    @property
    def state(self) -> State:
        """The last position."""
        return self.ledger.table.to_state()

    def state_at(self, seq: int) -> State:
        """The position after the event with this seq."""
        return self.ledger.table_at(seq).to_state()

    def steps(self) -> Iterator[tuple[Event, State]]:
        """Each event in force, with the position after it.

        >>> max(len(state.pile) for event, state in game.steps())
        4

        Remarks and what was taken back are left out, so a step's index need not be its event's `seq`.
        """
        yield self.header, self.state_at(0)
        for step in walk(self._events):
            yield step.event, step.apply().to_state()

    @cached_property
    def turns(self) -> "pl.DataFrame":
        return self.scan("turns").collect()

    @cached_property
    def rounds(self) -> "pl.DataFrame":
        return self.scan("rounds").collect()

    @cached_property
    def positions(self) -> "pl.DataFrame":
        return self.scan("positions").collect()

    def scan(self, frame: str) -> "pl.LazyFrame":
        """Any of a season's frames for this game alone. This gives the events frame, since `events` is a tuple."""
        rows: pl.LazyFrame = season_of(self).scan(frame)
        return rows

    def save(self, path: PathLike) -> Path:
        """Write the log. The same log may be there already; a different one is never overwritten."""
        return save_log(as_path(path), tidy(self.data))

    def save_sheet(self, path: PathLike) -> Path:
        """Write the game as a scoresheet: .txt, .csv, .tsv or .xlsx. A different file is never overwritten."""
        from ..sheets.exporter import sheet_bytes

        return write_once(path, sheet_bytes(self.ledger, as_path(path)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and tidy(self.data) == tidy(other.data)

    def __hash__(self) -> int:
        return hash(self.game_id)

    def __repr__(self) -> str:
        score = ", ".join(f"{name} {pigs}" for name, pigs in zip(self.players, self.pigs, strict=True))
        return f"<Game {self.game_id}: {score}{'' if self.finished else ', unfinished'}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle: Any = widget_for(self)._repr_mimebundle_(**kwargs)
        data = bundle[0] if isinstance(bundle, tuple) else bundle
        return {**data, "text/plain": repr(self)}
