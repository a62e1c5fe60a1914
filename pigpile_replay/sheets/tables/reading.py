"""What was made of a file, to show before anything is written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct, field

from ...engine.history.ledger import Ledger
from ...files import LogError
from ...language import Phrase, PigPileError, Speakable, bad_choice
from ..cells import SheetFile
from ..choices import Choices
from ..questions import Place, Question, name_of

Role = Literal[
    "pigs", "name", "guest", "round", "game", "table", "date", "day_first", "month_first", "time", "total", "skip"
]
ROLES: tuple[Role, ...] = get_args(Role)


class Column(Struct):
    """As the preview shows it."""

    label: str
    role: Role
    sample: list[str]


class Reading(Struct):
    """If there is a `problem`, there are no games, but the columns may show what went wrong.

    Whatever the file holds ends up in one of three places: in `games`, in `questions` if it is in doubt, or in
    `notes` if it surely is no score. An open question makes a `problem`.
    """

    path: Path
    choices: Choices = field(default_factory=Choices)  # those just made, over those remembered
    remembered: Choices = field(default_factory=Choices)  # the part of `choices` that was not made just now
    file: SheetFile | None = None
    games: list[Ledger] = []
    columns: list[Column] = []
    sheets: dict[str, bool] = {}  # whether each sheet of a workbook is read
    sheets_passed: list[str] = []  # those that are read, and hold nothing of the games
    questions: list[Question] = []
    score_rows: set[Place] = set()  # those that the games come from
    passed: list[tuple[Place, str]] = []  # rows that are no scores, each with its text
    notes: list[Speakable] = []
    problem: LogError | None = None
    asked: set[str] = set()  # the questions' names

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question.chosen is None]

    def ask(
        self, kind: str, about: object, place: Place, text: Speakable, answers: Sequence[str] = ("skip",)
    ) -> str | None:
        """The user's answer, or None while there is none: reading then goes on, to find the other questions.

        `about` is what the doubt rests on. When that changes, the question is a new one.
        """
        name = name_of(kind, about)
        chosen = self.choices.answers.get(name)
        if chosen not in (None, *answers):
            if name not in self.remembered.answers:
                raise self.error(place, bad_choice(name, chosen, ", ".join(answers)).cause)
            chosen = None
        self._add(
            Question(
                option="answer", name=name, place=place, text=text, answers=_in_words(kind, answers), chosen=chosen
            )
        )
        return chosen

    def answer_to(self, kind: str, about: object) -> str | None:
        """Without asking."""
        return self.choices.answers.get(name_of(kind, about))

    def ask_role(self, label: str, place: Place, text: Speakable, roles: Sequence[Role]) -> None:
        """For a column to which the user has given no role."""
        self._add(Question(option="column", name=label, place=place, text=text, answers=_in_words("column", roles)))

    def pass_over(self, place: Place, cells: Sequence[str]) -> None:
        self.passed.append((place, ", ".join(filter(None, cells))))

    def trial(self) -> "Reading":
        """An empty reading with the same choices, for an attempt that may come to nothing. `adopt` keeps it."""
        return Reading(self.path, self.choices, self.remembered, sheets=self.sheets)

    def adopt(self, trial: "Reading") -> None:
        self.games += trial.games
        self.columns += trial.columns
        for question in trial.questions:
            self._add(question)
        self.score_rows |= trial.score_rows
        self.passed += trial.passed
        self.sheets_passed += trial.sheets_passed
        self.notes += trial.notes

    def _add(self, question: Question) -> None:
        if question.name not in self.asked:
            self.asked.add(question.name)
            self.questions.append(question)

    def error(self, place: Place, cause: Speakable) -> LogError:
        return LogError(self.path, place.line, place.about(cause))

    @contextmanager
    def blaming(self, place: Place) -> Iterator[None]:
        """Give this place to any error that names no file yet."""
        try:
            yield
        except LogError:
            raise
        except PigPileError as error:
            raise self.error(place, error.cause) from None


def _in_words(kind: str, answers: Sequence[str]) -> dict[str, Speakable]:
    return {answer: Phrase(f"sheet.answer_{kind}_{answer}") for answer in answers}
