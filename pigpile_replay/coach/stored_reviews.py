"""Reviews on disk, in a hidden folder beside their logs. Importing this compiles nothing.

A review is a set of findings, each under a name that follows from all that went into it. So a log that grows, or is
taken back, keeps every finding that still applies.
"""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from ..files import cache
from ..files.disk import is_folder
from .results import Decision, LuckBreakdown, Outlook

VERSION = 2  # raise it whenever a verdict or a figure could change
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
        homes = [folder / FOLDER] if folder else []
        self._places = [home / f"coach-{VERSION}" for home in (*homes, cache.cache_folder() / "reviews")]
        self._names: set[str] | None = None

    def findings(self, game_id: str, seed: int) -> Findings:
        return self._get(f"{_name(game_id)}-{seed}", Findings) or Findings()

    def keep_findings(self, game_id: str, seed: int, findings: Findings) -> None:
        self._put(f"{_name(game_id)}-{seed}", findings)

    def summary(self, game_id: str, moves_key: str) -> Summary | None:
        """The latest, if the game's moves are still those that it is of."""
        found = self._get(_name(game_id), Summary) if self._listed() and _name(game_id) in self._listed() else None
        return found if found and found.moves_key == moves_key else None

    def keep_summary(self, game_id: str, summary: Summary) -> None:
        self._put(_name(game_id), summary)

    def _listed(self) -> set[str]:
        if self._names is None:
            self._names = set()
            for place in self._places:
                with suppress(OSError):
                    self._names.update(path.name for path in place.iterdir())
        return self._names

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
        for place in self._places[-1:] if has_moved else self._places:
            if bytes(cache.get(place / name) or b"") == data or cache.put(place / name, data):
                return


def _name(game_id: str) -> str:
    return hashlib.sha256(game_id.encode(errors="replace")).hexdigest()[:24]
