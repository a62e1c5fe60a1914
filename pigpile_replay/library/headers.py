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


class GameHeader(Struct, frozen=True):
    path: Path
    file: str  # within the folder
    words: str  # what a search looks through
    started: GameStarted | None  # None if the first line is no good; opening the file says why
    corrected: bool = False

    @property
    def started_at(self) -> str:
        return (self.started and self.started.started_at) or ""

    @property
    def title(self) -> str:
        return (self.started and self.started.title) or self.file.removesuffix(SUFFIX)

    @property
    def order(self) -> tuple[float, str, str]:
        started = self.started
        return (
            game_order(started.started_at, started.title, started.game_id)
            if started and started.started_at
            else game_order("", "", "")
        )

    def matches(self, query: str, whole_numbers: bool) -> bool:
        """With `whole_numbers`, the 2 of "game 2" is not found in 12 or 2026."""
        return all(
            re.search(rf"(?<!\d){word}(?!\d)", self.words) if whole_numbers and word.isdecimal() else word in self.words
            for word in name_key(query).split()
        )


def file_in(folder: Path, path: Path) -> str:
    """How screens name a log."""
    return path.relative_to(folder).as_posix().encode(errors="replace").decode()


def read_header(folder: Path, path: Path) -> GameHeader:
    file = file_in(folder, path)
    started, corrected = _read_first_line(path)
    about = [started.title or "", (started.started_at or "")[:10], *started.players] if started else []
    return GameHeader(path, file, name_key(" ".join([file, *about])), started, corrected)


def header_in(path: Path) -> GameStarted | None:
    """The first line, as the log's last correction leaves it. Nothing is verified."""
    return _read_first_line(path)[0]


def _read_first_line(path: Path) -> tuple[GameStarted | None, bool]:
    """With whether a correction follows."""
    try:
        data = read_bytes(path).removeprefix(BOM).lstrip()
        event = decode(_line_at(data, 0))
    except PigPileError:
        return None, False  # opening it will say what is wrong
    if not isinstance(event, GameStarted):
        return None, False
    end = len(data)
    while (end := max(data.rfind(tag, 0, end) for tag in _CORRECTIONS)) > 0:
        with suppress(PigPileError):  # a torn line
            correction = decode(_line_at(data, data.rfind(b"\n", 0, end) + 1))
            if isinstance(correction, Correction):
                return correction.applied_to(event), True
    return event, False


def _line_at(data: bytes, start: int) -> bytes:
    end = _LINE_END.search(data, start)
    return data[start : end.start() if end else None]


def moment_of(started_at: str | None) -> float:
    """Orders games by their time, whatever its offset. One with no date comes before all others."""
    for text in (started_at or "", (started_at or "")[:10]):
        with suppress(ValueError):
            time = datetime.fromisoformat(text)
            return (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
    return -inf


def game_order(started_at: str | None, title: str | None, game_id: str) -> tuple[float, str, str]:
    """By time, and then by title with #2 before #10. Games with neither compare equal."""
    numbered = re.sub(r"\d+", lambda number: number[0].zfill(9), title or "")
    return moment_of(started_at), numbered, game_id if started_at or title else ""
