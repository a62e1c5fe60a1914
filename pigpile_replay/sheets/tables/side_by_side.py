"""Cutting a page at its empty columns, where it has several tables side by side."""

from collections.abc import Sequence
from itertools import pairwise

from ..dates import is_date
from ..pages import HEADER_WITHIN, Cells, Page
from ..words import read_count
from .labels import meaning_of

_MARGINS = {"time", "game", "table", "round", "rounds"}


def pieces_of(page: Page) -> list[Page]:
    """A page for each table, with its cells in the columns where they were."""
    groups = _groups_of_columns(page)
    # A group that is no table goes with the one on its left, or with the first table if it is left of that.
    tables = [group for group in groups if _is_a_table(page, group)]
    if len(tables) < 2:
        return [page]
    starts = [min(groups[0]), *(min(group) for group in tables[1:])]
    end = max(groups[-1]) + 1
    return [_piece(page, start, stop) for start, stop in pairwise([*starts, end])]


def _groups_of_columns(page: Page) -> list[list[int]]:
    """The filled columns that stand next to each other."""
    filled = {column for row in page.rows for column, cell in enumerate(row.cells) if cell}
    groups: list[list[int]] = []
    for column in sorted(filled):
        if column - 1 not in filled:
            groups.append([])
        groups[-1].append(column)
    return groups


def _is_a_table(page: Page, columns: Sequence[int]) -> bool:
    """A single column is not, and nor are the date and the round without scores."""
    if len(columns) < 2:
        return False
    has_margin = False
    columns_of_scores = 0
    for column in columns:
        cells = {row.cells[column] for row in page.rows[:HEADER_WITHIN] if column < len(row.cells)} - {""}
        meanings = set(map(meaning_of, cells))
        if "name" in meanings:
            return True
        if meanings & _MARGINS or any(map(is_date, cells)):
            has_margin = True
        elif "count" not in meanings and any(read_count(cell) is not None for cell in cells):
            columns_of_scores += 1
    return not has_margin or columns_of_scores > 1


def _piece(page: Page, start: int, stop: int) -> Page:
    rows = []
    for line, cells in page.rows:
        is_a_day = bool(cells) and not any(cells[1:]) and is_date(cells[0])
        if is_a_day:  # which goes for every table under it
            rows.append(Cells(line, cells))
        else:
            rows.append(Cells(line, [""] * start + cells[start:stop]))
    return Page(page.name, rows, page.delimiter)
