"""What a log's first line says, which is enough to list and search a folder."""

import re
from pathlib import Path

from msgspec import Struct

from ..engine.events import GameStarted
from ..engine.players import name_key
from ..files.disk import SUFFIX
from ..files.limits import MAX_LINE_BYTES
from ..language import PigPileError
from ..log.game import BOM
from ..log.lines import decode


class GameHeader(Struct, frozen=True):
    path: Path
    file: str  # within the folder
    words: str  # what a search looks through
    started: GameStarted | None  # None if the first line is no good; opening the file says why

    @property
    def started_at(self) -> str:
        return (self.started and self.started.started_at) or ""

    @property
    def title(self) -> str:
        return (self.started and self.started.title) or self.file.removesuffix(SUFFIX)

    def matches(self, query: str, whole_numbers: bool) -> bool:
        """With `whole_numbers`, the 2 of "game 2" is not found in 12 or 2026."""
        return all(
            re.search(rf"(?<!\d){word}(?!\d)", self.words) if whole_numbers and word.isdecimal() else word in self.words
            for word in name_key(query).split()
        )


def read_header(folder: Path, path: Path) -> GameHeader:
    file = path.relative_to(folder).as_posix().encode(errors="replace").decode()
    started = first_event(path)
    about = [started.title or "", (started.started_at or "")[:10], *started.players] if started else []
    return GameHeader(path, file, name_key(" ".join([file, *about])), started)


def first_event(path: Path) -> GameStarted | None:
    try:
        with path.open("rb") as file:
            lines = (file.readline(MAX_LINE_BYTES).removeprefix(BOM).strip() for _ in range(100))
            event = decode(next(filter(None, lines), b""))
    except (OSError, PigPileError):
        return None  # opening it will say what is wrong
    return event if isinstance(event, GameStarted) else None
