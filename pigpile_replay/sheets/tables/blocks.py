"""Sorting a table's rows into headers, captions and rows of data."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from msgspec import Struct

from ...engine.events import MAX_TEXT
from ...engine.notation import split_speaker
from ...language import Phrase
from ..cells import SPACES, Cells, Page, joined
from ..dates import is_date, lacks_year
from ..questions import Place
from ..rows import Sheet, read_heading
from ..words import HEADINGS, meaning, read_count
from .labels import game_in, is_a_seat, is_absent, meaning_of
from .reading import Headings, Reading


class Row(Struct):
    place: Place
    cells: list[str]
    page: int
    stretch: int  # rows with no blank row, caption or header between them share one
    headings: Headings  # from above it; a caption gives a "date" or a "game"

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Block(Struct):
    """All the rows under one header, wherever it is repeated."""

    place: Place
    header: list[str]
    rows: list[Row] = []


def find_blocks(pages: Sequence[Page], reading: Reading) -> list[Block]:
    blocks: dict[tuple[str, ...], Block] = {}
    for number, page in enumerate(pages):
        _PageReader(page, number, len(pages) > 1, blocks, reading).read()
    return [block for block in blocks.values() if block.rows]


def _numbers(cells: Sequence[str]) -> int:
    return sum(read_count(cell) is not None for cell in cells)


def _words(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell and not is_absent(cell) and read_count(cell) is None]


class _PageReader:
    def __init__(
        self, page: Page, number: int, named: bool, blocks: dict[tuple[str, ...], Block], reading: Reading
    ) -> None:
        self._page, self._number, self._blocks, self._reading = page, number, blocks, reading
        self._sheet = page.name if named else ""
        self._block: Block | None = None
        self._stretch, self._after_data = 0, False
        self._headings: Headings = {"date": (1, page.name)} if is_date(page.name) and not lacks_year(page.name) else {}
        self._stray: Place | None = None  # scores with no header above them

    def read(self) -> None:
        rows = [row for row in self._page.rows if not _is_ruling(row[1])]
        filled = [index for index, (_, cells) in enumerate(rows) if any(cells)]
        spaced_out = len(filled) > 3 and all(b - a > 1 for a, b in pairwise(filled[1:]))
        taken = -1
        for n, index in enumerate(filled):
            line, cells = rows[index]
            if n and index - filled[n - 1] > 1 and not spaced_out:
                self._break()
            below = [rows[later] for later in filled[n + 1 : n + 3]]
            if n == taken or self._is_caption(line, cells, below):
                continue
            if below and (merged := _two_row_header(cells, below[0][1])):
                cells, below, taken = merged, below[1:], n + 1
            if self._is_header(cells, below):
                self._start(line, cells, below[0][1] if below else [])
            elif self._block:
                self._add(self._block, line, cells)
            elif _numbers(cells) >= 3:
                self._stray = self._stray or Place(self._sheet, line)
        if self._stray and self._blocks:
            raise self._reading.error(self._stray, Phrase("sheet.no_header"))

    def _break(self) -> None:
        if self._after_data:
            self._headings = {name: said for name, said in self._headings.items() if name != "game"}
        self._stretch, self._after_data = self._stretch + 1, False

    def _is_caption(self, line: int, cells: list[str], below: list[Cells]) -> bool:
        said = [cell for cell in cells if cell]
        text = (" ".join(said) if self._page.delimiter == SPACES else joined(said))[:MAX_TEXT]
        if _numbers(said) >= 3 or (self._block and len(said) > 2 and self._page.delimiter != SPACES):
            return False
        alone = len(said) == 1 or self._page.delimiter == SPACES
        under_names = self._block is not None and cells.index(said[0]) in _name_columns(self._block)
        heading = meaning(split_speaker(text, ())[1], HEADINGS)
        found: Headings = {}
        if alone and is_date(text):
            found = {"date": (line, text)}
        elif label := game_in(text):
            found = {"game": (line, label)}
        elif re.search("[:：]", said[0]) or (heading == "date" and is_date(said[-1])):
            if not heading and self._block:
                return False
            with self._reading.blaming(Place(self._sheet, line)):
                read_heading(sheet := Sheet(self._reading.path), line, text)
            if not heading and len(said) > 2 and below and _numbers(below[0][1]):
                return False
            found = sheet.headings
        elif len(said) > 1 or (self._block and not re.search(r"\s", text)) or (under_names and self._after_data):
            return False
        if found:
            self._break()
            self._headings = self._headings | found
        return True

    def _is_header(self, cells: list[str], below: list[Cells]) -> bool:
        words, block = _words(cells), self._block
        known = [meaning_of(word) for word in words]
        if block and _trimmed(cells) == block.header:
            return True
        if _numbers(cells):
            numbers = [read_count(cell) for cell in cells if read_count(cell) is not None]
            counts_up = len(numbers) >= 2 and numbers == list(range(1, len(numbers) + 1))
            counts_up &= None not in known or "name" in known
            if block is None or "name" in known:
                return (counts_up and (len(numbers) > 3 or bool(words))) or ("round" in known and len(words) > 2)
            return counts_up and len(numbers) > 3 and not self._after_data
        if "name" in known and "pigs" in known:  # the first few scores under it may be blank
            return True
        if len(words) < 2 or not any(_numbers(row) for _, row in below[: 2 if any(known) else 1]):
            return False
        if block is None:
            return True
        if meaning_of(cells[0]) in ("other", "total") and cells[0] != block.header[0]:
            return False
        names = [word for word in words if not is_date(word)]
        if any(map(meaning_of, block.header)) and not any(known):
            return not (self._after_data or _name_columns(block)) and len(names) == len(words) >= 3
        return len(names) >= 3 or any(known)

    def _start(self, line: int, cells: list[str], first: list[str]) -> None:
        self._break()
        if self._page.delimiter == SPACES and len(first) == len(cells) + 1:  # an empty corner leaves no trace
            cells = ["", *cells]
        corner = cells[0]
        if is_date(corner) or game_in(corner):
            self._headings = self._headings | (
                {"date": (line, corner)} if is_date(corner) else {"game": (line, game_in(corner) or "")}
            )
            cells = ["", *cells[1:]]
        header = _trimmed(cells)
        self._block = self._blocks.setdefault(tuple(header), Block(Place(self._sheet, line), header))

    def _add(self, block: Block, line: int, cells: list[str]) -> None:
        place = Place(self._sheet, line)
        if self._page.delimiter == SPACES and len(cells) != len(block.header):
            if _numbers(cells) < 2:
                return
            if meaning_of(cells[0]) != "total":
                raise self._reading.error(place, Phrase("sheet.out_of_line", n=len(cells), columns=len(block.header)))
            self._break()
            return
        block.rows.append(Row(place, cells, self._number, self._stretch, self._headings))
        self._after_data = True


def _name_columns(block: Block) -> list[int]:
    return [n for n, head in enumerate(block.header) if meaning_of(head) == "name" or is_a_seat(head)]


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max((n for n, cell in enumerate(cells, 1) if cell), default=0)]


def _is_ruling(cells: list[str]) -> bool:
    """A line drawn with dashes, as in Markdown."""
    return bool(re.fullmatch(r"[-=:+_]*(?:--|==)[-=:+_]*", "".join(cells)[:500])) and "-" not in cells


def _two_row_header(top: list[str], under: list[str]) -> list[str] | None:
    """Names in merged cells, above the same few words for each."""
    if _numbers(top) or _numbers(under) or len(_words(top)) < 3 or top == under:
        return None
    if max(Counter(word for word in _words(under) if meaning_of(word)).values(), default=0) < 3:
        return None
    merged, name = [], ""
    for upper, lower in zip_longest(top, under, fillvalue=""):
        name = upper or name
        merged.append(name if upper and meaning_of(lower) != "total" else f"{name} {lower}".strip() if lower else "")
    return merged
