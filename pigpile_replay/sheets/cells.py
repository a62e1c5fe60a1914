"""A file's lines or cells, and the table among them."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct

from ..engine.notation import format_list
from ..files import LogError
from ..files.limits import MAX_SHEET_COLUMNS, MAX_SHEET_MEGABYTES, MAX_SHEET_ROWS, MAX_UNPACKED_MEGABYTES
from ..files.text import decode_text
from ..language import Phrase
from .words import COLUMNS, meaning, read_count

Cells = tuple[int, list[str]]  # a row, with the line that it starts on
HEADER_WITHIN = 100  # rows


class Grid(Struct):
    path: Path
    above: list[Cells]
    header: Cells
    columns: dict[str, int]
    rows: list[Cells]
    commas: bool = False

    def cell(self, cells: list[str], name: str) -> str:
        index = self.columns.get(name)
        return cells[index] if index is not None and index < len(cells) else ""


def find_table(data: bytes, path: Path) -> tuple[list[tuple[int, str]], Grid | None]:
    """The table, if the file has a header row. Else its numbered lines."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise LogError(path, None, Phrase("sheet.old_excel"))
    if data.startswith(b"PK\x03\x04"):
        sheets = _workbook(data, path)
        tables = [table for rows in sheets if (table := _table(rows, path)) and table.rows]
        if len(tables) > 1:
            raise LogError(path, None, Phrase("sheet.several_sheets"))
        return [(n, joined(cells)) for n, cells in next(filter(None, sheets), [])], tables[0] if tables else None
    text = decode_text(data, path, MAX_SHEET_MEGABYTES)
    if text.count("\n") > MAX_SHEET_ROWS:
        raise LogError(path, MAX_SHEET_ROWS + 1, Phrase("sheet.too_many_rows", limit=MAX_SHEET_ROWS))
    top = "\n".join(text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN])
    for delimiter in ",;\t":
        if _table(list(_split(top, delimiter, path, strict=False)), path):
            table = _table(list(_split(text, delimiter, path)), path)
            if table:
                table.commas = delimiter == ","
                return [], table
    if path.suffix.lower() in (".csv", ".tsv"):  # the text form, after a trip through a spreadsheet
        return [(n, joined(cells)) for n, cells in _split(text, max(",;\t", key=text.count), path)], None
    return list(enumerate(text.split("\n"), 1)), None


def joined(cells: list[str]) -> str:
    """A row that holds one line of text, which the spreadsheet may have spread over several cells."""
    first, *rest = [cell for cell in cells if cell] or [""]
    if not rest:
        return first
    return (
        f"{first.rstrip(':：')}: {', '.join(rest)}"
        if not re.search("[:：].", first)
        else f"{first}, {format_list(rest)}"
    )


def _split(text: str, delimiter: str, path: Path, strict: bool = True) -> Iterator[Cells]:
    reader, line = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t"), 1
    try:
        for cells in reader:
            if strict and len(cells) > MAX_SHEET_COLUMNS and any(cells[MAX_SHEET_COLUMNS:]):
                raise LogError(path, line, Phrase("sheet.too_many_columns", limit=MAX_SHEET_COLUMNS))
            # An unclosed quote would swallow the rows after it.
            if strict and any(cell.count("\n" + delimiter) or re.search(rf"\n\d+{delimiter}", cell) for cell in cells):
                raise csv.Error
            # Our own CSV guards names against being run as formulas.
            yield line, [re.sub(r"^'(?=\s*[=+\-@])", "", cell).strip() for cell in cells[:MAX_SHEET_COLUMNS]]
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise LogError(path, line, Phrase("sheet.broken_quotes")) from None


def _table(rows: list[Cells], path: Path) -> Grid | None:
    rows = [row for row in rows if any(row[1])]
    for index, (line, cells) in enumerate(rows[:HEADER_WITHIN]):
        meanings = [meaning(cell, COLUMNS) for cell in cells]
        columns = {name: meanings.index(name) for name in COLUMNS if name in meanings}
        names = sum(bool(cell) and read_count(cell) is None for cell in cells)
        heading = re.search("[:：]", cells[0])  # as in Players: Ada, Round, Move
        if not heading and (columns.keys() >= {"player", "move"} or ("round" in columns and names > 2)):
            for name in ("player", "move"):
                if meanings.count(name) > 1:
                    raise LogError(path, line, Phrase("sheet.column_twice", name=name))
            body = [row for row in rows[index + 1 :] if row[1] != cells]  # a header may be repeated further down
            return Grid(path, rows[:index], (line, cells), columns, body)
    return None


def _workbook(data: bytes, path: Path) -> list[list[Cells]]:
    import openpyxl

    try:
        _check_size(data, path)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = islice(sheet.iter_rows(max_col=MAX_SHEET_COLUMNS, values_only=True), MAX_SHEET_ROWS)
                sheets.append([(n, _texts(row)) for n, row in enumerate(rows, 1) if row.count(None) < len(row)])
        return sheets
    except LogError:
        raise
    except Exception:  # a damaged workbook can fail anywhere in the zip and XML readers
        raise LogError(path, None, Phrase("sheet.not_a_workbook")) from None


def _check_size(data: bytes, path: Path) -> None:
    if len(data) > MAX_SHEET_MEGABYTES * 2**20:
        raise LogError(path, None, Phrase("log.text_too_big", limit=MAX_SHEET_MEGABYTES))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
            raise LogError(path, None, Phrase("sheet.unpacks_too_big", limit=MAX_UNPACKED_MEGABYTES))
        parts = [archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/")]
    rows = [re.findall(rb'<(?:\w+:)?row\b(?:[^>]{0,200}?\br="(\d{1,9})")?', part) for part in parts]
    if sum(max(len(found), int(found[-1] or 0)) for found in rows if found) > MAX_SHEET_ROWS:
        raise LogError(path, None, Phrase("sheet.too_many_rows", limit=MAX_SHEET_ROWS))


def _texts(row: Sequence[object]) -> list[str]:
    used = row[: max(n for n, value in enumerate(row, 1) if value is not None)]
    return [
        "" if value is None else unicodedata.normalize("NFC", str(value)).replace("\xa0", " ").strip() for value in used
    ]
