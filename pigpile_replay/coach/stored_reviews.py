"""Reviews on disk, in a hidden folder beside their logs. Importing this compiles nothing.

A review is a set of findings, each under a name that follows from all that went into it. So a log that grows, or is
taken back, keeps every finding that still applies.
"""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from ..files import cache
from ..files.disk import is_folder
from .results import Decision, LuckBreakdown, Outlook

VERSION = 4  # raise it whenever a verdict or a figure could change
FOLDER = ".reviews"
MOST_FOLDERS = 256
_SUMMARY_NAME = re.compile("[0-9a-f]+")
Kept = TypeVar("Kept")
Files = dict[str, bytes]  # of a shelf, by name


class Findings(Struct):
    decisions: dict[str, Decision | None] = {}  # None for one that was left out
    outlook: dict[str, Outlook] = {}
    whole_for: str | None = None  # the `moves_key` of a game that needs these findings, and no others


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
        return self._get(_findings_name(game_id, seed), Findings) or Findings()

    def keep_findings(self, game_id: str, seed: int, findings: Findings) -> None:
        self._put(_findings_name(game_id, seed), findings)

    def summary(self, game_id: str, moves_key: str) -> Summary | None:
        """The latest, if the game's moves are still those that it is of."""
        name = file_name(game_id)
        found = self._get(name, Summary) if name in self.file_names else None
        return found if found and found.moves_key == moves_key else None

    def keep_summary(self, game_id: str, summary: Summary) -> None:
        self._put(file_name(game_id), summary)

    def files(self, game_id: str, seed: int) -> Files:
        """What a reviewer on another machine needs, to go on from here."""
        return {_findings_name(game_id, seed): msgspec.msgpack.encode(self.findings(game_id, seed))}

    def keep_files(self, files: Files) -> None:
        for name, data in files.items():
            self._write(name, data)

    @cached_property
    def file_names(self) -> set[str]:
        names: set[str] = set()
        for place in self._places:
            with suppress(OSError):
                names.update(path.name for path in place.iterdir())
        return names

    def latest_summary(self) -> int:
        """When a review was last finished here, in nanoseconds, or 0."""
        times = [0]
        for place in self._places:
            with suppress(OSError):
                times.append(_latest_summary_in(place, changed=place.stat().st_mtime_ns))
        return max(times)

    def _get(self, name: str, kind: type[Kept]) -> Kept | None:
        for data in self._copies(name):
            if data:
                with suppress(msgspec.DecodeError):
                    return msgspec.msgpack.decode(data, type=kind)
        return None

    def _put(self, name: str, value: object) -> None:
        self._write(name, msgspec.msgpack.encode(value))

    def _copies(self, name: str) -> Iterable[bytes | memoryview | None]:
        return (cache.get(place / name) for place in self._places)

    def _write(self, name: str, data: bytes) -> None:
        has_moved = self._folder is not None and not is_folder(self._folder)  # it must not be made anew
        places = [self._in_the_cache] if has_moved else self._places
        for place in places:
            is_there = bytes(cache.get(place / name) or b"") == data
            if is_there or cache.put(place / name, data):
                return


class ShelfInMemory(Shelf):
    """A worker's. It begins with another shelf's `files`, and that one then keeps what is `written` here."""

    def __init__(self, files: Files) -> None:
        super().__init__(None)
        self._given = files
        self.written: Files = {}

    def _copies(self, name: str) -> Iterable[bytes | None]:
        return [self.written.get(name), self._given.get(name)]

    def _write(self, name: str, data: bytes) -> None:
        self.written[name] = data


@lru_cache(maxsize=MOST_FOLDERS)
def _latest_summary_in(place: Path, *, changed: int) -> int:
    """`changed` is the folder's own time, so that thousands of files are looked at only after one was written."""
    summaries = (path for path in place.iterdir() if _SUMMARY_NAME.fullmatch(path.name))
    return max((path.stat().st_mtime_ns for path in summaries), default=0)


def _findings_name(game_id: str, seed: int) -> str:
    return f"{file_name(game_id)}-{seed}"


def file_name(game_id: str) -> str:
    return hashlib.sha256(game_id.encode(errors="replace")).hexdigest()[:24]
