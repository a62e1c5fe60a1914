"""The changes that the lesson editor makes to a lesson's file."""

from pathlib import Path
from typing import Annotated, Literal
from zlib import crc32

from msgspec import Meta, Struct

from ...engine import events as ev
from ...language import Language, Phrase
from ...learn.drafts import Draft, Entry, Part
from ...learn.script import UNDER_ASK
from ..core.messages import Request
from ..core.screen import StaleInput

WordsKey = Literal["say", "ask", "hint", "right", "otherwise"]
Index = Annotated[int, Meta(ge=0)]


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


LessonEdit = SetTitle | SetWords | ShareWords | RemoveStep | MovePart


def edited_lesson(data: bytes, path: Path, edit: LessonEdit, lang: Language) -> bytes:
    """The file after this edit, made in this language. It is refused if the page has not seen what it would change."""
    draft = Draft(data, path)
    match edit:
        case SetTitle():
            draft.set_title(lang, edit.words)
        case SetWords():
            _set_words(draft, edit, lang)
        case ShareWords():
            _share_words(draft, edit, lang)
        case RemoveStep():
            part, page = _page_at(draft, edit.at)
            if "say" not in page:
                raise _stale()
            part.take_out(page.values())
        case MovePart():
            part = _part_at(draft, edit.part, edit.mark)
            del draft.parts[edit.part]
            if edit.way:
                draft.parts.insert(max(0, edit.part + edit.way), part)
    return draft.to_bytes()


def mark_of(part: Part) -> int:
    """A checksum of its table, its moves, and where its steps and questions stand among them. No words go into it."""
    lines = [entry.line for entry in part.entries if entry.line.key not in UNDER_ASK]
    outline = [line.key if line.key in ("say", "ask") else line.text for line in lines]
    return crc32("\n".join(outline).encode())


def _set_words(draft: Draft, edit: SetWords, lang: Language) -> None:
    part, page = _page_at(draft, edit.at)
    kind_of_page = "say" if edit.key == "say" else "ask"
    said = page[edit.key].line.said(lang) if edit.key in page else ""
    if kind_of_page not in page or said != edit.was:
        raise _stale()
    draft.set_words(part, page, edit.key, lang, edit.words)


def _share_words(draft: Draft, edit: ShareWords, lang: Language) -> None:
    entry = _line_at(draft, edit.line)
    wording = entry.wording()
    if edit.shared:
        wording.share(lang)
    else:
        wording.put_back()
    entry.reword(wording)


def _stale() -> StaleInput:
    return StaleInput(Phrase("exercise.lesson_changed"))


def _part_at(draft: Draft, number: int, mark: int) -> Part:
    if number >= len(draft.parts) or mark_of(draft.parts[number]) != mark:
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
