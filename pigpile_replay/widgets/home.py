"""`pp.home`: the front door."""

from collections.abc import Callable
from pathlib import Path

from ..live.opening import destination
from ..log import PathLike
from ..log.files import writing
from .learn import lessons
from .library import Library
from .playing import play
from .recording import record
from .tabs import Tabs


class Home(Tabs):
    def __init__(self, folder: Path, lang: str | None) -> None:
        self._folder = folder
        screens: dict[str, Callable[[], object]] = {
            "games": lambda: Library(folder, self.lang),
            "learn": lambda: lessons(lang=self.lang),
            "play": lambda: play(out=folder, lang=self.lang),
            "record": lambda: record(out=folder, lang=self.lang),
            "season": self._season,
        }
        super().__init__(screens, lang, brand=True)
        self.add_class("pp-home")
        self._pick("games")

    def _season(self) -> object:
        from .dashboards import dashboard

        return dashboard(self._folder, lang=self.lang)

    def _pick(self, tab: str) -> None:
        if tab in ("games", "season"):  # games may have been played or recorded since
            self._forget(tab)
        super()._pick(tab)


def home(folder: PathLike | None = None, *, lang: str | None = None) -> Home:
    """Games, Learn, Play, Record and Season, over a folder of logs (default: logs)."""
    path = destination(folder)
    with writing(path):
        path.mkdir(parents=True, exist_ok=True)
    return Home(path, lang)
