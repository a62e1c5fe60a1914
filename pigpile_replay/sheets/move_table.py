"""A scoresheet in the form of a table: finding its header, with its columns for the player and the move."""

import re
from pathlib import Path

from msgspec import Struct

from ..files import LogError
from ..language import Phrase
from .pages import HEADER_WITHIN, Cells
from .words import COLUMNS, meaning

NEEDED = ("player", "move")


class MoveTable(Struct):
    path: Path
    above: list[Cells]  # the rows above the header
    header: list[str]
    columns: dict[str, int]  # by the keys of `COLUMNS`
    rows: list[Cells]
    has_commas: bool = False  # as its delimiter
    sheet: str = ""

    def cell(self, cells: list[str], name: str) -> str:
        column = self.columns.get(name)
        if column is None or column >= len(cells):
            return ""
        return cells[column]


def find_move_table(rows: list[Cells], path: Path) -> MoveTable | None:
    rows = [row for row in rows if any(row.cells)]
    for index, (line, cells) in enumerate(rows[:HEADER_WITHIN]):
        meanings = [meaning(cell, COLUMNS) for cell in cells]
        is_a_heading = re.search("[:：]", cells[0]) is not None  # as in Players: Ada, Round, Move
        if is_a_heading or not all(name in meanings for name in NEEDED):
            continue
        for name in NEEDED:
            if meanings.count(name) > 1:
                raise LogError(path, line, Phrase("sheet.column_twice", name=name))
        return MoveTable(
            path,
            above=rows[:index],
            header=cells,
            columns={name: meanings.index(name) for name in COLUMNS if name in meanings},
            rows=[row for row in rows[index + 1 :] if row.cells != cells],  # a header may be repeated further down
        )
    return None
