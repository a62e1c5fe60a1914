"""One game's board. Its replay, charts, coach and notes share one moment and one perspective."""

import os
from contextlib import suppress
from pathlib import Path

from ...coach.results import Review
from ...engine.events import Noted
from ...engine.hindsight.unseen_cards import has_unseen_cards
from ...engine.players import check_seat
from ...engine.positions.write_text import check_move_due
from ...language import LANGUAGES, Phrase, PigPileError
from ...learn.guided import is_guided_file
from ...library.naming import safe_stem
from ...live.starting import fork
from ...log import Game
from ...log.copies import as_it_was
from ...log.notes import write_note
from ...log.writer import Writer
from ...scenes.colours import table_colours
from ...scenes.scenes import BoardPerspective
from ...scenes.sync import SceneSync
from ...web.assets import asset
from ..app import App
from ..charts.requests import GetVega, LoadCharts, SaveReport
from ..charts.views import Dashboard
from ..coach.review import move_values, review_view
from ..coach.views import MoveValues, ReviewView
from ..core.addresses import game_part, game_path, in_section
from ..core.messages import Request, SlowRequest
from ..core.packed import Packable
from ..core.screen import Call, Download, Result, Screen, file_state, nonsense
from ..learn.on_board import BoardLessonRequest, BoardLessons
from ..night.choosing_address import ChooseAddress, choose_address
from ..night.leading import Lead, LeadTo, lead, leading
from ..saved_pages import game_name, replay_page, report_page
from ..teach.from_board import TeachingRequest, teach
from .views import GameView
from .visibility import asked_perspective, note_view, perspectives, readable_notes, sees_all


class WriteNote(Request, tag="note"):
    on: int
    author: str
    text: str
    replaces: str  # the author's note that the page showed there


class SavePage(SlowRequest, tag="export"):
    REPLY = Download
    anonymous: bool
    seq: int


class ReviewMore(SlowRequest, tag="review"):
    """The page asks for a little at a time, so that it can show progress and pause."""


class Evaluate(SlowRequest, tag="evaluate"):
    REPLY = MoveValues
    seq: int


class WhatIf(Request, tag="what_if"):
    seq: int
    seat: int


