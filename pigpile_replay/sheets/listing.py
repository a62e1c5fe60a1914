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
    earlier = reading.remembered
    followed = [f"{one.label}={one.role}" for one in reading.columns if one.label in earlier.roles]
    followed += [f"{one.name}={one.chosen}" for one in reading.questions if one.chosen and one.name in earlier.answers]
    followed += [
        f"{SHEET}{name}=skip" for name, read in reading.sheets.items() if not read and SHEET + name in earlier.answers
    ]
    if followed:
        yield ChoicesNote("sheet.remembered", choices=", ".join(followed))
    asked = {question.name for question in reading.questions} | {SHEET + name for name in reading.sheets}
    labels = {column.label for column in reading.columns}
    idle = [name for name in given.answers if name not in asked] + [one for one in given.roles if one not in labels]
    if idle and (reading.games or reading.open_questions):
        yield ChoicesNote("sheet.not_asked", names=shortened(", ".join(idle)))


def shortened(text: str) -> str:
    text = " ".join(text[: 2 * LONGEST_QUOTE].split())
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"
