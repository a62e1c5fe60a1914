"""A doubt about a file, as a question that has to be answered before anything is written."""

import hashlib
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, cast

from msgspec import Struct

from ..files import LogError
from ..language import Language, Phrase, Speakable, say

MOST_ASKED = 20  # in one refusal
_KEYWORDS = {"column": "columns", "answer": "answers"}


class Place(Struct, frozen=True):
    sheet: str  # empty unless the file has several
    line: int | None

    def about(self, cause: Speakable) -> Speakable:
        return Phrase("sheet.on_sheet", sheet=self.sheet, cause=cause) if self.sheet else cause


def place_and_cause(error: LogError) -> tuple[Place, Speakable]:
    """For a question that quotes an error, and names the file and the place itself."""
    cause = error.cause
    if isinstance(cause, Phrase) and cause.key == "sheet.on_sheet":
        return Place(str(cause.values["sheet"]), error.line), cast("Speakable", cause.values["cause"])
    return Place("", error.line), cause


class Question(Struct):
    option: Literal["column", "answer"]  # the command's option that answers it
    name: str  # a column's label, or what `name_of` gives
    place: Place
    text: Speakable
    answers: dict[str, Speakable]  # each with its words
    chosen: str | None = None


def name_of(kind: str, about: object) -> str:
    """A name that follows from what is in doubt and not from its line.

    So an answer holds when rows are added above, and never settles another doubt that comes to stand in that line.
    """
    return f"{kind}-{hashlib.sha256(repr(about).encode(errors='replace')).hexdigest()[:6]}"


class Unanswered(Speakable):
    """The open questions, each with the options that answer it. Its error names the first one's line."""

    def __init__(self, path: Path, questions: Sequence[Question]) -> None:
        self._path = path
        self._questions = questions

    def say(self, lang: Language) -> str:
        """A screen has buttons for the answers, so it gets only the question."""
        return say("sheet.unanswered", lang, first=self._questions[0].text, all="\n".join(self._lines(lang)))

    def _lines(self, lang: Language) -> Iterator[str]:
        first = self._questions[0]
        for question in self._questions[:MOST_ASKED]:
            text = question.place.about(question.text)
            if question is not first:
                text = LogError(self._path, question.place.line, text)
            yield text.say(lang)
            for answer, words in question.answers.items():
                yield f"  --{question.option} {shlex.quote(f'{question.name}={answer}')}  {words.say(lang)}"
        if len(self._questions) > MOST_ASKED:
            yield say("sheet.more_questions", lang, n=len(self._questions) - MOST_ASKED)
        example = {first.name: next(iter(first.answers))}
        yield say("sheet.how_to_answer", lang, example=f"{_KEYWORDS[first.option]}={example!r}")
