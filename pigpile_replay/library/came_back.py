"""Removed games that a sync program has brought back, as it does when another computer has changed the log.

The trash also holds the discarded copies of games that still count. So a game that is removed as a whole leaves a mark
there, which is an empty file named after its id.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from ..engine.events import GameStarted
from ..files.stored import delete, store
from ..log.removed import TRASH
from .headers import header_in

_MARK = ".removed-"


def mark_removed(folder: Path, game: GameStarted) -> None:
    if game.source not in ("simulated", "lesson"):  # which get the same id when they are made again
        store(_mark(folder, game.game_id), b"")


def unmark_removed(folder: Path, game_id: str) -> None:
    delete(_mark(folder, game_id))


def marks_in(folder: Path) -> set[Path]:
    return set((folder / TRASH).glob(f"{_MARK}*"))


def came_back(logs: Iterable[tuple[Path, str]]) -> set[str]:
    """Of these logs with their ids, the ids of the games that the trash holds as removed."""
    ids_by_folder: defaultdict[Path, set[str]] = defaultdict(set)
    for path, game_id in logs:
        ids_by_folder[path.parent].add(game_id)
    found: set[str] = set()
    for folder, ids in ids_by_folder.items():
        marks = marks_in(folder)
        marked = {game_id for game_id in ids if _mark(folder, game_id) in marks} if marks else set()
        if marked:  # a log that was taken out of the trash by hand has left its mark there
            headers = map(header_in, (folder / TRASH).rglob("[!.]*"))
            found |= marked & {header.game_id for header in headers if header}
    return found


def _mark(folder: Path, game_id: str) -> Path:
    digest = hashlib.sha256(game_id.encode(errors="replace")).hexdigest()[:16]
    return folder / TRASH / f"{_MARK}{digest}"
