"""The screen that edits one of the teacher's own lessons."""

from contextlib import suppress

from ...files import LogError
from ...files.disk import file_stamp, read_bytes
from ...language import say
from ...learn.drafts import Draft
from ...learn.own_lessons import link_to
from ...learn.profiles import profiles_with_named_ticks
from ...library.naming import safe_stem
from ...render.worksheet import lessons_worksheet
from ..app import App
from ..core.memo import Memo
from ..core.messages import Request, SlowRequest
from ..core.screen import Call, Download, Result, Screen, bad_message
from ..learn.saved_page import lessons_page
from .answer_moves import ListMoves, next_moves
from .lesson_edits import LessonEdit, edited_lesson
from .lesson_form import LessonEditorView, lesson_form


class UndoEdit(Request, tag="undo_edit"):
    pass


class RemoveLesson(Request, tag="remove_lesson"):
    pass


class SaveLesson(SlowRequest, tag="save_lesson"):
    REPLY = Download
    worksheet: bool


class LessonEditorScreen(Screen):
    """Each change is written to the file at once. The page keeps the previewed `step` in the query."""

    REQUESTS = LessonEdit | UndoEdit | RemoveLesson | ListMoves | SaveLesson

    def __init__(self, app: App, path: str, name: str) -> None:
        super().__init__(path)
        self._lessons = app.lessons
        self._name = name
        self._file = app.lessons.path(name)
        self._form: Memo[LessonEditorView] = Memo()

    def view(self) -> LessonEditorView:
        return self._form.get(file_stamp(self._file), self._read_form)

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case ListMoves():
                exercises = self.view().lesson[self.lang].exercises
                if request.exercise >= len(exercises):
                    raise bad_message()
                return Result(next_moves(exercises[request.exercise], request.line))
            case SaveLesson():
                return Result(self._download(request))
            case RemoveLesson():
                self._lessons.remove(self._name)
                return Result(go="/learn?removed=1")
            case UndoEdit():
                self._lessons.undo(self._name)
            case _ if isinstance(request, LessonEdit):
                self._edit(request)
        self._form.clear()  # two changes may get one stamp
        return None

    def _read_form(self) -> LessonEditorView:
        lesson = self._lessons.read(self._name)
        data = read_bytes(self._file)
        can_undo = self._lessons.can_undo(self._name, data)
        return lesson_form(lesson, Draft(data, self._file), file_name=self._name, can_undo=can_undo)

    def _download(self, request: SaveLesson) -> Download:
        lesson = self._lessons.read(self._name)
        title = lesson[self.lang].title
        if request.worksheet:
            title += " " + say("teach.worksheet", self.lang)
            page = lessons_worksheet([lesson], self.lang)
        else:
            page = lessons_page([lesson], self.lang)
        return Download(f"{safe_stem(title)}.html", page.decode())

    def _edit(self, edit: LessonEdit) -> None:
        # Ticks that are still stored by place would move with the edit, so they are tied to their exercises first.
        link = link_to(self._file)
        with suppress(LogError):  # Learn tells of damaged profiles
            profiles_with_named_ticks({link.id: link.exercises})
        self._lessons.change(self._name, lambda data, path: edited_lesson(data, path, edit, self.lang))
