"""Reviews on disk, in a hidden folder beside their logs. Importing this compiles nothing.

A review is a set of findings, each under a name that follows from all that went into it. So a log that grows, or is
taken back, keeps every finding that still applies.
"""

import hashlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from ..files import cache
from ..files.disk import is_folder
from .results import Decision, LuckBreakdown, Outlook

VERSION = 4  # raise it whenever a verdict or a figure could change
FOLDER = ".reviews"
Kept = TypeVar("Kept")


class Findings(Struct):
    decisions: dict[str, Decision | None] = {}  # None for one that was left out
    outlook: dict[str, Outlook] = {}


class Summary(Struct):
    """Of a whole review. It is small, for a season to read many of."""

    moves_key: str
    seed: int
    splits: list[LuckBreakdown]


class Shelf:
    """The reviews of one folder's games. Where that cannot be written, or for a game in memory, the cache has them."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._in_the_cache = cache.cache_folder() / "reviews" / f"coach-{VERSION}"
        self._places = [self._in_the_cache]
        if folder:
            self._places.insert(0, folder / FOLDER / f"coach-{VERSION}")

    def findings(self, game_id: str, seed: int) -> Findings:
        return self._get(f"{file_name(game_id)}-{seed}", Findings) or Findings()

    def keep_findings(self, game_id: str, seed: int, findings: Findings) -> None:
        self._put(f"{file_name(game_id)}-{seed}", findings)

    def summary(self, game_id: str, moves_key: str) -> Summary | None:
        """The latest, if the game's moves are still those that it is of."""
        name = file_name(game_id)
        found = self._get(name, Summary) if name in self.file_names else None
        return found if found and found.moves_key == moves_key else None

    def keep_summary(self, game_id: str, summary: Summary) -> None:
        self._put(file_name(game_id), summary)

    @cached_property
    def file_names(self) -> set[str]:
        names: set[str] = set()
        for place in self._places:
            with suppress(OSError):
                names.update(path.name for path in place.iterdir())
        return names

    def _get(self, name: str, kind: type[Kept]) -> Kept | None:
        for place in self._places:
            data = cache.get(place / name)
            if data:
                with suppress(msgspec.DecodeError):
                    return msgspec.msgpack.decode(data, type=kind)
        return None

    def _put(self, name: str, value: object) -> None:
        data = msgspec.msgpack.encode(value)
        has_moved = self._folder is not None and not is_folder(self._folder)  # it must not be made anew
        places = [self._in_the_cache] if has_moved else self._places
        for place in places:
            is_there = bytes(cache.get(place / name) or b"") == data
            if is_there or cache.put(place / name, data):
                return


def file_name(game_id: str) -> str:
    return hashlib.sha256(game_id.encode(errors="replace")).hexdigest()[:24]
