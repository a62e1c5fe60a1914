"""The coach on a game's board: how far its review has come, and its values for one position."""

from typing import NamedTuple

from ...coach.results import Review
from ...engine.positions.write_text import check_move_due
from ...language import Language, Phrase, PigPileError
from ...log import Game
from ...scenes.imagined import ImaginedLines
from ...scenes.scenes import BoardPerspective
from ..app import App
from ..coach.lines import lines_of
from ..coach.review import move_values, review_view, shown_decisions
from ..coach.views import MoveValues, ReviewView
from ..core.memo import Memo
from .visibility import sees_all

FIRST_SECONDS = 0.25  # of work, so that the first verdicts come soon
LATER_SECONDS = 0.8


class _Progress(NamedTuple):
    fingerprint: str  # of the game as it was when the coach last worked on it
    percent: int
    so_far: Review


class CoachPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._progress: _Progress | None = None
        self._view: Memo[ReviewView] = Memo()

    @property
    def has_begun(self) -> bool:
        return self._progress is not None

    def view(self, game: Game, perspective: BoardPerspective) -> tuple[ReviewView | None, int]:
        """What has been found so far, and how many percent of the whole that is."""
        progress = self._progress_on(game)
        if progress is None:
            return None, 0
        review = progress.so_far
        view = self._view.get((review, perspective), lambda: review_view(review, game.players, perspective))
        return view, progress.percent

    def whole_review(self, game: Game) -> tuple[Review | None, int]:
        """None until it is whole, and how many percent of it have been found."""
        progress = self._progress_on(game)
        if progress is None:
            return None, 0
        return progress.so_far if progress.so_far.splits else None, progress.percent

    def work(self, game: Game, *, finish: bool, lang: Language | None = None) -> Review | None:
        """Work on the review for a moment, or to its end. Gives it once it is whole."""
        reviewer = self._app.reviewers.of(game)
        if finish:
            reviewer.finish(lang)
        reviewer.work(LATER_SECONDS if self._progress_on(game) else FIRST_SECONDS)
        self._progress = _Progress(game.fingerprint, percent=int(100 * reviewer.progress), so_far=reviewer.so_far())
        return reviewer.review

    def lines(self, game: Game, seq: int, perspective: BoardPerspective) -> ImaginedLines:
        """Of the graded move at `seq`, if the perspective may see its verdict."""
        review = self._app.reviewers.of(game).so_far()
        if not any(decision.seq == seq for decision in review.decisions):  # a link may come before the review
            review = self._app.reviewers.of(game).finish(quietly=True)
        wanted = [decision for decision in shown_decisions(review, perspective) if decision.seq == seq]
        if not wanted:
            raise PigPileError(Phrase("coach.no_lines"))
        return lines_of(game, wanted, game.players)[seq]

    def rest(self) -> None:
        self._view.clear()

    def _progress_on(self, game: Game) -> _Progress | None:
        progress = self._progress
        return progress if progress and progress.fingerprint == game.fingerprint else None


def evaluate(game: Game, seq: int, perspective: BoardPerspective, wanted_seat: int | None = None) -> MoveValues:
    """The moves of whoever is to choose at `seq`, if the perspective sees their cards."""
    from ...coach.evaluate import start_at, values  # slow to import

    state = game.state_at(seq)
    check_move_due(state)
    movers = state.choosing or [state.next_seat]
    seen_movers = [seat for seat in movers if sees_all(perspective) or seat == perspective]
    if not seen_movers:
        raise PigPileError(Phrase("coach.decision_hidden"))
    seat = wanted_seat if wanted_seat in seen_movers else seen_movers[0]
    with_hindsight = perspective == "hindsight"
    start = start_at(game, seq, seat, with_hindsight)
    return move_values(values(start, seed=0), start.view, seat)
