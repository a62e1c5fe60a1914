"""Rows of cells, and splitting text into them."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from ..engine.positions.notation import format_list
from ..files import LogError
from ..files.limits import MAX_SHEET_COLUMNS
from ..language import Phrase

HEADER_WITHIN = 100  # rows
SPACES = " "  # as a delimiter
_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")  # our own CSV has it, so that no name is run as a formula
_SPACED_CELL = re.compile(r"(?i)(?:round|hand|game) \d+:?|\S+")


class Cells(NamedTuple):
    """A row. A blank one may have no cells."""

    line: int  # on which it starts
    cells: list[str]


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


def split(text: str, delimiter: str, path: Path, *, strict: bool) -> list[Cells]:
    """If `strict`, broken quotes and too many columns are refused. Else it gives as much as it can."""
    if delimiter == SPACES:
        return [Cells(number, _split_at_spaces(line)) for number, line in enumerate(text.split("\n"), 1)]
    return list(_split_as_csv(text, delimiter, path, strict=strict))


def _split_as_csv(text: str, delimiter: str, path: Path, *, strict: bool) -> Iterator[Cells]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    swallowed_row = re.compile(rf"\n\d*[{delimiter}]")  # within a cell, after a quote that is not closed
    line = 1
    try:
        for cells in reader:
            if strict and any(cells[MAX_SHEET_COLUMNS:]):
                raise LogError(path, line, Phrase("sheet.too_many_columns", limit=MAX_SHEET_COLUMNS))
            if strict and any(map(swallowed_row.search, cells)):
                raise csv.Error
            yield Cells(line, [_FORMULA_GUARD.sub("", cell).strip() for cell in cells[:MAX_SHEET_COLUMNS]])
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
    return _SPACED_CELL.findall(line)[:MAX_SHEET_COLUMNS]
