"""The replay viewer's Python side. The browser steps through the scenes alone."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import traitlets

from ..course.syllabus import course_lesson, lesson_ids
from ..engine import State, Viewer
from ..engine.players import find_seat
from ..language import PigPileError
from ..log import Game, GameLike, PathLike, as_game
from ..log.files import file_stamp, write_export
from ..log.notes import add_note
from ..log.reader import read
from ..scenes.colours import table_colours
from ..scenes.reel import pack_notes
from ..web.replay_page import SHEETS, WORDS, every_viewer, replay_page
from .base import Component, Request, pack, packed_trait
from .projector import Projector


class WriteNote(Request, tag="note"):
    on: int
    author: str
    text: str


class Export(Request, tag="export"):
    anonymous: bool


class Refresh(Request, tag="refresh"):
    pass


class OpenLesson(Request, tag="lesson"):
    name: str


class Replay(Component):
    """Steps through one game. `seq`, `eyes`, `spoilers`, `follow` and `lang` can be set, observed and linked."""

    ENTRY = "replay-widget"
    SHEETS: ClassVar[tuple[str, ...]] = SHEETS
    WORDS: ClassVar[tuple[str, ...]] = WORDS
    REQUESTS = WriteNote | Export | Refresh | OpenLesson

    seq = traitlets.Int().tag(sync=True, echo_update=False)  # a late echo would pull a scrubbing reader back
    eyes = traitlets.Any("all").tag(sync=True)
    spoilers = traitlets.Bool(True).tag(sync=True)
    follow = traitlets.Bool(False).tag(sync=True)
    _reel = packed_trait()
    _tail = packed_trait()  # what has been appended since `_reel` was sent
    _notes = packed_trait()
    _can = packed_trait()

    def __init__(
        self,
        game: GameLike,
        lang: str | None = None,
        seat: str | int | None = None,
        seq: int | None = None,
        spoilers: bool = True,
        follow: bool = False,
        colours: Mapping[str, str] | None = None,
    ) -> None:
        self._game = as_game(game, lang)
        self._colours = colours or table_colours(self._game.players, self._game.path)
        self._stamp: object = None
        eyes: Viewer = "all" if seat is None else find_seat(self._game.players, seat)
        self._projector = Projector(self._game.events, eyes, self._colours)
        if seq is None:
            seq = self._game.state.seq if follow else self._projector.reel.opening_seq()
        seq = self._game.state_at(seq).seq
        traits = self._projector.traits | self._about_game()
        super().__init__(lang, seq=seq, eyes=eyes, spoilers=spoilers, follow=follow, **traits)

    @property
    def game(self) -> Game:
        """The game, with the notes written since it was opened."""
        return self._game

    @property
    def state(self) -> State:
        """The position at `seq`, with every card that the log knows."""
        return self._game.state_at(self.seq)

    def note(self, text: str, author: str | None = None) -> None:
        """Write a note on the moment shown. Empty text removes that author's note."""
        self._take(add_note(self._game, self.seq, text, author))

    def refresh(self) -> None:
        """Read the log again if it has changed. While `follow` is on, the page asks for this by itself."""
        path = self._game.path
        if path is not None and (stamp := file_stamp(path)) != self._stamp:
            self._take(read(path))
            self._stamp = stamp

    def save_html(self, path: PathLike, anonymous: bool = False) -> Path:
        """Write one page that replays offline. It holds only what `eyes` can see."""
        return write_export(path, self._page(anonymous))

    def _take(self, game: Game) -> None:
        """Show a later version of the game, or whatever game its file now holds."""
        at_end = self.seq == self._game.state.seq
        other = game.players != self._game.players
        self._game = game
        with self.hold_sync():
            self._set(**self._projector.show(game.events, "all" if other else self.eyes), **self._about_game())
            self.eyes = self._projector.reel.director.viewer
            limit = game.state.seq if at_end and self.follow else self.seq
            self.seq = max(event.seq for event in game.events if event.seq <= limit)

    def _about_game(self) -> dict[str, bytes]:
        game = self._game
        on_disk = game.path is not None
        can = {"eyes": every_viewer(game), "keep": on_disk, "follow": on_disk and not game.finished}
        return {"_notes": pack(pack_notes(game.notes)), "_can": pack(can)}

    def _page(self, anonymous: bool) -> bytes:
        return replay_page(self._game, self.eyes, anonymous, self.lang, self._colours)

    @traitlets.validate("seq")
    def _check_seq(self, proposal: Any) -> int:
        try:
            return self._game._ledger.seq_in_force(proposal["value"])
        except PigPileError as error:
            raise traitlets.TraitError(error.explain(self.lang)) from None

    @traitlets.validate("eyes")
    def _check_eyes(self, proposal: Any) -> Viewer:
        eyes: Viewer = proposal["value"]
        return eyes if eyes in ("all", "onlooker") else find_seat(self._game.players, eyes)

    @traitlets.observe("eyes")
    def _change_eyes(self, _change: object) -> None:
        if self.eyes != self._projector.reel.director.viewer:
            self._set(**self._projector.show(self._game.events, self.eyes))

    def _answer(self, request: Request, buffers: Sequence[bytes]) -> bytes | None:
        match request:
            case WriteNote():
                self._take(add_note(self._game, request.on, request.text, request.author))
            case Refresh():
                self.refresh()
            case Export():
                return self._page(request.anonymous)
            case OpenLesson() if request.name in lesson_ids():
                return pack(course_lesson(request.name))
        return None
