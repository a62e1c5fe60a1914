"""Scoresheets and tables of scores: what people type, in a text file or a spreadsheet."""

from pathlib import Path

from ..files import LogError
from .cells import SheetFile
from .choices import Choices
from .importer import game_from
from .rows import is_text_form, sheet_from_table, sheet_from_text
from .tables.bgstats import read_bgstats
from .tables.reading import Reading
from .tables.table import read_table


def read_sheet(data: bytes, path: Path, choices: Choices | None = None) -> Reading:
    """What the file holds."""
    reading = Reading(path, choices or Choices())
    try:
        file = SheetFile(data, path)
        if read_bgstats(file.text, reading):
            return reading
        if moves := file.table_of_moves():
            reading.games = [game_from(sheet_from_table(moves))]
        elif is_text_form(lines := file.lines()) or not read_table(file.pages(), reading.choices.roles, reading):
            reading.games = [game_from(sheet_from_text(lines, path))]
    except LogError as error:
        reading.problem = error
    return reading
