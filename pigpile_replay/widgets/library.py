"""A folder's games, with a replay of the one that is open."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import traitlets

from ..language import Phrase, PigPileError
from ..log import Game, LogError
from ..log.reader import parse_any, read
from ..log.shelf import Spine, read_shelf, search_shelf, shelve
from .base import Component, Request, pack, packed_trait
from .replay import Replay
from .stack import Stack
from .study import Study, View

PAGE = 8


class Open(Request, tag="open"):
    file: str
    view: View = "replay"


class TurnPage(Request, tag="page"):
    by: Literal[-1, 1]


class Upload(Request, tag="upload"):
    name: str


class GameList(Component):
    ENTRY = "library-widget"
    REQUESTS = Open | TurnPage | Upload

    search = traitlets.Unicode().tag(sync=True)
    spoilers = traitlets.Bool(True).tag(sync=True)
    _page = packed_trait()
    _open = traitlets.Unicode().tag(sync=True)

    def __init__(self, folder: Path, opened: Callable[[Game, View], None], lang: str | None, spoilers: bool) -> None:
        self._folder, self._study = folder, opened
        self._spines = read_shelf(folder)
        self._first = 0
        super().__init__(lang, spoilers=spoilers, _page=pack({"rows": [], "first": 0, "total": 0}))
        self._show_page()

    def open_game(self, file: str, view: View = "replay") -> None:
        # Only what is listed: the page must not be able to name a file outside the folder.
        spine = next((spine for spine in self._spines if spine.file == file), None)
        if spine is None:
            raise LogError(Path(file), None, Phrase("log.missing"))
        self._study(read(spine.path), view)
        self._open = file

    def refresh(self) -> None:
        self._spines = read_shelf(self._folder)
        self._show_page()

    @traitlets.observe("search", "lang")
    def _show_page(self, change: dict[str, object] | None = None) -> None:
        if change and change["name"] == "search":
            self._first = 0
        found = search_shelf(self._spines, self.search)
        self._first = max(0, min(self._first, (len(found) - 1) // PAGE * PAGE))
        rows = [self._row(spine) for spine in found[self._first : self._first + PAGE]]
        self._page = pack({"rows": rows, "first": self._first, "total": len(found)})

    def _row(self, spine: Spine) -> dict[str, object]:
        try:
            game = read(spine.path)
        except LogError as error:
            return {"file": spine.file, "error": LogError(Path(spine.file), error.line, error.cause).explain(self.lang)}
        return {
            "file": spine.file,
            "title": spine.title,
            "date": spine.date,
            "source": game.source,
            "players": ", ".join(game.players),
            "winner": ", ".join(game.players[seat] for seat in game.winners) or None,
        }

    def _answer(self, request: Open | TurnPage | Upload, buffers: Sequence[bytes]) -> None:
        match request:
            case Open():
                self.open_game(request.file, request.view)
            case TurnPage():
                self._first += request.by * PAGE
                self._show_page()
            case Upload():
                if len(buffers) != 1:
                    raise PigPileError(Phrase("ui.bad_message"))
                games = parse_any(bytes(buffers[0]), Path(request.name))
                paths = [shelve(game, self._folder, request.name) for game in games]
                self.refresh()
                self.open_game(paths[0].name)
                if games[0]._torn:
                    raise games[0]._torn


class Library(Stack):
    """`replay` is the viewer, once a game has been opened."""

    def __init__(self, folder: Path, lang: str | None = None, spoilers: bool = True) -> None:
        super().__init__(lang)
        self.replay: Replay | None = None
        self._spoilers: traitlets.link | None = None
        self._list = GameList(folder, self._study, self.lang, spoilers)
        self._show(self._list)

    def open_game(self, file: str) -> None:
        """Open a game by its file's name within the folder."""
        self._list.refresh()
        self._list.open_game(file)

    def _study(self, game: Game, view: View) -> None:
        study = Study(game, self.lang, view, spoilers=self._list.spoilers)
        if self._spoilers:
            self._spoilers.unlink()
        self.replay, self._spoilers = study.replay, traitlets.link((self._list, "spoilers"), (study.replay, "spoilers"))
        self._open_under(self._list, part=study)