class GameScreen(Screen):
    """The query has `eyes`, and for the charts `round` and `until`. The page keeps `seq` and `panel` there too.

    `wrote=1_312-onlooker_315` names each note that this reader wrote, by the perspective and the note's own seq.
    `reveal=notes-1` asks for everybody's notes in that perspective.
    """

    REQUESTS = (
        WriteNote
        | SavePage
        | BoardLessonRequest
        | ReviewMore
        | Evaluate
        | WhatIf
        | LoadCharts
        | SaveReport
        | GetVega
        | TeachingRequest
        | Lead
        | LeadTo
        | ChooseAddress
    )
    writer: Writer

    def __init__(self, app: App, path: str, writer: Writer) -> None:
        super().__init__(path)
        self.writer = writer
        self._app = app
        self._game_path = path
        self._lessons = BoardLessons()
        self._colours = table_colours(self.game.players, writer.path)
        self._sync = SceneSync(self._colours)
        self._written: set[str] = set()  # as in the query's `wrote`, which the page may not have caught up with
        self._charts: tuple[object, int | None, Packable[Dashboard | None]] = (None, None, Packable(None))
        self._review: tuple[str, int, Review | None] = ("", 0, None)  # the game's fingerprint, and the percent done
        self._review_view: tuple[Review | None, object, ReviewView | None] = (None, None, None)

    @property
    def game(self) -> Game:
        return self.writer.game()

    @property
    def perspective(self) -> BoardPerspective:
        return asked_perspective(self.game, self.query.get("eyes", ""), self.spoilers)

    def view(self) -> GameView:
        game = self.game
        perspective = self.perspective
        path = self.writer.path
        self._sync.show(game.events, perspective)
        percent, review = self._review[1:] if self._review[0] == game.fingerprint else (0, None)
        if self._review_view[0] is not review or self._review_view[1] != perspective:
            shown = review_view(review, game.players, perspective) if review else None
            self._review_view = (review, perspective, shown)
        goes_on = path and not game.finished and game.source in ("played", "recorded")
        notes = self._notes()
        charts_key, charts_until, charts = self._charts
        return GameView(
            name=game_name(game),
            scenes=self._sync.whole,
            tail=self._sync.tail,
            opening_seq=self._sync.scenes.opening_seq(),
            perspectives=perspectives(game, self.spoilers),
            notes=[note_view(note) for note in notes],
            notes_left_out=len(game.notes) - len(notes),
            wrote="-".join(f"{where}_{seq}" for where, seq in self._own_notes()),
            has_unseen_cards=has_unseen_cards(game.events),
            is_fork=game.header.forked_from is not None,
            python_path=_from_here(path) if path else None,
            file=file_state(self.writer),
            can_follow=path is not None and not game.finished,
            carry_on=in_section("play" if game.source == "played" else "record", self._game_path) if goes_on else None,
            charts=charts.value if charts_until == self._until() else None,
            charts_until=self._until(),
            charts_current=charts_key == self._charts_key(),
            review=self._review_view[2],
            review_percent=percent,
            path=self._game_path,
            can_edit=path is not None and not is_guided_file(path),
            pupils=self._lessons.pupils(self.query),
            leading=leading(self._app, game_part(self._game_path)),
        )

    def rest(self) -> None:
        self._sync.forget()
        *_, charts = self._charts
        charts.pack()
        self._review_view = (None, None, None)

    def caption(self, seq: int) -> str:
        """What the board says of the last event up to `seq` that its perspective sees."""
        return self._sync.show(self.game.events, self.perspective).scenes.caption(seq)[LANGUAGES.index(self.lang)]

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case WriteNote():
                self.write_note(request.on, request.text, request.author, request.replaces, call)
            case SavePage():
                name = "pig-pile" if request.anonymous else safe_stem(game_name(self.game))
                return Result(Download(f"{name}.html", self.page(request.anonymous, request.seq).decode()))
            case _ if isinstance(request, BoardLessonRequest):
                return self._lessons.handle(request, self.lang)
            case LoadCharts():
                self.load_charts()
            case GetVega():
                return Result(asset("vega.js"))
            case SaveReport():
                return Result(Download(f"{safe_stem(game_name(self.game))} charts.html", self.report().decode()))
            case ReviewMore():
                self.review(finish=False)
            case Evaluate():
                return Result(self.evaluate(request.seq))
            case WhatIf() if sees_all(self.perspective) or self.perspective == request.seat:
                check_seat(self.game.players, request.seat)
                events = fork(self.game, request.seq, request.seat, call.new_game_id(), self.perspective == "hindsight")
                return Result(go=game_path("play", self._app.hold_fork(events, beside=self.writer.path).game_id))
            case ChooseAddress():
                choose_address(self._app, request)
            case Lead() | LeadTo():
                lead(self._app, game_part(self._game_path), self.game, self.perspective, request)
            case _ if isinstance(request, TeachingRequest):
                return teach(self._app, self.game, self.perspective, request)
            case _:
                raise nonsense()
        return None

    def write_note(
        self, on: int, text: str, author: str, replaces: str | None = None, call: Call | None = None
    ) -> None:
        input_id = call.input_id if call else None
        perspective = self.perspective
        with self.writer.changing(input_id) as ledger:
            seq = self.writer.written_up_to(input_id) if input_id else None
            if seq is None:
                there = {note.seq for note in ledger.notes if (note.on, note.author or "") == (on, author)}
                if replaces is not None and there - {note.seq for note in self._notes()}:
                    raise PigPileError(Phrase("log.note_hidden"))
                seq = ledger.next_seq
                write_note(ledger, on, text, author, replaces)
            self._written.add(f"{perspective}_{seq}")

    def load_charts(self) -> None:
        from .dashboard import game_dashboard  # slow to import

        key = self._charts_key()
        until = self._until()
        charts = game_dashboard(self._game_until(until), self.lang, self.number("round"))
        self._charts = (key, until, Packable(charts))

    def review(self, finish: bool) -> Review | None:
        """Work on the coach's review for a moment, or to its end. Gives it once it is whole."""
        game = self.game
        reviewer = self._app.reviewer(game)
        if finish:
            reviewer.finish()
        reviewer.work(0.8 if self._review[0] == game.fingerprint else 0.25)  # the first verdicts come soon
        self._review = (game.fingerprint, int(100 * reviewer.progress), reviewer.so_far())
        return reviewer.review

    def evaluate(self, seq: int) -> MoveValues:
        from ...coach.evaluate import start_at, values  # slow to import

        game = self.game
        perspective = self.perspective
        state = game.state_at(seq)
        check_move_due(state)
        movers = [seat for seat in state.choosing or [state.next_seat] if sees_all(perspective) or seat == perspective]
        if not movers:
            raise PigPileError(Phrase("coach.decision_hidden"))
        start = start_at(game, seq, seat := movers[0], perspective == "hindsight")
        return move_values(values(start, seed=0), start.view, seat)

    def page(self, anonymous: bool, seq: int) -> bytes:
        """The replay as a saved page, with the review if that has been begun."""
        review = self.review(finish=True) if self._review[0] else None
        return replay_page(self.game, self.perspective, anonymous, self.lang, self._colours, review, seq, self.spoilers)

    def report(self) -> bytes:
        from .dashboard import game_dashboard

        return report_page(game_dashboard(self._game_until(self._until()), self.lang), self.lang)

    def _charts_key(self) -> object:
        return self.game.fingerprint, self.lang, self.number("round"), self._until()

    def _until(self) -> int | None:
        return None if self.spoilers else self.number("until") or 0

    def _game_until(self, seq: int | None) -> Game:
        return self.game if seq is None else as_it_was(self.game, seq)

    def _notes(self) -> list[Noted]:
        perspective = self.perspective
        if self.query.get("reveal") == f"notes-{perspective}":
            return self.game.notes
        own = {seq for where, seq in self._own_notes() if where == str(perspective) or sees_all(perspective)}
        return readable_notes(self.game, perspective, self.spoilers, own)

    def _own_notes(self) -> list[tuple[str, int]]:
        """The perspective and the seq of each note that this reader wrote, and that still stands."""
        named = [entry.partition("_") for entry in {*self._written, *self.query.get("wrote", "").split("-")}]
        standing = {str(note.seq) for note in self.game.notes}
        return sorted((where, int(seq)) for where, _, seq in named if seq in standing)


def _from_here(path: Path) -> str:
    with suppress(OSError, ValueError):  # no working folder, or another drive
        path = Path(os.path.relpath(path))
    return path.as_posix().encode(errors="replace").decode()
