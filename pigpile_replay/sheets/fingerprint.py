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
from .tables.rows import is_an_entry
from .words import read_count


def marks_of(file: SheetFile, by_day: bool) -> Iterator[str]:
    """A short hash for each cell, of its header, its text and where it stands.

    New rows, columns and sheets add marks and change none. With `by_day`, a cell stands so many rows under its date,
    so nights may be added at the top. Without, it stands so many rows under its header, so a date may be mended.
    """
    if is_json(file.text):
        cells: Iterator[object] = (found[1] for found in re.finditer(r'"playDate"\s*:\s*"([^"]*)"', file.text))
    else:
        cells = (cell for page in file.all_pages() for cell in _cells(page, by_day))
    for cell in cells:
        yield hashlib.blake2b(repr(cell).encode(errors="replace"), digest_size=5).hexdigest()


def _cells(page: Page, by_day: bool) -> Iterator[object]:
    header: list[str] = []
    day = page.name if by_day and is_date(page.name) else ""
    offset = 0
    for _, cells in page.rows:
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
        for head, cell in zip_longest(header, cells, fillvalue=""):
            if is_an_entry(cell) and cell != "0":
                yield day, offset, plain(head), plain(cell)
