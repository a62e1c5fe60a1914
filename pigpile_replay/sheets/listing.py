"""The notes that list what was passed over in a file, and which earlier choices were followed."""

from collections import defaultdict
from collections.abc import Iterator

from ..language import Phrase, Speakable
from .choices import SHEET, Choices
from .tables.reading import Reading

MOST_QUOTED = 10  # rows of a sheet
LONGEST_QUOTE = 40


class ChoicesNote(Phrase):
    """A note about the choices, in the words of the command's options."""


def rows_passed_over(reading: Reading) -> Iterator[Speakable]:
    """A note for each sheet."""
    sheets: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for place, text in reading.passed:
        sheets[place.sheet].setdefault(place.line or 0, text)
    for sheet, rows in sheets.items():
        lines = sorted(rows)
        quoted = [f'{line} "{shortened(rows[line])}"' for line in lines[:MOST_QUOTED]]
        if len(lines) > MOST_QUOTED:
            quoted.append("…")
        note = Phrase("sheet.rows_passed", n=len(lines), lines="; ".join(quoted))
        yield Phrase("sheet.on_sheet", sheet=sheet, cause=note) if sheet else note


def sheets_passed_over(reading: Reading) -> Iterator[Speakable]:
    names = [name for name, read in reading.sheets.items() if not read or name in reading.sheets_passed]
    if names:
        yield Phrase("sheet.sheets_passed", names=", ".join(names))


def choices_followed(reading: Reading, given: Choices) -> Iterator[ChoicesNote]:
    """Which remembered choices were followed, and which of those `given` just now had nothing to settle."""
    earlier = reading.remembered
    followed = []
    for column in reading.columns:
        if column.label in earlier.roles:
            followed.append(f"{column.label}={column.role}")
    for question in reading.questions:
        if question.chosen and question.name in earlier.answers:
            followed.append(f"{question.name}={question.chosen}")
    for name, is_read in reading.sheets.items():
        if not is_read and SHEET + name in earlier.answers:
            followed.append(f"{SHEET}{name}=skip")
    if followed:
        yield ChoicesNote("sheet.remembered", choices=", ".join(followed))

    asked = {question.name for question in reading.questions} | {SHEET + name for name in reading.sheets}
    labels = {column.label for column in reading.columns}
    unused = [name for name in given.answers if name not in asked]
    unused += [label for label in given.roles if label not in labels]
    if unused and (reading.games or reading.open_questions):
        yield ChoicesNote("sheet.not_asked", names=shortened(", ".join(unused)))


def shortened(text: str) -> str:
    text = " ".join(text[: 2 * LONGEST_QUOTE].split())
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"
