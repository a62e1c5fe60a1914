"""Adding a table to one of the teacher's lessons, from a board or from the board editor."""

from collections.abc import Sequence

from ...learn.own_lessons import LessonLink
from ..app import App
from ..core.addresses import lesson_path
from ..core.messages import Request
from ..core.screen import Result


class ListLessons(Request, tag="own_lessons"):
    REPLY = list[LessonLink]


def add_to_lesson(app: App, name: str | None, rows: Sequence[str]) -> Result:
    """Append these rows to the lesson with this name, or to a new one, and lead to them in its editor."""
    pages_before = 0
    if name:
        lesson = app.lessons.read(name)["en"]
        pages_before = len(lesson.steps) + len(lesson.exercises)
    added_to = app.lessons.add(name, rows)
    return Result(go=f"{lesson_path(added_to)}/edit?step={pages_before + 1}")
