"""Rows of cells, and splitting text into them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from ..engine.positions.notation import format_list
from ..files import LogError
from ..files.limits import MAX_SHEET_COLUMNS
from ..language import Phrase
from .tables.labels import is_absent

HEADER_WITHIN = 100  # rows
SPACES = " "  # as a delimiter
_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")  # our own CSV has it, so that no name is run as a formula
_SPACED_CELL = re.compile(r"(?i)(?:round|hand|game) \d+:?|\S+")


class Cells(NamedTuple):
    """A row. A blank one may have no cells. One that is too wide is cut short, but is still too wide."""

    line: int  # on which it starts
    cells: list[str]

    @property
    def is_too_wide(self) -> bool:
        return len(self.cells) > MAX_SHEET_COLUMNS


class Page(Struct):
    """A workbook's sheet, or a whole text file."""

    name: str
    rows: list[Cells]
    delimiter: str = ""


def trimmed(cells: list[str]) -> list[str]:
    """Without the empty cells at the end."""
    width = max((number for number, cell in enumerate(cells, 1) if cell), default=0)
    return cells[:width]


def joined(cells: list[str]) -> str:
    """A row that holds one line of text, which the spreadsheet may have spread over several cells."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2:
        return "".join(filled)
    first, *rest = filled
    has_text_after_colon = re.search("[:：].", first) is not None
    if has_text_after_colon:
        return f"{first}, {format_list(rest)}"
    return f"{first.rstrip(':：')}: {', '.join(rest)}"


def check_width(row: Cells, path: Path, sheet: str = "") -> Cells:
    """A row that is too wide is refused, since what was cut off it would be lost."""
    if row.is_too_wide:
        cause = Phrase("sheet.too_many_columns", limit=MAX_SHEET_COLUMNS)
        raise LogError(path, row.line, Phrase("sheet.on_sheet", sheet=sheet, cause=cause) if sheet else cause)
    return row


def split(text: str, delimiter: str, path: Path, *, strict: bool) -> list[Cells]:
    """If `strict`, broken quotes and too many columns are refused. Else it gives as much as it can."""
    rows: Iterator[Cells]
    if delimiter == SPACES:
        rows = (Cells(number, _split_at_spaces(line)) for number, line in enumerate(text.split("\n"), 1))
    else:
        rows = _split_as_csv(text, delimiter, path, strict=strict)
    return [check_width(row, path) if strict else row for row in rows]


def _split_as_csv(text: str, delimiter: str, path: Path, *, strict: bool) -> Iterator[Cells]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    swallowed_row = re.compile(rf"\n\d*[{delimiter}]")  # within a cell, after a quote that is not closed
    line = 1
    try:
        for cells in reader:
            filled_past_limit = filter(str.strip, cells[MAX_SHEET_COLUMNS:])
            kept = [*cells[:MAX_SHEET_COLUMNS], *islice(filled_past_limit, 1)]
            if strict and any(map(swallowed_row.search, kept)):
                raise csv.Error
            yield Cells(line, [_FORMULA_GUARD.sub("", cell).strip() for cell in kept])
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise LogError(path, line, Phrase("sheet.broken_quotes")) from None


def _split_at_spaces(line: str) -> list[str]:
    """Where columns are lined up with several spaces, a single one may stand within a name."""
    cells = re.split(r"\s{2,}", line.strip(), maxsplit=MAX_SHEET_COLUMNS)
    has_numbers_in_one_cell = any(re.fullmatch(r"[\d ]+ \d+", cell) for cell in cells)
    if len(cells) > 2 and not has_numbers_in_one_cell:
        return cells
    cells = _SPACED_CELL.findall(line)[: MAX_SHEET_COLUMNS + 1]
    return [line.strip()] if _is_a_paragraph(cells) else cells


def _is_a_paragraph(cells: list[str]) -> bool:
    """Too long for a row, and nearly all words, such as a report of the evening."""
    if len(cells) <= MAX_SHEET_COLUMNS:
        return False
    words = [cell for cell in cells if any(map(str.isalpha, cell)) and not is_absent(cell)]
    return len(words) > 0.8 * len(cells)
