"""Knowing a table again, whatever its file is called and however it has grown."""

import hashlib
import re
from collections.abc import Iterator
from itertools import zip_longest

from ..engine.positions.notation import plain
from .cells import Page, SheetFile
from .dates import is_date
from .tables.bgstats import is_json
from .tables.labels import is_absent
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
        if not header and len(said) > 1 and all(read_count(cell) is None for cell in said):
            header = cells
            offset = 0
            continue
        dates = [cell for cell in said if by_day and read_count(cell) is None and is_date(cell)]
        if dates and dates[0] != day:
            day = dates[0]
            offset = 0
        offset += 1
        for head, cell in zip_longest(header, cells, fillvalue=""):
            if cell and cell != "0" and not is_absent(cell):
                yield day, offset, plain(head), plain(cell)
