"""One game's board. Its replay, charts, coach and notes share one moment and one perspective."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...coach.results import Review
from ...engine.hindsight.unseen_cards import has_unseen_cards
from ...engine.players import check_seat
from ...language import LANGUAGES
from ...learn.guided import is_guided_file
from ...library.naming import safe_stem
from ...live.starting import fork
from ...log import Game
from ...log.copies import as_it_was
from ...log.input_ids import InputId
from ...log.writer import Writer
from ...render.game_stills import final_totals, game_picture
from ...render.stills import SVG, Still, html_still, image, svg_still, tag
from ...scenes.colours import table_colours
from ...scenes.scenes import BoardPerspective
from ...scenes.sync import SceneSync
from ...web.assets import asset
from ..app import App
from ..charts.requests import GetVega, LoadCharts, SaveReport
from ..coach.requests import Evaluate, GetLines, ReviewMore
from ..core.addresses import game_part, game_path, in_section
from ..core.memo import Memo
from ..core.messages import Request, SlowRequest
from ..core.screen import Call, Download, Result, Screen, bad_message, file_state
from ..debrief.still import debrief_parts
from ..debrief.telling import Telling
from ..debrief.views import Debrief, ToldMoment
from ..games.name import game_name
from ..games.rows import LIVE_SECTIONS
from ..learn.on_board import BoardLessonRequest, BoardLessons
from ..night.invitation import ChooseAddress
from ..night.leading import Lead, LeadTo, lead, leading
from ..saved.page import page_of
from ..saved.screen import SavedScreen
from ..teach.from_board import TeachingRequest, teach
from .charts_panel import ChartsPanel, WantedCharts
from .coach_panel import CoachPanel, evaluate
from .dashboard_still import dashboard_parts
from .dashboard_views import GameDashboard
from .notes_panel import NotesPanel, WriteNote
from .saved_page import Panel, game_report, saved_game
from .still import key_moments_table, moment_parts
from .views import GameView
from .visibility import asked_perspective, note_view, perspectives, sees_all


class SavePage(SlowRequest, tag="export"):
    REPLY = Download
    anonymous: bool
    seq: int
    charts: bool = False


class WhatIf(Request, tag="what_if"):
    seq: int
    seat: int


class GameScreen(Screen):
    """The query has `eyes`, and for the charts `until`. The page keeps `seq` and `panel` there too.

    On the dashboard it adds `board`, `chosen_seat` and `chosen_round`. `NotesPanel` describes `wrote` and `reveal`.
    The debrief and the key moments are those of the seat in `player`.
    """

    REQUESTS = (
        WriteNote
        | SavePage
        | BoardLessonRequest
        | ReviewMore
        | Evaluate
        | GetLines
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
        self._notes_written: set[str] = set()
        self._charts = ChartsPanel()
        self._coach = CoachPanel(app)
        self._debrief: Memo[Debrief] = Memo()

    @property
    def game(self) -> Game:
        return self.writer.game()

    @property
    def perspective(self) -> BoardPerspective:
        return asked_perspective(self.game, self.query.get("eyes", ""), spoilers=self.spoilers)

    def view(self) -> GameView:
        game = self.game
        perspective = self.perspective
        path = self.writer.path
        self._sync.show(game.events, perspective)
        notes = self._notes()
        shown_notes = notes.shown(game)
        wanted_charts = self._wanted_charts()
        charts, charts_are_current = self._charts.view(wanted_charts)
        review, review_percent = self._coach.view(game, perspective)
        return GameView(
            name=game_name(game),
            scenes=self._sync.whole,
            tail=self._sync.tail,
            opening_seq=self._sync.scenes.opening_seq(),
            perspectives=perspectives(game, spoilers=self.spoilers),
            notes=[note_view(note) for note in shown_notes],
            notes_left_out=len(game.notes) - len(shown_notes),
            wrote=notes.wrote(game),
            has_unseen_cards=has_unseen_cards(game.events),
            is_fork=game.header.forked_from is not None,
            python_path=_from_here(path) if path else None,
            file=file_state(self.writer),
            can_follow=path is not None and not game.finished,
            carry_on=self._carry_on_path(game),
            charts=charts,
            charts_until=wanted_charts.until,
            charts_current=charts_are_current,
            review=review,
            review_percent=review_percent,
            debrief=self._debrief_of(game, perspective),
            path=self._game_path,
            can_edit=path is not None and not is_guided_file(path),
            pupils=self._lessons.pupils(self.query),
            leading=leading(self._app, game_part(self._game_path)),
        )

    def rest(self) -> None:
        self._sync.forget()
        self._charts.rest()
        self._coach.rest()
        self._debrief.clear()

    def still(self, seq: int) -> Still:
        game = self.game
        if game.totals_only:
            return html_still([tag("h3", game_name(game)), *final_totals(game, self.lang, spoilers=self.spoilers)])
        panel = self.query.get("panel")
        if panel == "dashboard" and not self._wanted_charts().is_too_early:
            return html_still(dashboard_parts(self.load_charts(), self.lang))
        view = self.view()
        below: list[str] = []
        if view.moment:
            below += moment_parts(view.moment, self.lang)
        if panel in ("coach", "debrief") and view.review and self.spoilers:
            below.append(key_moments_table(view.review, game.players, self.lang))
        picture = self.picture(seq)
        above: list[str] = []
        if panel == "debrief" and view.debrief:
            above += debrief_parts(view.debrief, self.number("player"), self.lang, self._moment_picture)
        if not above and not below:
            return svg_still(picture)
        return html_still([*above, image(SVG, picture, view.name), *below])

    def picture(self, seq: int) -> str:
        """The table at `seq` as SVG."""
        return game_picture(
            self.game,
            perspective=self.perspective,
            seq=seq,
            lang=self.lang,
            colours=self._colours,
            caption=self._caption(seq),
            anonymous=False,
        )

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case WriteNote():
                self.write_note(
                    request.on, request.text, request.author, replaces=request.replaces, input_id=call.input_id
                )
            case SavePage():
                name = "pig-pile" if request.anonymous else safe_stem(game_name(self.game))
                page = page_of(self.saved(request.seq, anonymous=request.anonymous, charts=request.charts))
                return Result(Download(f"{name}.html", page.decode()))
            case _ if isinstance(request, BoardLessonRequest):
                return self._lessons.handle(request, self.lang)
            case LoadCharts():
                self.load_charts()
            case GetVega():
                return Result(asset("vega.js"))
            case SaveReport():
                page = page_of(self.report())
                return Result(Download(f"{safe_stem(game_name(self.game))} charts.html", page.decode()))
            case ReviewMore():
                self.review(finish=False)
            case Evaluate():
                return Result(evaluate(self.game, request.seq, self.perspective, request.seat))
            case GetLines():
                return Result(self._coach.lines(self.game, request.seq, self.perspective))
            case WhatIf() if sees_all(self.perspective) or self.perspective == request.seat:
                return Result(go=self._fork(request, call))
            case ChooseAddress():
                self._app.nights.choose_address(request.start)
            case Lead() | LeadTo():
                lead(self._app, game_part(self._game_path), self.game, self.perspective, request)
            case _ if isinstance(request, TeachingRequest):
                return teach(self._app, self.game, self.perspective, request)
            case _:
                raise bad_message()
        return None

    def write_note(
        self, on: int, text: str, author: str, *, replaces: str | None = None, input_id: InputId | None = None
    ) -> None:
        self._notes().write(on=on, text=text, author=author, replaces=replaces, input_id=input_id)

    def load_charts(self) -> GameDashboard:
        return self._charts.load(self._wanted_charts())

    def review(self, *, finish: bool) -> Review | None:
        """Work on the coach's review for a moment, or to its end. Gives it once it is whole."""
        return self._coach.work(self.game, finish=finish, lang=self.lang)

    def saved(
        self, seq: int | None, *, anonymous: bool = False, charts: bool = False, opens_at: Panel | None = None
    ) -> SavedScreen:
        """This screen as it can be saved, with the review if that has been begun."""
        return saved_game(
            self.game,
            self.perspective,
            anonymous=anonymous,
            lang=self.lang,
            colours=self._colours,
            review=self._review_if_begun(),
            seq=seq,
            spoilers=self.spoilers,
            charts=charts,
            opens_at=opens_at,
        )

    def report(self, *, anonymous: bool = False) -> SavedScreen:
        """With no spoilers it has only the rounds that the dashboard shows."""
        report_of = partial(game_report, anonymous=anonymous, lang=self.lang, colours=self._colours)
        until = self._wanted_charts().until
        if until is None:
            return report_of(self.game, self.perspective, review=self._review_if_begun(), spoilers=self.spoilers)
        return report_of(as_it_was(self.game, until), self.perspective)

    def _review_if_begun(self) -> Review | None:
        return self.review(finish=True) if self._coach.has_begun else None

    def _debrief_of(self, game: Game, perspective: BoardPerspective) -> Debrief | None:
        if not self.spoilers and self.query.get("reveal") != "results":
            return None
        review, percent = self._coach.whole_review(game)
        telling = Telling(game=game, names=game.players, colours=self._colours, perspective=perspective, review=review)
        key = (game.fingerprint, perspective, review, percent)
        return self._debrief.get(key, lambda: telling.debrief("asked", percent))

    def _moment_picture(self, moment: ToldMoment) -> str:
        before = self.game.ledger.seq_in_force(moment.seq - 1)
        return image(SVG, self.picture(before), moment.title[LANGUAGES.index(self.lang)])

    def _notes(self) -> NotesPanel:
        return NotesPanel(
            self.writer,
            perspective=self.perspective,
            query=self.query,
            spoilers=self.spoilers,
            written=self._notes_written,
        )

    def _wanted_charts(self) -> WantedCharts:
        until = None if self.spoilers else self.number("until") or 0
        return WantedCharts(game=self.game, lang=self.lang, until=until)

    def _caption(self, seq: int) -> str:
        """What the board says of the last event up to `seq` that its perspective sees."""
        scenes = self._sync.show(self.game.events, self.perspective).scenes
        return scenes.caption(seq)[LANGUAGES.index(self.lang)]

    def _carry_on_path(self, game: Game) -> str | None:
        section = LIVE_SECTIONS.get(game.source or "")
        if section is None or game.finished or self.writer.path is None:
            return None
        return in_section(section, self._game_path)

    def _fork(self, request: WhatIf, call: Call) -> str:
        """Start a game from this moment, and give its path."""
        check_seat(self.game.players, request.seat)
        with_hindsight = self.perspective == "hindsight"
        events = fork(self.game, request.seq, request.seat, call.new_game_id(), with_hindsight)
        writer = self._app.games.hold_fork(events, beside=self.writer.path)
        return game_path("play", writer.game_id)


def _from_here(path: Path) -> str:
    with suppress(OSError, ValueError):  # no working folder, or another drive
        path = Path(os.path.relpath(path))
    return path.as_posix().encode(errors="replace").decode()
