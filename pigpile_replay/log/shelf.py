"""A folder of logs, to search and browse. Only first lines are read until a game is asked for."""

import re
from pathlib import Path

from msgspec import Struct

from ..engine.events import GameStarted
from ..engine.players import name_key
from ..language import PigPileError
from .errors import LogError
from .files import SUFFIX, find_logs
from .game import BOM, Game
from .limits import MAX_LINE_BYTES
from .lines import decode


class Spine(Struct, frozen=True):
    path: Path
    file: str  # within the folder
    title: str
    date: str
    words: str  # what a search looks through
    source: str | None = None
    players: tuple[str, ...] = ()
    started_at: str = ""


def read_shelf(folder: Path) -> list[Spine]:
    """Newest first, then by file name."""
    spines = [_spine(folder, path) for path in find_logs([folder])]
    return sorted(spines, key=lambda spine: spine.started_at, reverse=True)


def search_shelf(spines: list[Spine], query: str) -> list[Spine]:
    wanted = name_key(query).split()
    return [spine for spine in spines if all(word in spine.words for word in wanted)]


def shelve(game: Game, folder: Path, name: str) -> Path:
    """Save a game under a name that a browser gave, or a numbered one if a different log has it."""
    stem = re.sub(r"[^\w\- ]+", "_", re.split(r"[\\/]", name)[-1].rsplit(".", 1)[0]).strip()[:60] or "game"
    path, copy = folder / f"{stem}{SUFFIX}", 1
    while True:
        try:
            return game.save(path)
        except LogError:
            if not path.exists():
                raise
        copy += 1
        path = folder / f"{stem}-{copy}{SUFFIX}"


def _spine(folder: Path, path: Path) -> Spine:
    file = path.relative_to(folder).as_posix().encode(errors="replace").decode()
    started = first_event(path)
    if started is None:
        return Spine(path, file, file, "", name_key(file))
    date = (started.started_at or "")[:10]
    words = name_key(" ".join([file, started.title or "", date, *started.players]))
    return Spine(
        path,
        file,
        started.title or file.removesuffix(SUFFIX),
        date,
        words,
        started.source,
        started.players,
        started.started_at or "",
    )


def first_event(path: Path) -> GameStarted | None:
    try:
        with path.open("rb") as file:
            lines = (file.readline(MAX_LINE_BYTES).removeprefix(BOM).strip() for _ in range(100))
            event = decode(next(filter(None, lines), b""))
    except (OSError, PigPileError):
        return None  # opening it will say what is wrong
    return event if isinstance(event, GameStarted) else None
