"""The games that have been removed, and bringing them back."""

from pathlib import Path

from cachetools import LRUCache, cachedmethod

from ...files.disk import file_stamp
from ...library import GameFolder
from ...library.headers import file_in, read_header
from ...library.removing import restore_file
from ...library.trash import trashed
from ..app import App
from ..core.messages import Request, View
from ..core.screen import Call, Screen
from .rows import GameRow, game_row

MOST_IN_TRASH = 200  # that are listed


class RestoreGame(Request, tag="restore"):
    """`file` is the game's place in the trash."""

    file: str


class TrashView(View, tag="trash"):
    rows: list[GameRow]
    total: int


class TrashScreen(Screen):
    REQUESTS = RestoreGame

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._library = app.library
        self._rows: LRUCache[object, GameRow] = LRUCache(2 * MOST_IN_TRASH)

    def view(self) -> TrashView:
        files = trashed(self._library.folder)
        return TrashView(rows=[self._row(path) for path in files[:MOST_IN_TRASH]], total=len(files))

    def handle(self, request: RestoreGame, call: Call) -> None:
        restore_listed(self._library, request.file)

    @cachedmethod(lambda self: self._rows, key=lambda _, path: (path, file_stamp(path)))
    def _row(self, path: Path) -> GameRow:
        return game_row([read_header(self._library.folder, path)])


def restore_listed(library: GameFolder, file: str) -> None:
    """With its copies. A game that is back already, as after a second tap, is no error."""
    with library.changing():
        for path in trashed(library.folder):
            if file_in(library.folder, path) == file:
                restore_file(library, path)
