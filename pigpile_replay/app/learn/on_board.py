"""The lessons of the course that a board opens from "Why?". They are the tab's pupil's, as they are under Learn."""

from collections.abc import Mapping

from msgspec.structs import replace

from ...language import Language
from ...learn.profiles import Profile
from ...learn.syllabus import Translations, course_lesson, exercise_ids_by_lesson, lesson_ids
from ...learn.ticks import ExerciseIds
from ..core.messages import Request
from ..core.screen import Result
from .pupils import Classroom, Missed, PupilRequest, Solved, checked_tick
from .views import Pupils


class OpenLesson(Request, tag="lesson"):
    REPLY = Translations
    name: str


BoardLessonRequest = OpenLesson | Solved | PupilRequest


class BoardLessons:
    def __init__(self) -> None:
        self._open: ExerciseIds = {}
        self._classroom = Classroom(lambda: self._open)

    def pupils(self, query: Mapping[str, str]) -> Pupils | None:
        """None unless the query names a lesson, so that a notebook which shows a board stores no pupil's name."""
        self._open = _exercise_ids(query.get("lesson", ""))
        return self._classroom.pupils(query, _ticks_only) if self._open else None

    def handle(self, request: Request, lang: Language) -> Result | None:
        match request:
            case OpenLesson() if request.name in lesson_ids():
                return Result(course_lesson(request.name))
            case Solved():
                solved = checked_tick(request, _exercise_ids(request.lesson))
                with self._classroom.changing(request.pupil) as profile:
                    profile.solve([solved])
            case Missed() if request.where in lesson_ids():
                self._classroom.miss(request)
            case _:
                return self._classroom.handle(request, lang)
        return None


def _exercise_ids(lesson: str) -> ExerciseIds:
    """Empty unless the course has this lesson."""
    return exercise_ids_by_lesson([course_lesson(lesson)]) if lesson in lesson_ids() else {}


def _ticks_only(profile: Profile) -> Profile:
    return replace(profile.without_progress(), solved=profile.solved)
