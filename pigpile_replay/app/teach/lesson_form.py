"""What the lesson editor shows of a lesson's file."""

from itertools import count

from msgspec import Struct

from ...language import LANGUAGES, Text
from ...learn.drafts import Draft, Entry
from ...learn.syllabus import Translations
from ..core.messages import View
from .answer_moves import answer_named
from .lesson_edits import WordsKey, mark_of

EXERCISE_WORDS: tuple[WordsKey, ...] = ("ask", "hint", "right", "otherwise")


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


def lesson_form(lesson: Translations, draft: Draft, *, file_name: str, can_undo: bool) -> LessonEditorView:
    exercise_numbers = count()
    parts = []
    for part in draft.parts:
        pages = [_exercise(lines, next(exercise_numbers)) if "ask" in lines else _step(lines) for lines in part.pages()]
        parts.append(LessonPart(mark_of(part), pages))
    return LessonEditorView(
        lesson=lesson,
        parts=parts,
        file_name=file_name,
        can_undo=can_undo,
        title_other_language=_other_language(draft.title()),
    )


def _step(lines: dict[str, Entry]) -> LessonPage:
    return LessonPage(words={"say": _words(lines["say"])}, other_language=_other_languages(lines))


def _exercise(lines: dict[str, Entry], number: int) -> LessonPage:
    answer = lines["answer"].line.text if "answer" in lines else ""
    return LessonPage(
        words={key: _words(lines.get(key)) for key in EXERCISE_WORDS},
        other_language=_other_languages(lines),
        exercise=number,
        answer=answer,
        answer_named=answer_named(answer or "any"),
    )


def _words(entry: Entry | None) -> Text:
    return tuple(entry.line.said(lang) if entry else "" for lang in LANGUAGES)


def _other_languages(lines: dict[str, Entry]) -> dict[str, OtherLanguage]:
    notes = {key: _other_language(entry) for key, entry in lines.items()}
    return {key: note for key, note in notes.items() if note}


def _other_language(entry: Entry | None) -> OtherLanguage | None:
    if entry is None:
        return None
    wording = entry.wording()
    if not wording.written:
        return None
    set_aside = next(iter(wording.set_aside.values()), None)
    return OtherLanguage(has_own_words=bool(wording.translations()), set_aside=set_aside)
