"""Knowing a table again, whatever its file is called and however it has grown."""

import hashlib
import re
from collections.abc import Iterator
from itertools import zip_longest

from ..engine.positions.notation import plain
from .cells import SheetFile
from .dates import is_date
from .pages import Page
from .tables.bgstats import is_json
from .tables.reading import Reading
from .tables.rows import is_an_entry
from .words import read_count


def marks_of(file: SheetFile, by_day: bool, scores_in: Reading | None = None) -> Iterator[str]:
    """A short hash for each cell, of its header, its text and where it stands.

    New rows, columns and sheets add marks and change none. With `by_day`, a cell stands so many rows under its date,
    so nights may be added at the top. Without, it stands so many rows under its header, so a date may be mended.
    With `scores_in`, only the cells of that reading's games count, since sums and standings change every week.
    """
    if is_json(file.text):
        cells: Iterator[object] = (found[1] for found in re.finditer(r'"playDate"\s*:\s*"([^"]*)"', file.text))
    else:
        cells = (cell for page in file.all_pages() for cell in _cells(page, by_day, scores_in))
    for cell in cells:
        yield hashlib.blake2b(repr(cell).encode(errors="replace"), digest_size=5).hexdigest()


def _cells(page: Page, by_day: bool, scores_in: Reading | None) -> Iterator[object]:
    lines = None
    other_heads = set()
    if scores_in and scores_in.score_rows:
        lines = {place.line for place in scores_in.score_rows if place.sheet in ("", page.name)}
        other_heads = {plain(column.label) for column in scores_in.columns if column.role in ("total", "skip")}
    header: list[str] = []
    day = page.name if by_day and is_date(page.name) else ""
    offset = 0
    for line, cells in page.rows:
        said = [cell for cell in cells if cell]
        if not said:
            continue
        words = [cell for cell in said if read_count(cell) is None]
        if not header and len(said) > 1 and words == said:
            header = cells
            offset = 0
            continue
        own_day = next(filter(is_date, words), day) if by_day else day
        if own_day != day:
            day = own_day
            offset = 0
        offset += 1
        if lines is not None and line not in lines:
            continue
        for head, cell in zip_longest(header, cells, fillvalue=""):
            if is_an_entry(cell) and cell != "0" and plain(head) not in other_heads:
                yield day, offset, plain(head), plain(cell)
