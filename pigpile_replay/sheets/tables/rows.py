"""A table's rows, and the block of them that stands under one header."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ..questions import Place
from ..words import Headings, read_count
from .labels import is_a_seat, is_absent, meaning_of

RowKind = Literal["scores", "total", "remark", "other_game"]


class Row(Struct):
    place: Place
    cells: list[str]
    page: int
    stretch: int  # rows with no blank row, caption or header between them share one
    headings: Headings  # from above it; a caption gives a "date" or a "game"
    kind: RowKind = "scores"  # set in row_kinds.py

    def cell(self, column: int | None) -> str:
        """Empty if the row is too short, or the table has no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return self.cells[column]

    def count(self, column: int) -> int | None:
        return read_count(self.cell(column))

    def counts(self, columns: Sequence[int]) -> list[int | None]:
        return [read_count(self.cell(column)) for column in columns]

    def has_any(self, columns: Sequence[int]) -> bool:
        return any(self.cell(column) for column in columns)

    def entries(self, columns: Sequence[int]) -> list[str]:
        """The cells in these columns, without blanks and dashes."""
        return [self.cell(column) for column in columns if is_an_entry(self.cell(column))]

    def is_in_stretch_of(self, other: "Row") -> bool:
        return self.page == other.page and self.stretch == other.stretch


class Block(Struct):
    """All the rows under one header, wherever it is repeated."""

    place: Place
    header: list[str]
    rows: list[Row] = []

    def name_columns(self) -> list[int]:
        """Those that the header alone shows to hold names."""
        return [column for column, head in enumerate(self.header) if meaning_of(head) == "name" or is_a_seat(head)]


def is_an_entry(cell: str) -> bool:
    """Neither a blank nor a dash."""
    return bool(cell) and not is_absent(cell)


def numbers_in(cells: Sequence[str]) -> list[int]:
    return [count for count in map(read_count, cells) if count is not None]


def words_in(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if is_an_entry(cell) and read_count(cell) is None]
