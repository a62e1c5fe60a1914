"""What playing and recording share: a table that follows its log's writer, and the screen around it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..engine import Viewer
from ..language import Phrase, PigPileError
from ..log import Game
from ..log.writer import Writer
from ..scenes.colours import table_colours
from .base import Component, Request, pack, packed_trait
from .projector import Projector
from .stack import Stack
from .study import Study, View


class Act(Request):
    """A request that changes the game. `at` is the seq that the page saw as next, so that a repeat does nothing."""

    at: int


class OpenStudy(Request, tag="study"):
    view: View


class NewGame(Request, tag="new"):
    pass


class LiveTable(Component):
    SHEETS = ("table", "live")
    WORDS = ("live",)

    _reel = packed_trait()
    _tail = packed_trait()
    _now = packed_trait()

    def __init__(self, writer: Writer, lang: str) -> None:
        self._writer = writer
        self._leave: Callable[[OpenStudy | NewGame], None] = lambda _: None
        colours = table_colours(writer.ledger.started.players, writer.path)
        self._projector = Projector(writer.ledger.events, self._viewer(), colours)
        writer.attach(self._changed)
        super().__init__(lang, _now=self._packed_status(), **self._projector.traits)

    def close(self) -> None:
        self._writer.detach(self._changed)
        super().close()

    def _viewer(self) -> Viewer:
        return "onlooker"

    def _status(self) -> dict[str, Any]:
        raise NotImplementedError

    def _act(self, request: Any) -> bytes | None:
        raise NotImplementedError

    def _packed_status(self) -> bytes:
        ledger, path = self._writer.ledger, self._writer.path
        file = path and path.name.encode(errors="replace").decode()
        return pack({"at": ledger.next_seq, "phase": ledger.table.phase, "file": file, **self._status()})

    def _changed(self) -> None:
        self._set(_now=self._packed_status(), **self._projector.show(self._writer.ledger.events, self._viewer()))

    def _answer(self, request: Act | OpenStudy | NewGame, buffers: Sequence[bytes]) -> bytes | None:
        if isinstance(request, Act):
            return self._act(request) if request.at == self._writer.ledger.next_seq else None
        if isinstance(request, OpenStudy) and self._writer.ledger.table.phase != "ended":  # it would show every card
            raise PigPileError(Phrase("ui.bad_message"))
        self._leave(request)
        return None


class Sitting(Stack):
    """A set-up form, then the table, and at the end the game's replay, dashboard or review."""

    def __init__(self, lang: str | None, folder: Path | None) -> None:
        super().__init__(lang)
        self._folder = folder
        self._table: LiveTable | None = None

    @property
    def game(self) -> Game | None:
        """The game so far. None while the form is shown."""
        return self._table._writer.game() if self._table else None

    def _set_up(self, out: Path) -> None:
        raise NotImplementedError

    def _sit(self, table: LiveTable) -> None:
        self._table, table._leave = table, self._leave
        self._show_only(table)

    def _leave(self, request: OpenStudy | NewGame) -> None:
        if isinstance(request, OpenStudy) and self.game:
            self._open_under(self._table, part=Study(self.game, self.lang, request.view))
        elif self._folder is not None:
            self._table = None
            self._set_up(self._folder)
