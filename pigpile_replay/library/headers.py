"""What a log's first line and its corrections say, which is enough to list and search a folder."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from math import inf
from pathlib import Path

from msgspec import Struct

from ..engine.events import Correction, GameStarted
from ..engine.players import name_key
from ..files.disk import SUFFIX, read_bytes
from ..language import PigPileError
from ..log.game import BOM
from ..log.lines import decode

_LINE_END = re.compile(rb"[\r\n]")
_CORRECTIONS = (b'"game_corrected"', b'"game_revised"')


class GameHeader(Struct, frozen=True, kw_only=True, weakref=True):
    path: Path
    file: str  # within the folder
    words: str  # what a search looks through
    started: GameStarted | None  # None if the first line is no good; opening the file says why
    corrected: bool
    order: tuple[float, str, str]  # see `game_order`

    @property
    def game_id(self) -> str | None:
        return self.started.game_id if self.started else None

    @property
    def source(self) -> str | None:
        return self.started.source if self.started else None

    @property
    def started_at(self) -> str:
        if self.started and self.started.started_at:
            return self.started.started_at
        return ""

    @property
    def title(self) -> str:
        if self.started and self.started.title:
            return self.started.title
        return self.file.removesuffix(SUFFIX)

    def matches(self, query: str, *, whole_numbers: bool) -> bool:
        """With `whole_numbers`, the 2 of "game 2" is not found in 12 or 2026."""

        def has(word: str) -> bool:
            if whole_numbers and word.isdecimal():
                return re.search(rf"(?<!\d){word}(?!\d)", self.words) is not None
            return word in self.words

        return all(has(word) for word in name_key(query).split())


def file_in(folder: Path, path: Path) -> str:
    """How screens name a log."""
    return path.relative_to(folder).as_posix().encode(errors="replace").decode()


def read_header(folder: Path, path: Path) -> GameHeader:
    file = file_in(folder, path)
    started, corrected = _read_first_line(path)
    words = [file]
    order = game_order(started_at=None, title=None, game_id="")
    if started:
        day = (started.started_at or "")[:10]
        words += [started.title or "", day, *started.players]
        if started.started_at:
            order = game_order(started.started_at, started.title, started.game_id)
    searched = name_key(" ".join(words))
    return GameHeader(path=path, file=file, words=searched, started=started, corrected=corrected, order=order)


def header_in(path: Path) -> GameStarted | None:
    """The first line, as the log's last correction leaves it. Nothing is verified."""
    started, _corrected = _read_first_line(path)
    return started


def _read_first_line(path: Path) -> tuple[GameStarted | None, bool]:
    """The line as it has been corrected, and whether it has been."""
    try:
        data = read_bytes(path).removeprefix(BOM).lstrip()
        event = decode(_line_at(data, 0))
    except PigPileError:
        return None, False  # opening it will say what is wrong
    if not isinstance(event, GameStarted):
        return None, False
    correction = _last_correction(data)
    if correction is None:
        return event, False
    return correction.applied_to(event), True


def _last_correction(data: bytes) -> Correction | None:
    end = len(data)
    while True:
        tag_start = max(data.rfind(tag, 0, end) for tag in _CORRECTIONS)
        if tag_start <= 0:
            return None
        line_start = data.rfind(b"\n", 0, tag_start) + 1
        with suppress(PigPileError):  # a torn line
            event = decode(_line_at(data, line_start))
            if isinstance(event, Correction):
                return event
        end = tag_start


def _line_at(data: bytes, start: int) -> bytes:
    end = _LINE_END.search(data, start)
    return data[start : end.start()] if end else data[start:]


def moment_of(started_at: str | None) -> float:
    """Orders games by their time, whatever its offset. One with no date comes before all others."""
    whole = started_at or ""
    for text in (whole, whole[:10]):
        with suppress(ValueError):
            time = datetime.fromisoformat(text)
            if time.tzinfo is None:
                time = time.replace(tzinfo=UTC)
            return time.timestamp()
    return -inf


def game_order(started_at: str | None, title: str | None, game_id: str) -> tuple[float, str, str]:
    """By time, and then by title with #2 before #10. Games with neither compare equal."""
    numbered = re.sub(r"\d+", lambda number: number[0].zfill(9), title or "")
    tie_break = game_id if started_at or title else ""
    return moment_of(started_at), numbered, tie_break
