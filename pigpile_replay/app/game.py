"""One game's board. Its replay, charts, coach and notes share one moment and one perspective."""

from ..coach.results import Review
from ..course.syllabus import Translations, course_lesson, lesson_ids
from ..engine import Perspective
from ..engine.players import check_seat
from ..live.starting import fork
from ..log import Game
from ..log.notes import write_note
from ..log.writer import Writer
from ..scenes.colours import table_colours
from ..scenes.sync import SceneSync
from ..web.assets import asset
from .addresses import in_section
from .app import App
from .chart_requests import GetVega, LoadCharts, SaveReport
from .messages import Request, SlowRequest
from .review import review_view
from .saved_pages import every_perspective, notes_of, replay_page, report_page
from .screen import Call, Download, Result, Screen, file_state, nonsense
from .views import Dashboard, GameView, ReviewView


class WriteNote(Request, tag="note"):
    on: int
    author: str
    text: str
    replaces: str  # the author's note that the page showed there


class SavePage(SlowRequest, tag="export"):
    REPLY = Download
    anonymous: bool


class OpenLesson(Request, tag="lesson"):
    REPLY = Translations
    name: str


class ReviewMore(SlowRequest, tag="review"):
    """The page asks for a little at a time, so that it can show progress and pause."""


class WhatIf(Request, tag="what_if"):
    seq: int
    seat: int


class GameScreen(Screen):
    """The query has `eyes`, and `round` for the charts. The page keeps `seq`, `panel` and `follow` there too."""

    REQUESTS = WriteNote | SavePage | OpenLesson | ReviewMore | WhatIf | LoadCharts | SaveReport | GetVega
    writer: Writer

    def __init__(self, app: App, path: str, writer: Writer) -> None:
        super().__init__(path)
        self.writer, self._app = writer, app
        self._colours = table_colours(self.game.players, writer.path)
        self._sync: SceneSync | None = None
        self._charts: tuple[object, Dashboard | None] = (None, None)
        self._review: tuple[str, int, Review | None] = ("", 0, None)  # the game's fingerprint, and the percent done
        self._review_view: tuple[object, ReviewView | None] = (None, None)

    @property
    def game(self) -> Game:
        return self.writer.game()

    @property
    def perspective(self) -> Perspective:
        return next((one for one in every_perspective(self.game) if str(one) == self.query.get("eyes")), "all")

    def view(self) -> GameView:
        game, perspective, path = self.game, self.perspective, self.writer.path
        self._sync = self._sync or SceneSync(game.events, perspective, self._colours)
        self._sync.show(game.events, perspective)
        percent, review = self._review[1:] if self._review[0] == game.fingerprint else (0, None)
        if self._review_view[0] != (key := (id(review), perspective)):
            self._review_view = (key, review_view(review, perspective) if review else None)
        goes_on = path and not game.finished and game.source in ("played", "recorded")
        return GameView(
            name=game.title or (path.stem.encode(errors="replace").decode() if path else ""),
            scenes=self._sync.whole,
            tail=self._sync.tail,
            opening_seq=self._sync.scenes.opening_seq(),
            perspectives=every_perspective(game),
            notes=notes_of(game),
            file=file_state(self.writer),
            can_follow=path is not None and not game.finished,
            carry_on=in_section("play" if game.source == "played" else "record", self.path) if goes_on else None,
            charts=self._charts[1],
            charts_current=self._charts[0] == self._charts_key(),
            review=self._review_view[1],
            review_percent=percent,
        )

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case WriteNote():
                with self.writer.changing(call.input_id) as ledger:
                    if not call.input_id or self.writer.written_up_to(call.input_id) is None:
                        write_note(ledger, request.on, request.text, request.author, request.replaces)
            case SavePage():
                return Result(Download("pig-pile.html", self.page(request.anonymous).decode()))
            case OpenLesson() if request.name in lesson_ids():
                return Result(course_lesson(request.name))
            case LoadCharts():
                self.load_charts()
            case GetVega():
                return Result(asset("vega.js"))
            case SaveReport():
                return Result(Download("pig-pile-report.html", self.report().decode()))
            case ReviewMore():
                self.review(finish=False)
            case WhatIf():
                check_seat(self.game.players, request.seat)
                events = fork(self.game, request.seq, request.seat, call.new_game_id())
                return Result(go=self._app.start("play", events, beside=self.writer.path))
            case _:
                raise nonsense()
        return None

    def load_charts(self) -> None:
        from .dashboards import game_dashboard  # slow to import

        key = self._charts_key()
        self._charts = (key, game_dashboard(self.game, self.lang, self.number("round")))

    def review(self, finish: bool) -> Review | None:
        """Work on the coach's review for a moment, or to its end. Gives it once it is whole."""
        game = self.game
        reviewer = self._app.reviewer(game)
        if finish:
            reviewer.finish()
        reviewer.work()
        self._review = (game.fingerprint, int(100 * reviewer.progress), reviewer.review)
        return reviewer.review

    def page(self, anonymous: bool) -> bytes:
        """The replay as a saved page, with the review if that has been begun."""
        review = self.review(finish=True) if self._review[0] else None
        return replay_page(self.game, self.perspective, anonymous, self.lang, self._colours, review)

    def report(self) -> bytes:
        from .dashboards import game_dashboard

        return report_page(game_dashboard(self.game, self.lang), self.lang)

    def _charts_key(self) -> object:
        return self.game.fingerprint, self.lang, self.number("round")
