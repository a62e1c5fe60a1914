"""Editing one of the user's own lessons in the page."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal
from zlib import crc32

from msgspec import Meta, Struct

from ...engine import Move, PickUp, legal_moves
from ...engine import events as ev
from ...engine.cards import Named
from ...engine.positions.notation import format_move, made_by, plain, read_move
from ...engine.positions.placing import conceivable_moves
from ...engine.positions.read_text import position
from ...engine.rules.decide import after_move
from ...engine.rules.turns import seat_to_act
from ...engine.table import table_from
from ...files import LogError
from ...files.disk import file_stamp, read_bytes
from ...language import LANGUAGES, Phrase, PigPileError, Text, in_every_language
from ...learn.answers import MOST_MOVES
from ...learn.building import read_answer
from ...learn.drafts import Draft, Entry, Part
from ...learn.own_lessons import LessonLink, link_to
from ...learn.profiles import profiles_with_named_ticks
from ...learn.script import UNDER_ASK
from ...learn.syllabus import Translations
from ...library.naming import safe_stem
from ...render.worksheet import lessons_worksheet
from ...scenes.captions import MoveNamed
from ..app import App
from ..core.addresses import lesson_path
from ..core.messages import Request, SlowRequest, View
from ..core.screen import Call, Download, Result, Screen, StaleInput, nonsense
from ..learn.saved_page import course_page

WordsKey = Literal["say", "ask", "hint", "right", "otherwise"]
EXERCISE_WORDS: tuple[WordsKey, ...] = ("ask", "hint", "right", "otherwise")
Index = Annotated[int, Meta(ge=0)]


class ListLessons(Request, tag="own_lessons"):
    REPLY = list[LessonLink]


class SetTitle(Request, tag="set_title"):
    words: ev.Text


class PageAt(Struct):
    """A step or an exercise. `mark` is its part's, as the page saw it, so that no other is changed in its place."""

    part: Index
    mark: int
    page: Index


class SetWords(Request, tag="set_words"):
    """`was` is what the page showed there, so that nothing is overwritten unseen."""

    at: PageAt
    key: WordsKey | Literal["answer"]
    words: ev.Text
    was: str


class ShareWords(Request, tag="share_words"):
    """Let the page's language serve all in one line, or else put back the words that were set aside."""

    line: tuple[PageAt, WordsKey] | None  # None for the title
    shared: bool


class RemoveStep(Request, tag="remove_step"):
    at: PageAt


class MovePart(Request, tag="move_part"):
    """To the place before or after. With no `way`, it is taken out."""

    part: Index
    mark: int
    way: Literal[-1, 1] | None


class UndoEdit(Request, tag="undo_edit"):
    pass


class RemoveLesson(Request, tag="remove_lesson"):
    pass


class NextMoves(Struct):
    player: str
    moves: list[tuple[str, Text]]  # as a lesson spells it, and in words
    pupil: bool  # whether it is the pupil's move, and not a reply


class ListMoves(Request, tag="next_moves"):
    REPLY = NextMoves
    exercise: Index
    line: Annotated[list[str], Meta(max_length=MOST_MOVES)]


class SaveLesson(SlowRequest, tag="save_lesson"):
    REPLY = Download
    worksheet: bool


class OtherLanguage(Struct):
    """What the teacher should know about the other language of a line that has been edited."""

    has_own_words: bool
    set_aside: str | None


class LessonPage(Struct):
    words: dict[str, Text]  # by `WordsKey`
    other_language: dict[str, OtherLanguage]
    exercise: int | None = None
    answer: str = ""  # as the file spells it
    answer_named: Text | None = None


class LessonPart(Struct):
    mark: int  # tells it from the others, and changes when a step comes or goes
    pages: list[LessonPage]


class LessonEditorView(View, tag="lesson_editor"):
    lesson: Translations
    parts: list[LessonPart]
    file_name: str
    can_undo: bool
    title_other_language: OtherLanguage | None


def add_to_lesson(app: App, name: str | None, rows: Sequence[str]) -> Result:
    """It leads to the editor, at the new part."""
    lesson = app.lessons.read(name)["en"] if name else None
    step = len(lesson.steps) + len(lesson.exercises) + 1 if lesson else 1
    return Result(go=f"{lesson_path(app.lessons.add(name, rows))}/edit?step={step}")


