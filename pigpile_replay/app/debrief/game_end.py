"""The debrief in which playing and recording end."""

from collections.abc import Mapping

from ...coach.results import Review
from ...language import Phrase, PigPileError
from ...log import Game
from ...log.writer import Writer
from ...scenes.imagined import ImaginedLines
from ..app import App
from ..board.coach_panel import CoachPanel
from ..board.visibility import usual_perspective
from ..coach.lines import lines_of
from ..coach.requests import GetLines, ReviewMore
from ..core.memo import Memo
from ..core.screen import Result, bad_message
from .telling import Telling, needs_review
from .views import Coaching, Debrief

DebriefRequest = ReviewMore | GetLines


class GameEnd:
    """The server has the game reviewed by a process of its own. A kernel reviews it while the page asks."""

    def __init__(self, app: App, writer: Writer, colours: Mapping[str, str]) -> None:
        self._app = app
        self._writer = writer
        self._colours = colours
        self._coach = CoachPanel(app)
        self._debrief: Memo[Debrief] = Memo()

    def debrief(self) -> Debrief | None:
        """None while the game goes on. Asking has the review begun."""
        with self._writer.reading() as ledger:
            if ledger.table.phase != "ended":
                return None
        game = self._writer.game()
        if not game.finished:  # another page has just taken the end back
            return None
        review, coaching, percent = self._review(game)
        telling = Telling(
            game=game,
            names=game.players,
            colours=self._colours,
            perspective=usual_perspective(game),
            review=review,
        )
        key = (game.fingerprint, review, coaching, percent)
        return self._debrief.get(key, lambda: telling.debrief(coaching, percent))

    def handle(self, request: DebriefRequest) -> Result:
        game = self._writer.game()
        if isinstance(request, GetLines):
            return Result(self._lines(game, request.seq))
        if not game.finished:  # the end was taken back while this was on its way
            return Result()
        if self._has_a_process:
            raise bad_message()
        self._coach.work(game, finish=False)
        return Result()

    @property
    def _has_a_process(self) -> bool:
        return self._app.runner.HAS_THREADS and self._writer.path is not None

    def _review(self, game: Game) -> tuple[Review | None, Coaching, int]:
        if not needs_review(game):
            return None, "done", 0
        if not self._has_a_process:
            review, percent = self._coach.whole_review(game)
            return review, "asked", percent
        ending = self._app.endings.of(game, changed=self._writer.tell_listeners, with_story=False)
        return ending.review, "failed" if ending.failed else "awaited", ending.percent

    def _lines(self, game: Game, seq: int) -> ImaginedLines:
        """Only of a finished game, since they show the mover's hand."""
        review = self._review(game)[0] if game.finished else None
        wanted = [one for one in review.decisions if one.seq == seq] if review else []
        if not wanted:
            raise PigPileError(Phrase("coach.no_lines"))
        return lines_of(game, wanted, game.players)[seq]
