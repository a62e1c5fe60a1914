"""Reading a table as the user chose to have it read."""

from pathlib import Path

from ..sheets import read_sheet
from ..sheets.choices import Choices
from ..sheets.tables.reading import Reading


def read_as_chosen(folder: Path | None, data: bytes, path: Path, choices: Choices) -> Reading:
    return read_sheet(data, path, choices)


def remember_choices(folder: Path, reading: Reading) -> None:
    """Called under the folder's lock, once the table has been imported."""