class LessonEditorScreen(Screen):
    """Each change is written to the file at once. The page keeps the previewed `step` in the query."""

    REQUESTS = (
        SetTitle | SetWords | ShareWords | RemoveStep | MovePart | UndoEdit | RemoveLesson | ListMoves | SaveLesson
    )

    def __init__(self, app: App, path: str, name: str) -> None:
        super().__init__(path)
        self._lessons = app.lessons
        self._name = name
        self._file = app.lessons.path(name)
        self._shown = dict[object, LessonEditorView]()

    def view(self) -> LessonEditorView:
        stamp = file_stamp(self._file)
        if stamp not in self._shown:
            lesson = self._lessons.read(self._name)
            data = read_bytes(self._file)
            numbers = iter(range(len(lesson["en"].exercises)))
            draft = Draft(data, self._file)
            parts = [
                LessonPart(
                    _mark(part), [_page(page, next(numbers) if "ask" in page else None) for page in part.pages()]
                )
                for part in draft.parts
            ]
            can_undo = self._lessons.can_undo(self._name, data)
            self._shown = {stamp: LessonEditorView(lesson, parts, self._name, can_undo, _other_language(draft.title()))}
        return self._shown[stamp]

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case ListMoves():
                return Result(self._next_moves(request))
            case SaveLesson():
                lessons = [self._lessons.read(self._name)]
                page = (lessons_worksheet if request.worksheet else course_page)(lessons, self.lang)
                title = lessons[0][self.lang].title + " " + Phrase("teach.worksheet").say(self.lang) * request.worksheet
                return Result(Download(f"{safe_stem(title)}.html", page.decode()))
            case RemoveLesson():
                self._lessons.remove(self._name)
                return Result(go="/learn?removed=1")
            case UndoEdit():
                self._lessons.undo(self._name)
            case _:
                self._keep_ticks()
                self._lessons.change(self._name, lambda data, path: self._changed(request, data, path))
        self._shown = {}  # two changes may get one stamp
        return None

    def _keep_ticks(self) -> None:
        """Ticks that are still stored by place would move with the edit."""
        link = link_to(self._file)
        with suppress(LogError):  # Learn tells of damaged profiles
            profiles_with_named_ticks({link.id: link.exercises})

    def _changed(self, request: Request, data: bytes, path: Path) -> bytes:
        draft = Draft(data, path)
        match request:
            case SetTitle():
                draft.set_title(self.lang, request.words)
            case SetWords():
                part, page = _page_at(draft, request.at)
                said = page[request.key].line.said(self.lang) if request.key in page else ""
                if ("say" if request.key == "say" else "ask") not in page or said != request.was:
                    raise _stale()
                draft.set_words(part, page, request.key, self.lang, request.words)
            case ShareWords():
                entry = _line_at(draft, request.line)
                wording = entry.wording()
                if request.shared:
                    wording.share(self.lang)
                else:
                    wording.put_back()
                entry.reword(wording)
            case RemoveStep():
                part, page = _page_at(draft, request.at)
                if "say" not in page:
                    raise _stale()
                part.take_out(page.values())
            case MovePart():
                _part_at(draft, request.part, request.mark)
                part = draft.parts.pop(request.part)
                if request.way:
                    draft.parts.insert(max(0, request.part + request.way), part)
        return draft.to_bytes()

    def _next_moves(self, request: ListMoves) -> NextMoves:
        exercises = self.view().lesson[self.lang].exercises
        if request.exercise >= len(exercises):
            raise nonsense()
        exercise = exercises[request.exercise]
        state = position(exercise.position, exercise.table.players)
        for spelled in request.line:
            state = after_move(state, made_by(table_from(state), seat_to_act(state), read_move(spelled)))
        pupil = seat_to_act(state) == exercise.seat
        blind = not (state.seats[state.next_seat].hand or state.seats[state.next_seat].face_up)
        moves: list[Move] = []
        if state.turn is not None or not request.line:
            moves = legal_moves(state) if pupil and not blind else conceivable_moves(state)
        named = [(format_move(move), _named(move)) for move in sorted(moves, key=_rising)]
        return NextMoves(state.seats[seat_to_act(state)].name, named, pupil)


def _stale() -> StaleInput:
    return StaleInput(Phrase("exercise.lesson_changed"))


def _part_at(draft: Draft, number: int, mark: int) -> Part:
    if number >= len(draft.parts) or _mark(draft.parts[number]) != mark:
        raise _stale()
    return draft.parts[number]


def _page_at(draft: Draft, at: PageAt) -> tuple[Part, dict[str, Entry]]:
    part = _part_at(draft, at.part, at.mark)
    if at.page >= len(part.pages()):
        raise _stale()
    return part, part.pages()[at.page]


def _line_at(draft: Draft, line: tuple[PageAt, WordsKey] | None) -> Entry:
    if line is None:
        entry = draft.title()
    else:
        at, key = line
        _part, page = _page_at(draft, at)
        entry = page.get(key)
    if entry is None:
        raise _stale()
    return entry


def _mark(part: Part) -> int:
    """Of its table, its moves, and where its steps and questions stand among them."""
    lines = [entry.line for entry in part.entries if entry.line.key not in UNDER_ASK]
    return crc32("\n".join(line.key if line.key in ("say", "ask") else line.text for line in lines).encode())


def _page(lines: dict[str, Entry], exercise: int | None) -> LessonPage:
    def words(key: str) -> Text:
        return tuple(lines[key].line.said(lang) if key in lines else "" for lang in LANGUAGES)

    notes = {key: _other_language(entry) for key, entry in lines.items()}
    other = {key: note for key, note in notes.items() if note}
    if exercise is None:
        return LessonPage({"say": words("say")}, other)
    answer = words("answer")[0]
    return LessonPage(
        {key: words(key) for key in EXERCISE_WORDS}, other, exercise, answer, _answer_named(answer or "any")
    )


def _other_language(entry: Entry | None) -> OtherLanguage | None:
    if entry is None:
        return None
    wording = entry.wording()
    if not wording.written:
        return None
    return OtherLanguage(bool(wording.translations()), set_aside=next(iter(wording.set_aside.values()), None))


def _answer_named(answer: str) -> Text:
    if plain(answer) in ("coach", "any"):
        return in_every_language(Phrase(f"teach.answer_{plain(answer)}"))
    try:
        steps = [[_named(move) for move in moves] for moves in read_answer(answer)]
    except PigPileError:  # a question, which the preview shows
        return (answer,) * len(LANGUAGES)
    return tuple(" → ".join(" / ".join(one[n] for one in moves) for moves in steps) for n in range(len(LANGUAGES)))


def _named(move: Move) -> Text:
    card = getattr(move, "card", None)
    return in_every_language(Phrase("exercise.flips", card=Named(card)) if card else MoveNamed(move))


def _rising(move: Move) -> tuple[bool, tuple[int, ...]]:
    return isinstance(move, PickUp), getattr(move, "cards", None) or (getattr(move, "card", 0),)
