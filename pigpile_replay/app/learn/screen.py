"""Lessons, practice and the way into a guided round."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from ...engine.players import player_key
from ...files import LogError
from ...language import Language, Phrase, PigPileError, say, usual_names
from ...learn.exercises import Exercise
from ...learn.guided import next_round_id, open_guided, rounds_of, start_guided
from ...learn.practice import TOPICS, Topic, practice
from ...learn.profiles import PRACTICE, Profile, PupilId
from ...learn.syllabus import Translations, exercise_ids_by_lesson, is_course
from ...learn.ticks import ExerciseIds
from ...live.starting import played_header
from ...log.writer import Writer
from ...render.exercise_stills import lesson_titles
from ...render.stills import Still, html_still, needs_kernel, tag
from ..app import App
from ..core.addresses import game_path
from ..core.memo import Memo
from ..core.messages import Request
from ..core.screen import Call, Download, Result, Screen
from .pupils import Classroom, Missed, PupilRequest, ResetProgress, Solved, checked_tick
from .saved_page import card_page
from .views import LearnView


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


class LearnScreen(Screen):
    """The page keeps `lesson` and `step` in the query."""

    REQUESTS = Solved | ResetProgress | Practise | StartGuided | SaveCard | RestoreLesson | PupilRequest

    def __init__(self, app: App, path: str, lessons: Sequence[Translations]) -> None:
        super().__init__(path)
        self.lessons = list(lessons)
        self._app = app
        self._round: Memo[Writer | None] = Memo()
        self._is_course = is_course(lessons)
        self._exercise_ids = exercise_ids_by_lesson(lessons)
        self._classroom = Classroom(self._exercise_ids_in_menu)

    def view(self) -> LearnView:
        view = LearnView(self.lessons, TOPICS, self._classroom.pupils(self.query, _without_puzzles))
        if self._is_course:
            pupil = self._classroom.at_work(self.query)
            view.own_lessons = self._app.lessons.listed()
            view.removed_lessons = self._app.lessons.listed(removed=True)
            view.guided = [pupil] if self._unfinished_round(pupil) else []
        return view

    def still(self, seq: int) -> Still:
        heading = tag("h3", say("learn.learn", self.lang))
        return html_still([heading, lesson_titles(self.lessons, self.lang), needs_kernel(self.lang)])

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case Solved():
                solved = checked_tick(request, self._exercise_ids)
                with self._classroom.changing(request.pupil) as profile:
                    profile.solve([solved])
            case Missed() if request.where == PRACTICE or request.where in self._exercise_ids:
                self._classroom.miss(request)
            case ResetProgress():
                with self._classroom.changing(request.pupil) as profile:
                    change = profile.undo_reset if request.undo else profile.reset
                    change(self._exercise_ids_in_menu(), all_mistakes=self._is_course)
            case Practise():
                return Result(practice(request.topic, secrets.randbits(48)))
            case SaveCard():
                return Result(Download("pig-pile-rules.html", card_page(self.lang).decode()))
            case StartGuided():
                return Result(go=game_path("play", self._guided(request).game_id))
            case RestoreLesson():
                self._app.lessons.restore(request.name)
            case _:
                return self._classroom.handle(request, self.lang)
        return None

    def _exercise_ids_in_menu(self) -> ExerciseIds:
        """The course's menu lists the teacher's own lessons too."""
        own = self._app.lessons.listed() if self._is_course else []
        return {**self._exercise_ids, **{link.id: link.exercises for link in own}}

    def _unfinished_round(self, pupil: str) -> Writer | None:
        """The pupil's newest, if it can go on."""
        try:
            rounds = rounds_of(pupil)
            if not rounds:
                return None
            newest = rounds[-1]
            writer = self._round.get(newest, lambda: open_guided(newest))
            if writer is None:
                return None
            writer.catch_up()
            return None if writer.game().finished else writer
        except LogError:  # a damaged one must not bar the lessons, or a new round
            return None

    def _guided(self, request: StartGuided) -> Writer:
        """One round against two simple bots."""
        profile = next((one for one in self._classroom.everybody().profiles if one.id == request.pupil), None)
        if profile is None:
            raise PigPileError(Phrase("exercise.no_such_pupil"))
        unfinished = self._unfinished_round(profile.id)
        if unfinished and not request.anew:
            return unfinished
        bots = [None, "lowest", "lowest"]
        names = [name for name in usual_names(self.lang) if player_key(name) != player_key(profile.name)]
        if profile.name:
            names.insert(0, profile.name)
        game_id = next_round_id(profile.id)
        return start_guided(
            played_header(names[: len(bots)], bots, rules={"rounds": 1}, seed=None, source="lesson", game_id=game_id)
        )


def _without_puzzles(profile: Profile) -> Profile:
    return replace(profile, puzzles=[])
