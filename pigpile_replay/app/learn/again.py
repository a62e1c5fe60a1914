"""The coach's "try again": a player's worst moments as lessons."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from ...engine.players import player_key
from ...learn.profiles import TRY_AGAIN, Profile
from ...learn.syllabus import Translations
from ..app import App
from ..core.messages import Request
from ..core.screen import Call, Result
from .pupils import Missed, PupilRequest, ResetProgress, Solved, checked_tick
from .screen import LearnScreen
from .views import LearnView


class TryAgainScreen(LearnScreen):
    """Wrong answers are stored for the pupil. Ticks last one visit, since the next review may choose other moments.

    If the moments are one `player`'s, and a pupil has that name, that pupil is at work in place of the tab's.
    """

    REQUESTS = Solved | ResetProgress | PupilRequest

    def __init__(self, app: App, path: str, lessons: Sequence[Translations], player: str | None = None) -> None:
        super().__init__(app, path, lessons)
        self._player = player
        self._visits: defaultdict[str, Profile] = defaultdict(lambda: Profile(""))  # by pupil

    def view(self) -> LearnView:
        namesake = self._namesake()
        query = {"pupil": namesake} if namesake else self.query
        pupils = replace(self._classroom.pupils(query, self._progress_of_visit), fixed=namesake)
        return LearnView(self.lessons, topics=(), pupils=pupils, is_try_again=True)

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case Solved():
                self._visits[request.pupil].solve([checked_tick(request, self._exercise_ids)])
            case ResetProgress(undo=False):
                self._visits[request.pupil].reset(self._exercise_ids, all_mistakes=False)
            case ResetProgress(undo=True):
                self._visits[request.pupil].undo_reset(self._exercise_ids, all_mistakes=False)
            case Missed() if request.where in self._exercise_ids:
                self._classroom.miss(replace(request, where=TRY_AGAIN))
            case _:
                return self._classroom.handle(request, self.lang)
        return None

    def _namesake(self) -> str | None:
        if not self._player:
            return None
        by_name = {player_key(name): pupil for pupil, name in self._classroom.names().items()}
        return by_name.get(player_key(self._player))

    def _progress_of_visit(self, profile: Profile) -> Profile:
        visit = self._visits[profile.id]
        return replace(profile.without_progress(), solved=visit.solved, erased=visit.erased)
