"""Scoresheets and tables of scores: what people type, in a text file or a spreadsheet.

`cells` opens the file. A scoresheet, which has one game's moves, goes through `rows` and `importer`, and `exporter`
writes one. A table of scores goes through `tables`. Either fills in a `Reading`, with `questions` for what is in doubt.
"""

from collections.abc import Callable
from pathlib import Path

from ..files import LogError
from ..language import Phrase, bad_choice
from .cells import SheetFile
from .choices import SHEET, Choices
from .importer import game_from
from .listing import choices_followed, rows_passed_over, sheets_passed_over
from .questions import Place, Unanswered
from .rows import is_text_form, sheet_from_table, sheet_from_text
from .tables.attempts import read_table
from .tables.bgstats import read_bgstats
from .tables.reading import Reading


def read_sheet(
    data: bytes, path: Path, choices: Choices | None = None, recall: Callable[[SheetFile], Choices] | None = None
) -> Reading:
    """What the file holds. It never raises: look at the reading's `problem`.

    `recall` gives what was chosen earlier for this file, which counts wherever `choices` is silent.
    """
    given = choices or Choices()
    reading = Reading(path, given)
    try:
        reading.file = SheetFile(data, path)
        if recall:
            reading.remembered = recall(reading.file).without(given)
            reading.choices = given.over(reading.remembered)
        _choose_sheets(reading.file, reading)
        _ask_about_letters(reading.file, reading)
        _read(reading.file, reading)
    except LogError as error:
        reading.problem = error
    # A question comes before an error, which may be gone once the question is answered.
    questions = reading.open_questions
    if questions:
        first = questions[0].place
        reading.problem = LogError(path, first.line, Unanswered(path, questions))
    if reading.problem:
        reading.games = []
    if reading.games:
        reading.notes += rows_passed_over(reading)
    reading.notes += sheets_passed_over(reading)
    reading.notes += choices_followed(reading, given)
    return reading


def _choose_sheets(file: SheetFile, reading: Reading) -> None:
    names = file.sheet_names
    choices = reading.choices
    for name in choices.sheets:
        if name not in names:
            raise LogError(file.path, None, bad_choice("sheet", name, ", ".join(names) or "–").cause)
    for name in names:
        answer = choices.answers.get(SHEET + name, "read")
        if answer not in ("read", "skip"):
            raise LogError(file.path, None, bad_choice(SHEET + name, answer, "read, skip").cause)
        reading.sheets[name] = (name in choices.sheets) if choices.sheets else (answer == "read")
    file.skipped = {name for name, read in reading.sheets.items() if not read}


def _ask_about_letters(file: SheetFile, reading: Reading) -> None:
    decoded = file.decoded
    if not decoded.is_sure:
        place = Place("", decoded.first_line_in_doubt())
        question = Phrase("sheet.garbled_or_not", words=decoded.examples())
        reading.ask("letters", sorted(decoded.words_in_doubt()), place, question, ["right"])


def _read(file: SheetFile, reading: Reading) -> None:
    about_letters = list(reading.questions)
    if read_bgstats(file.text, reading):
        return
    moves = file.table_of_moves()
    if moves:
        sheet = sheet_from_table(moves, reading)
        name = moves.sheet
    else:
        lines = file.lines()
        if not is_text_form(lines) and read_table(file, reading):
            return
        sheet = sheet_from_text(lines, reading)
        name = file.first_sheet()
    if not sheet.rows and not sheet.players:
        reading.questions = about_letters  # with no game, it does not matter what the headings give
    for other in file.filled_sheets():
        if other.name != name:
            reading.sheets_passed.append(other.name)
    reading.games = [game_from(sheet)]
