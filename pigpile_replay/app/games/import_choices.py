"""The import screen's choices: questions, sheets and the columns' roles.

The query has `role-LABEL` for each column that the user has given a role, and `answer-NAME` for each answer.
"""

from collections.abc import Mapping

from msgspec import Struct

from ...language import Phrase, Text, in_every_language
from ...sheets.choices import SHEET, Choices
from ...sheets.questions import MOST_ASKED, Question
from ...sheets.tables.reading import ROLES, Reading, Role

ROLE = "role-"
ANSWER = "answer-"
MOST_COLUMNS = 200


class ImportQuestion(Struct):
    key: str  # in the query
    text: Text
    answers: list[tuple[str, Text]]
    chosen: str | None
    remembered: bool


class ImportSheet(Struct):
    key: str
    name: str
    read: bool
    remembered: bool


class ImportColumn(Struct):
    key: str
    label: str
    role: Role
    sample: list[str]
    remembered: bool


class ImportChoices(Struct):
    open: int  # how many questions have no answer yet
    questions: list[ImportQuestion]
    sheets: list[ImportSheet]
    columns: list[ImportColumn]
    roles: tuple[Role, ...]


def choices_in(query: Mapping[str, str]) -> Choices:
    def starting_with(prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): value for key, value in query.items() if key.startswith(prefix)}

    return Choices(roles=starting_with(ROLE), answers=starting_with(ANSWER))


def choices_to_show(reading: Reading) -> ImportChoices:
    earlier = reading.remembered
    sheets = [
        ImportSheet(
            key=ANSWER + SHEET + name, name=name, read=read, remembered=not read and SHEET + name in earlier.answers
        )
        for name, read in reading.sheets.items()
    ]
    columns = [
        ImportColumn(
            key=ROLE + column.label,
            label=column.label,
            role=column.role,
            sample=column.sample,
            remembered=column.label in earlier.roles,
        )
        for column in reading.columns[:MOST_COLUMNS]
    ]
    # Answered questions keep their places, so that nothing moves under the finger.
    later = {question.name for question in reading.open_questions[MOST_ASKED:]}
    questions = [_question(question, earlier) for question in reading.questions if question.name not in later]
    return ImportChoices(
        open=len(reading.open_questions), questions=questions, sheets=sheets, columns=columns, roles=ROLES
    )


def _question(question: Question, earlier: Choices) -> ImportQuestion:
    text = question.text
    if question.place.line:
        text = Phrase("sheet.in_line", line=question.place.line, cause=text)
    return ImportQuestion(
        key=(ROLE if question.option == "column" else ANSWER) + question.name,
        text=in_every_language(question.place.about(text)),
        answers=[(answer, in_every_language(words)) for answer, words in question.answers.items()],
        chosen=question.chosen,
        remembered=question.chosen is not None and question.name in earlier.answers,
    )
