"""The frames of a library's games, kept until its files change."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from ...library import GameFolder
from ..core.memo import Memo

if TYPE_CHECKING:
    from ...stats import Season

# By folder and stamp. Each of a notebook's widgets has an app of its own, and they need not each keep a season.
_IN_USE: "WeakValueDictionary[tuple[Path, int], Season]" = WeakValueDictionary()


class LibrarySeason:
    def __init__(self, library: GameFolder) -> None:
        self._library = library
        self._season: Memo[Season] = Memo()
        self._reading = threading.Lock()  # guards the reading, which may take a minute, from being done by two pages

    def current(self) -> "Season":
        with self._reading:
            self._library.check_not_moved()
            stamp = self._library.stamp()
            return self._season.get(stamp, lambda: _shared_season(self._library.folder, stamp))


def _shared_season(folder: Path, stamp: int) -> "Season":
    from ...stats.filters import Filter  # slow to import
    from ...stats.loading import read_season

    season = _IN_USE.get((folder, stamp))
    if season is None:
        season = read_season(folder, Filter())
        _IN_USE[folder, stamp] = season
    return season
