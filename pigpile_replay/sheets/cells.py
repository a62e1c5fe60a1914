"""A workbook or a text file, seen as a table of moves, as lines of text, or as pages of cells."""

from pathlib import Path

from ..files import LogError
from ..files.limits import MAX_SHEET_MEGABYTES, MAX_SHEET_ROWS
from ..files.text import Decoded, decode
from ..language import Phrase
from .move_table import MoveTable, find_move_table
from .pages import HEADER_WITHIN, SPACES, Page, check_width, joined, split
from .words import read_count
from .workbook import read_workbook

OLD_EXCEL_START = b"\xd0\xcf\x11\xe0"
ZIP_START = b"PK\x03\x04"
DELIMITERS = (",", ";", "\t")


class SheetFile:
    """A file within the limits. A workbook's `text` is empty."""

    def __init__(self, data: bytes, path: Path) -> None:
        if data.startswith(OLD_EXCEL_START):
            raise LogError(path, None, Phrase("sheet.old_excel"))
        self.path = path
        self.skipped: set[str] = set()  # the sheets that the user has left out
        self._book: list[Page] | None = None
        self.decoded = Decoded("")
        if data.startswith(ZIP_START):
            self._book = read_workbook(data, path)
        else:
            self.decoded = decode(data, path, MAX_SHEET_MEGABYTES)
        self.text = self.decoded.text
        self._top = "\n".join(self.text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN])

    @property
    def sheet_names(self) -> list[str]:
        return [page.name for page in self._book or []]

    def filled_sheets(self) -> list[Page]:
        """Of those that are read."""
        pages = [page for page in self._book or [] if page.name not in self.skipped]
        return [page for page in pages if any(row.cells for row in page.rows)]

    def first_sheet(self) -> str:
        return next((page.name for page in self.filled_sheets()), "")

    def table_of_moves(self) -> MoveTable | None:
        if self._book is None:
            return self._moves_in_text()
        tables = []
        for page in self.filled_sheets():
            table = find_move_table(page.rows, self.path)
            if table:
                self._check_width(page)
            if table and table.rows:
                table.sheet = page.name
                tables.append(table)
        if len(tables) > 1:
            names = ", ".join(table.sheet for table in tables)
            raise LogError(self.path, None, Phrase("sheet.several_sheets", names=names))
        return tables[0] if tables else None

    def _moves_in_text(self) -> MoveTable | None:
        if self.text.count("\n") > MAX_SHEET_ROWS:
            raise LogError(self.path, MAX_SHEET_ROWS + 1, Phrase("sheet.too_many_rows", limit=MAX_SHEET_ROWS))
        for delimiter in DELIMITERS:
            # The top is tried first, since a strict reading with the wrong delimiter may refuse a good file.
            top = split(self._top, delimiter, self.path, strict=False)
            if not find_move_table(top, self.path):
                continue
            table = find_move_table(split(self.text, delimiter, self.path, strict=True), self.path)
            if table:
                table.has_commas = delimiter == ","
                return table
        return None

    def lines(self) -> list[tuple[int, str]]:
        """As the text form, which may have been through a spreadsheet. Each line comes with its number."""
        if self._book is not None:
            page = next(iter(self.filled_sheets()), Page("", []))
        elif self.path.suffix.lower() in (".csv", ".tsv"):
            commonest = max(DELIMITERS, key=self.text.count)
            page = Page("", split(self.text, commonest, self.path, strict=False))
        else:
            return list(enumerate(self.text.split("\n"), 1))
        self._check_width(page)
        return [(line, joined(cells)) for line, cells in page.rows]

    def pages(self) -> list[Page]:
        """A sheet that is left out has no rows."""
        for page in self.filled_sheets():
            self._check_width(page)
        return [Page(page.name, []) if page.name in self.skipped else page for page in self.all_pages(strict=True)]

    def all_pages(self, *, strict: bool = False) -> list[Page]:
        if self._book is not None:
            return self._book
        delimiter = self._delimiter_of_scores()
        return [Page("", split(self.text, delimiter, self.path, strict=strict), delimiter)]

    def _check_width(self, page: Page) -> None:
        for row in page.rows:
            check_width(row, self.path, page.name)

    def _delimiter_of_scores(self) -> str:
        """The one that gives the most numbers."""

        def merit(delimiter: str) -> float:
            rows = split(self._top, delimiter, self.path, strict=False)
            numbers = sum(read_count(cell) is not None for row in rows for cell in row.cells)
            return numbers / 2 if delimiter == SPACES else numbers

        if merit("\t") >= 3:  # else the numbers in "Player 1" and "Score 1" would speak for spaces
            return "\t"
        return max([*DELIMITERS, "|", SPACES], key=merit)
