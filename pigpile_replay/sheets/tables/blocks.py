"""Sorting a table's rows into headers, captions and rows of data."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile, zip_longest
from typing import Literal

from msgspec import Struct

from ...engine.events import MAX_TEXT
from ...engine.positions.notation import split_speaker
from ...language import Phrase
from ..cells import SPACES, Cells, Page, joined
from ..dates import is_date, lacks_year
from ..headings import bears_on_games, heading_in
from ..listing import shortened
from ..questions import Place
from ..words import HEADINGS, meaning, read_count
from .labels import game_in, is_a_number_word, is_a_seat, is_absent, meaning_of
from .legal import USUAL_ROUNDS, could_be_mistyped, is_a_round
from .reading import Headings, Reading

RowKind = Literal["scores", "total", "remark", "other_game"]


class Row(Struct):
    place: Place
    cells: list[str]
    page: int
    stretch: int  # rows with no blank row, caption or header between them share one
    headings: Headings  # from above it; a caption gives a "date" or a "game"
    kind: RowKind = "scores"  # set in row_kinds.py

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def counts(self, columns: Sequence[int]) -> list[int | None]:
        return [read_count(self.cell(n)) for n in columns]


class Block(Struct):
    """All the rows under one header, wherever it is repeated."""

    place: Place
    header: list[str]
    rows: list[Row] = []


def find_blocks(pages: Sequence[Page], reading: Reading) -> list[Block]:
    blocks: dict[tuple[str, ...], Block] = {}
    strays: list[tuple[Place, list[str]]] = []
    has_sheets = len({page.name for page in pages}) > 1
    for number, page in enumerate(pages):
        if has_sheets and not any(_numbers(cells) for _, cells in page.rows):
            if any(any(cells) for _, cells in page.rows):
                reading.sheets_passed.append(page.name)
            continue
        strays += _PageReader(page, number, has_sheets, blocks, reading).read()
    found = [block for block in blocks.values() if block.rows]
    for place, cells in strays:
        if found and _numbers(cells) >= 3 and could_be_mistyped([read_count(cell) for cell in cells]):
            reading.ask("row", sorted(filter(None, cells)), place, Phrase("sheet.no_header"))
        reading.pass_over(place, cells)
    for block in blocks.values():
        if not block.rows:
            reading.pass_over(block.place, block.header)
    return found


def _numbers(cells: Sequence[str]) -> int:
    return sum(read_count(cell) is not None for cell in cells)


def _words(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell and not is_absent(cell) and read_count(cell) is None]


class _PageReader:
    def __init__(
        self, page: Page, number: int, named: bool, blocks: dict[tuple[str, ...], Block], reading: Reading
    ) -> None:
        self._page = page
        self._number = number
        self._blocks = blocks
        self._reading = reading
        self._sheet = page.name if named else ""
        self._block: Block | None = None
        self._stretch = 0
        self._after_data = False
        self._headings: Headings = {"date": (1, page.name)} if is_date(page.name) and not lacks_year(page.name) else {}

    def read(self) -> list[tuple[Place, list[str]]]:
        """Add the page's rows to the blocks. Gives those that have no header above them."""
        strays = []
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
                cells = merged
                below = below[1:]
                taken = n + 1
            is_header = self._is_header(cells, below)
            if is_header and self._is_passed_over(line, cells):
                continue
            if is_header:
                self._start(line, cells, below[0][1] if below else [])
            elif self._block:
                self._add(self._block, line, cells)
            else:
                strays.append((Place(self._sheet, line), cells))
        return strays

    def _break(self) -> None:
        if self._after_data:
            self._headings = {name: said for name, said in self._headings.items() if name != "game"}
        self._stretch = self._stretch + 1
        self._after_data = False

    def _is_caption(self, line: int, cells: list[str], below: list[Cells]) -> bool:
        said = [cell for cell in cells if cell]
        text = (" ".join(said) if self._page.delimiter == SPACES else joined(said))[:MAX_TEXT]
        if _numbers(said) >= 3 or (self._block and len(said) > 2 and self._page.delimiter != SPACES):
            return False
        alone = len(said) == 1 or self._page.delimiter == SPACES
        under_names = self._block is not None and cells.index(said[0]) in _name_columns(self._block)
        heading = meaning(split_speaker(text, ())[1], HEADINGS)
        place = Place(self._sheet, line)
        has_scores_below = bool(below) and _numbers(below[0][1]) > 0
        is_a_dated_pair = len(said) == 2 and is_date(said[1]) and not self._block and not has_scores_below
        found: Headings = {}
        if alone and is_date(text):
            found = {"date": (line, text)}
        elif label := game_in(text):
            found = {"game": (line, label)}
        elif re.search("[:：]", said[0]) or (heading == "date" and is_date(said[-1])) or is_a_dated_pair:
            may_be_heading = len(said) <= 2 and not is_date(said[0]) and bears_on_games(text)
            if not heading and self._block and not may_be_heading:
                return False
            if not heading and len(said) > 2 and has_scores_below:
                return False
            with self._reading.blaming(place):
                name, value = heading_in(text, place, self._reading, above_scores=True) or ("", "")
            if value:
                found = {name: (line, value)}
        elif len(said) > 1 or (self._block and not re.search(r"\s", text)) or (under_names and self._after_data):
            return False
        elif not text.startswith("sep="):
            self._reading.pass_over(place, said)
        if found:
            self._break()
            self._headings = self._headings | found
        return True

    def _is_header(self, cells: list[str], below: list[Cells]) -> bool:
        words = _words(cells)
        block = self._block
        known = [meaning_of(word) for word in words]
        if block and _trimmed(cells) == block.header:
            return True
        if 2 * sum(map(is_a_number_word, words)) > len(words):
            return False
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

    def _is_passed_over(self, line: int, cells: list[str]) -> bool:
        """Words that are all new, in the middle of a game, may be a round in words and not the names of a new table."""
        block = self._block
        if block is None or not self._after_data or set(cells) & set(block.header) - {""}:
            return False
        rounds = list(
            takewhile(lambda row: (row.page, row.stretch) == (self._number, self._stretch), reversed(block.rows))
        )
        in_mid_game = len(rounds) % USUAL_ROUNDS and is_a_round([read_count(cell) for cell in rounds[0].cells])
        if not in_mid_game or any(map(meaning_of, cells)):
            return False
        place = Place(self._sheet, line)
        question = Phrase("sheet.names_or_not", text=shortened(", ".join(filter(None, cells))))
        if self._reading.ask("names", (block.header, cells), place, question, ["read", "skip"]) != "skip":
            return False
        self._reading.pass_over(place, cells)
        return True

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
            if _numbers(cells) < 2 and sum(map(is_a_number_word, cells)) < 2:
                self._reading.pass_over(place, [" ".join(cells)])
                return
            if meaning_of(cells[0]) != "total":
                raise self._reading.error(place, Phrase("sheet.out_of_line", n=len(cells), columns=len(block.header)))
            # A line such as "Total 11 8 4 6" under names alone has one entry more than they have.
            scores = [cell for cell in cells if read_count(cell) is not None or is_absent(cell)]
            if len(scores) == len(block.header):
                block.rows.append(Row(place, scores, self._number, self._stretch, self._headings, kind="total"))
            else:
                self._reading.pass_over(place, [" ".join(cells)])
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
    merged = []
    name = ""
    for upper, lower in zip_longest(top, under, fillvalue=""):
        name = upper or name
        merged.append(name if upper and meaning_of(lower) != "total" else f"{name} {lower}".strip() if lower else "")
    return merged
