"""`pp.lessons`."""

import os
import secrets
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ..course.practice import TOPICS, Topic, practice
from ..course.progress import change_progress, read_progress
from ..course.syllabus import Translations, course, read_lessons
from ..language import Phrase, PigPileError
from ..log import PathLike
from ..log.files import as_path, write_export
from ..web.course_page import SHEETS, card_page, course_page
from .base import Component, Request, pack, packed_trait
from .stack import Stack


class Solved(Request, tag="solved"):
    key: str


class Reset(Request, tag="reset"):
    pass


class Practise(Request, tag="practice"):
    topic: Topic


class Guided(Request, tag="guided"):
    pass


class SaveCard(Request, tag="card"):
    pass


class CourseView(Component):
    ENTRY = "course-widget"
    SHEETS = SHEETS
    WORDS = ("learn",)
    REQUESTS = Solved | Reset | Practise | Guided | SaveCard

    _lessons = packed_trait()
    _topics = packed_trait()
    _done = packed_trait()

    def __init__(self, lessons: Sequence[Translations], lang: str | None, guided: Callable[[], None] | None) -> None:
        """Without `guided`, the exercises are for one sitting, and their progress is not kept."""
        self._guided = guided
        self._keys = {f"{one['en'].id}/{n}" for one in lessons for n in range(len(one["en"].exercises))}
        self._solved = read_progress() & self._keys if guided else set()
        super().__init__(lang, _lessons=pack(lessons), _topics=pack(TOPICS), _done=pack(sorted(self._solved)))

    def _answer(self, request: Request, buffers: Sequence[bytes]) -> bytes | None:
        match request:
            case Solved() if request.key in self._keys:
                self._keep(self._solved | {request.key})
            case Reset():
                self._keep(set())
            case Practise():
                return pack(practice(request.topic, secrets.randbits(48)))
            case SaveCard():
                return card_page(self.lang)
            case Guided() if self._guided:
                self._guided()
            case _:
                raise PigPileError(Phrase("ui.bad_message"))
        return None

    def _keep(self, solved: set[str]) -> None:
        self._solved, self._done = solved, pack(sorted(solved))
        if self._guided:
            change_progress(add=solved, remove=() if solved else self._keys)


class Lessons(Stack):
    def __init__(self, lessons: Sequence[Translations], lang: str | None) -> None:
        super().__init__(lang)
        self._lessons = lessons
        self._view = CourseView(lessons, lang, self._play_guided)
        self._show(self._view)

    def save_html(self, path: PathLike) -> Path:
        """Write the lessons as one page that works offline."""
        return write_export(path, course_page(self._lessons, self.lang))

    def _play_guided(self) -> None:
        from .playing import guided_round

        self._open_under(self._view, part=guided_round(self.lang))


def lessons(files: PathLike | Iterable[PathLike] | None = None, *, lang: str | None = None) -> Lessons:
    """The course. Given lesson files, or a folder of them, those instead."""
    paths = [files] if isinstance(files, str | os.PathLike) else list(files or ())
    return Lessons(read_lessons([as_path(path) for path in paths]) if paths else course(), lang)
