"""Where a removed log waits: in a hidden folder beside its old place, which no scan enters."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from ..files.disk import is_file
from ..language import PigPileError
from .reader import read

TRASH = ".trash"


def places_in_trash(log: Path) -> Iterator[Path]:
    """It keeps its name. If that is taken, it goes into a numbered folder."""
    yield log.parent / TRASH / log.name
    yield from (log.parent / TRASH / str(n) / log.name for n in count(2))


def is_removed(log: Path, game_id: str) -> bool:
    """Whether the trash holds this game under this name."""
    trash = log.parent / TRASH
    for folder in (trash, *trash.glob("[0-9]*")):
        try:
            if is_file(folder / log.name) and read(folder / log.name).game_id == game_id:
                return True
        except PigPileError:
            continue
    return False
