"""A file's rows of cells, and the table of moves among them."""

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

from ..engine.positions.notation import format_list
from ..files import LogError
from ..files.limits import MAX_SHEET_COLUMNS, MAX_SHEET_MEGABYTES, MAX_SHEET_ROWS, MAX_UNPACKED_MEGABYTES
from ..files.text import Decoded, decode
from ..language import Phrase
from .words import COLUMNS, meaning, read_count

Cells = tuple[int, list[str]]  # a row, with the line that it starts on
HEADER_WITHIN = 100  # rows
SPACES = " "


class Grid(Struct):
    path: Path
    above: list[Cells]
    header: Cells
    columns: dict[str, int]
    rows: list[Cells]
    commas: bool = False
    sheet: str = ""

    def cell(self, cells: list[str], name: str) -> str:
        index = self.columns.get(name)
        return cells[index] if index is not None and index < len(cells) else ""


class Page(Struct):
    """A workbook's sheet, or a whole text file. A blank row has no cells."""

    name: str
    rows: list[Cells]
    delimiter: str = ""


class SheetFile:
    """A workbook or a text file, within the limits."""

    def __init__(self, data: bytes, path: Path) -> None:
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise LogError(path, None, Phrase("sheet.old_excel"))
        self.path = path
        self._book = _workbook(data, path) if data.startswith(b"PK\x03\x04") else None
        self.decoded = decode(data, path, MAX_SHEET_MEGABYTES) if self._book is None else Decoded("")
        self.text = self.decoded.text
        self._top = "\n".join(self.text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN])
        self.skipped: set[str] = set()  # the sheets that the user has left out

    @property
    def sheet_names(self) -> list[str]:
        return [page.name for page in self._book or []]

    def filled_sheets(self) -> list[Page]:
        """Of those that are read."""
        pages = [page for page in self._book or [] if page.name not in self.skipped]
        return [page for page in pages if any(cells for _, cells in page.rows)]

    def first_sheet(self) -> str:
        return next((page.name for page in self.filled_sheets()), "")

    def table_of_moves(self) -> Grid | None:
        if self._book is not None:
            tables = []
            for page in self.filled_sheets():
                table = _table(page.rows, self.path)
                if table and table.rows:
                    table.sheet = page.name
                    tables.append(table)
            if len(tables) > 1:
                names = ", ".join(table.sheet for table in tables)
                raise LogError(self.path, None, Phrase("sheet.several_sheets", names=names))
            return tables[0] if tables else None
        if self.text.count("\n") > MAX_SHEET_ROWS:
            raise LogError(self.path, MAX_SHEET_ROWS + 1, Phrase("sheet.too_many_rows", limit=MAX_SHEET_ROWS))
        for delimiter in ",;\t":
            if _table(list(_split(self._top, delimiter, self.path, strict=False)), self.path) and (
                table := _table(list(_split(self.text, delimiter, self.path)), self.path)
            ):
                table.commas = delimiter == ","
                return table
        return None

    def lines(self) -> list[tuple[int, str]]:
        """As the text form, which may have been through a spreadsheet."""
        if self._book is not None:
            rows = next((page.rows for page in self.filled_sheets()), [])
        elif self.path.suffix.lower() in (".csv", ".tsv"):
            rows = list(_split(self.text, max(",;\t", key=self.text.count), self.path, strict=False))
        else:
            return list(enumerate(self.text.split("\n"), 1))
        return [(n, joined(cells)) for n, cells in rows]

    def pages(self) -> list[Page]:
        """A sheet that is left out has no rows."""
        return [Page(page.name, []) if page.name in self.skipped else page for page in self.all_pages(strict=True)]

    def all_pages(self, strict: bool = False) -> list[Page]:
        """Text is split wherever that gives the most numbers."""
        if self._book is not None:
            return self._book

        def numbers(delimiter: str) -> float:
            rows = _split(self._top, delimiter, self.path, strict=False)
            found = sum(read_count(cell) is not None for _, cells in rows for cell in cells)
            return found / 2 if delimiter == SPACES else found

        if numbers("\t") >= 3:  # else the numbers in "Player 1" and "Score 1" would speak for spaces
            return [Page("", list(_split(self.text, "\t", self.path, strict)), "\t")]

        delimiter = max(",;\t|" + SPACES, key=numbers)
        return [Page("", list(_split(self.text, delimiter, self.path, strict)), delimiter)]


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
    if delimiter == SPACES:
        yield from _split_at_spaces(text)
        return
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    line = 1
    try:
        for cells in reader:
            if strict and len(cells) > MAX_SHEET_COLUMNS and any(cells[MAX_SHEET_COLUMNS:]):
                raise LogError(path, line, Phrase("sheet.too_many_columns", limit=MAX_SHEET_COLUMNS))
            # An unclosed quote would swallow the rows after it.
            if strict and any(re.search(rf"\n\d*[{delimiter}]", cell) for cell in cells):
                raise csv.Error
            # Our own CSV guards names against being run as formulas.
            yield line, [re.sub(r"^'(?=\s*[=+\-@])", "", cell).strip() for cell in cells[:MAX_SHEET_COLUMNS]]
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise LogError(path, line, Phrase("sheet.broken_quotes")) from None


def _split_at_spaces(text: str) -> Iterator[Cells]:
    """Where columns are lined up with several spaces, a single one may stand within a name."""
    for number, line in enumerate(text.split("\n"), 1):
        wide = re.split(r"\s{2,}", line.strip(), maxsplit=MAX_SHEET_COLUMNS)
        lined_up = len(wide) > 2 and not any(re.fullmatch(r"[\d ]+ \d+", cell) for cell in wide)
        yield number, wide if lined_up else re.findall(r"(?i)(?:round|hand|game) \d+:?|\S+", line)[:MAX_SHEET_COLUMNS]


def _table(rows: list[Cells], path: Path) -> Grid | None:
    rows = [row for row in rows if any(row[1])]
    for index, (line, cells) in enumerate(rows[:HEADER_WITHIN]):
        meanings = [meaning(cell, COLUMNS) for cell in cells]
        columns = {name: meanings.index(name) for name in COLUMNS if name in meanings}
        heading = re.search("[:：]", cells[0])  # as in Players: Ada, Round, Move
        if not heading and columns.keys() >= {"player", "move"}:
            for name in ("player", "move"):
                if meanings.count(name) > 1:
                    raise LogError(path, line, Phrase("sheet.column_twice", name=name))
            body = [row for row in rows[index + 1 :] if row[1] != cells]  # a header may be repeated further down
            return Grid(path, rows[:index], (line, cells), columns, body)
    return None


def _workbook(data: bytes, path: Path) -> list[Page]:
    import openpyxl

    try:
        _check_size(data, path)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = islice(sheet.iter_rows(max_col=MAX_SHEET_COLUMNS, values_only=True), MAX_SHEET_ROWS)
                sheets.append(Page(sheet.title, [(n, _texts(row)) for n, row in enumerate(rows, 1)]))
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
    used = row[: max((n for n, value in enumerate(row, 1) if value is not None), default=0)]
    texts = (
        "" if value is None else str(value).removesuffix(" 00:00:00")  # a spreadsheet keeps a date as its midnight
        for value in used
    )
    return [unicodedata.normalize("NFC", text).replace("\xa0", " ").strip() for text in texts]
