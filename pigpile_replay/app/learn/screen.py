"""Lessons, practice and the way into a guided round."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from ...engine.players import player_key
from ...files import LogError
from ...language import Language, Phrase, PigPileError, usual_names
from ...learn.exercises import Exercise
from ...learn.guided import next_round_id, open_guided, rounds_of, start_guided
from ...learn.practice import TOPICS, Topic, practice
from ...learn.profiles import PRACTICE, Profile, PupilId
from ...learn.syllabus import Translations
from ...learn.ticks import ExerciseIds, tick
from ...live.starting import played_header
from ...log.writer import Writer
from ..app import App
from ..core.addresses import game_path
from ..core.messages import Request
from ..core.screen import Call, Download, Result
from ..saved_pages import card_page
from .pupils import PupilRequest, PupilScreen
from .views import LearnView


class Solved(Request, tag="solved"):
    pupil: PupilId
    lesson: str
    exercise: str


class ResetProgress(Request, tag="reset"):
    pupil: PupilId
    undo: bool = False


class Practise(Request, tag="practice"):
    REPLY = dict[Language, Exercise]
    topic: Topic


class StartGuided(Request, tag="guided"):
    """A pupil's unfinished round goes on, unless it is asked for `anew`."""

    pupil: PupilId
    anew: bool = False


class SaveCard(Request, tag="card"):
    REPLY = Download


class RestoreLesson(Request, tag="restore_lesson"):
    name: str


class LearnScreen(PupilScreen):
    """The page keeps `lesson` and `step` in the query."""

    REQUESTS = Solved | ResetProgress | Practise | StartGuided | SaveCard | RestoreLesson | PupilRequest

    def __init__(self, app: App, path: str, lessons: Sequence[Translations], keeps_progress: bool = True) -> None:
        super().__init__(path, keeps_progress)
        self.lessons = list(lessons)
        self._app = app
        self._round: Writer | None = None
        self._is_course = any(lesson["en"].short for lesson in lessons)
        self._given = {one["en"].id: [exercise.id for exercise in one["en"].exercises] for one in lessons}

    def exercise_ids(self) -> ExerciseIds:
        """The course's menu lists the teacher's own lessons too."""
        own = self._app.lessons.listed() if self._is_course else []
        return self._given | {link.id: link.exercises for link in own}

    def places(self) -> list[str]:
        return [*self._given, PRACTICE]

    def progress_shown(self, profile: Profile) -> Profile:
        return replace(profile, puzzles=[])

    def view(self) -> LearnView:
        view = LearnView(self.lessons, TOPICS, self.pupils())
        if self._is_course:
            view.own_lessons, view.removed_lessons = self._app.lessons.listed(), self._app.lessons.listed(removed=True)
            view.guided = [self.pupil()] if self._unfinished_round(self.pupil()) else []
        return view

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case Solved():
                if request.exercise not in self._given.get(request.lesson, ()):
                    raise PigPileError(Phrase("exercise.exercise_changed"))
                with self.changing(request.pupil) as profile:
                    profile.solve([tick(request.lesson, request.exercise)])
            case ResetProgress():
                with self.changing(request.pupil) as profile:
                    change = profile.undo_reset if request.undo else profile.reset
                    change(self.exercise_ids(), all_mistakes=self._is_course)
            case Practise():
                return Result(practice(request.topic, secrets.randbits(48)))
            case SaveCard():
                return Result(Download("pig-pile-rules.html", card_page(self.lang).decode()))
            case StartGuided():
                return Result(go=game_path("play", self._guided(request).game_id))
            case RestoreLesson():
                self._app.lessons.restore(request.name)
            case _:
                return self.handle_pupil(request)
        return None

    def _unfinished_round(self, pupil: str) -> Writer | None:
        """The pupil's newest, if it can go on."""
        with suppress(LogError):  # a damaged one must not bar the lessons, or a new round
            for game_id in rounds_of(pupil)[-1:]:
                if self._round is None or self._round.game_id != game_id:
                    self._round = open_guided(game_id)
                if self._round:
                    self._round.catch_up()
                    return None if self._round.game().finished else self._round
        return None

    def _guided(self, request: StartGuided) -> Writer:
        """One round against two simple bots."""
        names = [one.name for one in self.everybody().profiles if one.id == request.pupil]
        if not names:
            raise PigPileError(Phrase("exercise.no_such_pupil"))
        unfinished = self._unfinished_round(request.pupil)
        if unfinished and not request.anew:
            return unfinished
        others = [name for name in usual_names(self.lang) if player_key(name) != player_key(names[0])]
        players = [*filter(None, names), *others][:3]
        game_id = next_round_id(request.pupil)
        bots = [None, "lowest", "lowest"]
        return start_guided(played_header(players, bots, {"rounds": 1}, None, source="lesson", game_id=game_id))
