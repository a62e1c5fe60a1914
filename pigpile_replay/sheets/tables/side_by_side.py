"""Cutting a page at its empty columns, where it has several tables side by side."""

from collections.abc import Sequence
from itertools import groupby

from ..cells import HEADER_WITHIN, Page
from ..dates import is_date
from ..words import read_count
from .labels import meaning_of

_MARGINS = {"time", "game", "table", "round", "rounds"}


def pieces_of(page: Page) -> list[Page]:
    """A page for each table, with its cells in the columns where they were."""
    filled = sorted({n for _, cells in page.rows for n, cell in enumerate(cells) if cell})
    starts: list[int] = []
    joins_next = False
    for _, alike in groupby(enumerate(filled), lambda pair: pair[1] - pair[0]):
        columns = [column for _, column in alike]
        stands_alone = _stands_alone(page, columns)
        if not starts or (stands_alone and not joins_next):
            starts.append(columns[0])
        joins_next = len(starts) == 1 and not stands_alone and (joins_next or columns[0] == filled[0])
    if len(starts) < 2:
        return [page]
    return [_piece(page, start, end) for start, end in zip(starts, [*starts[1:], filled[-1] + 1], strict=True)]


def _stands_alone(page: Page, columns: Sequence[int]) -> bool:
    """A single column does not, and nor do the date and the round without scores: they belong to their neighbour."""
    if len(columns) < 2:
        return False
    is_a_margin = False
    scores = 0
    for column in columns:
        cells = {cells[column] for _, cells in page.rows[:HEADER_WITHIN] if column < len(cells)} - {""}
        meanings = set(map(meaning_of, cells))
        if "name" in meanings:
            return True
        if meanings & _MARGINS or any(map(is_date, cells)):
            is_a_margin = True
        elif "count" not in meanings and any(read_count(cell) is not None for cell in cells):
            scores += 1
    return not is_a_margin or scores > 1


def _piece(page: Page, start: int, end: int) -> Page:
    rows = []
    for line, cells in page.rows:
        said = [cell for cell in cells if cell]
        is_a_day = len(said) == 1 and said[0] == cells[0] and is_date(said[0])  # which goes for every table under it
        rows.append((line, cells if is_a_day else [""] * start + cells[start:end]))
    return Page(page.name, rows, page.delimiter)
