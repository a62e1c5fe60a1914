"""Where logs go and what they are called. Nothing outside the library names a log."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from ..engine.events import GameStarted
from ..files import PathLike
from ..files.disk import SUFFIX, absolute, as_path, check_log_name, is_file, is_folder
from ..language import LANGUAGES
from ..log import Game

_FILE_ENDINGS = (SUFFIX, ".json", ".ndjson", ".log", ".txt")
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)  # on Windows, with any ending


def destination(out: PathLike | None) -> Path:
    """A log's file, or a folder for it. The default is the logs folder, here or beside the notebooks folder."""
    if out is not None:
        return absolute(as_path(out))
    here = absolute(Path())
    notebooks = here.parent if here.name in LANGUAGES else here
    if notebooks.name == "notebooks" and not os.path.lexists("logs"):
        return notebooks.parent / "logs"
    return here / "logs"


def log_named_by(out: Path) -> Path | None:
    """`out` if it names one log. None if it names a folder, even one with a dot in its name, such as 2026.03.

    Raises LogError for a new file with another ending, such as tonight.txt, which nobody means as a folder.
    """
    if is_file(out):
        return out
    if is_folder(out) or out.suffix.lower() not in _FILE_ENDINGS:
        return None
    check_log_name(out)
    return out


def live_name(header: GameStarted) -> str:
    """2026-03-06-1930-recorded-f21ced.jsonl"""
    time = (header.started_at or "")[:16].replace("T", "-").replace(":", "")
    return f"{time}-{header.source}-{header.game_id[:6]}{SUFFIX}"


def live_names_with(game_id: str) -> str:
    """A pattern for the `live_name` of a game with this id, whenever it began."""
    return f"*-{game_id[:6]}{SUFFIX}"


def simulated_name(number: int, game_id: str) -> str:
    return f"{number:05d}-{game_id}{SUFFIX}"


def experiment_name(deal: int, arm: str, game_id: str) -> str:
    return f"{deal:05d}-{arm}-{game_id}{SUFFIX}"


def safe_stem(text: str) -> str:
    """Any text as a name that every file system takes."""
    words = re.sub(r"[^\w\- ]+", " ", text).split()
    stem = " ".join(words)[:60].strip() or "game"
    return f"game-{stem}" if _RESERVED.fullmatch(stem) else stem


def upload_names(given: str) -> Iterator[str]:
    """A safe form of the name that a browser gave, and then numbered ones."""
    name = re.split(r"[\\/]", given)[-1]
    stem = safe_stem(name.rsplit(".", maxsplit=1)[0])
    yield stem + SUFFIX
    yield from (f"{stem}-{copy}{SUFFIX}" for copy in count(2))


def imported_names(game: Game) -> Iterator[str]:
    """By date and title, and then by id."""
    day = (game.header.started_at or "")[:10]
    words = re.findall(r"\w+", f"{day} {game.title or ''}".lower())
    if words:
        yield f"game-{'-'.join(words)[:60]}{SUFFIX}"
    yield from upload_names(game.game_id + SUFFIX)


def free_path(folder: Path, names: Iterable[str]) -> Path:
    return next(folder / name for name in names if not os.path.lexists(folder / name))
