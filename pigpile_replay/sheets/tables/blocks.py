"""Sorting a table's rows into headers, captions and rows of data."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from ...language import Phrase
from ..dates import is_date, lacks_year
from ..listing import shortened
from ..pages import SPACES, Cells, Page, trimmed
from ..questions import Place
from ..words import Heading, Headings, read_count
from .captions import Surroundings, read_caption
from .headers import is_header, two_row_header
from .labels import game_in, is_a_number_word, is_absent, meaning_of
from .reading import Reading
from .rows import Block, Row, RowKind, numbers_in
from .scoring import USUAL_ROUNDS, could_be_mistyped, is_a_round

BlocksByHeader = dict[tuple[str, ...], Block]


def find_blocks(pages: Sequence[Page], reading: Reading) -> list[Block]:
    """Those that have rows. Rows with no header above them are passed over, or asked about if they could be scores."""
    blocks: BlocksByHeader = {}
    strays: list[Row] = []
    has_sheets = len({page.name for page in pages}) > 1
    for number, page in enumerate(pages):
        if has_sheets and not any(numbers_in(row.cells) for row in page.rows):
            if any(any(row.cells) for row in page.rows):
                reading.sheets_passed.append(page.name)
            continue
        reader = _PageReader(page, number, sheet=page.name if has_sheets else "", blocks=blocks, reading=reading)
        reader.read()
        strays += reader.strays

    found = [block for block in blocks.values() if block.rows]
    for row in strays:
        if found and _could_be_scores(row.cells):
            reading.ask("row", sorted(filter(None, row.cells)), row.place, Phrase("sheet.no_header"))
        reading.pass_over(row.place, row.cells)
    for block in blocks.values():
        if not block.rows:
            reading.pass_over(block.place, block.header)
    return found


def _could_be_scores(cells: Sequence[str]) -> bool:
    return len(numbers_in(cells)) >= 3 and could_be_mistyped([read_count(cell) for cell in cells])


class _PageReader:
    """Goes down a page, and adds each row of data to the block of the header above it."""

    def __init__(self, page: Page, number: int, sheet: str, blocks: BlocksByHeader, reading: Reading) -> None:
        self.strays: list[Row] = []  # the rows above the first header
        self._page = page
        self._number = number
        self._sheet = sheet
        self._blocks = blocks
        self._reading = reading
        self._split_at_spaces = page.delimiter == SPACES
        self._block: Block | None = None
        self._stretch = 0
        self._after_data = False
        self._headings: Headings = {}
        if is_date(page.name) and not lacks_year(page.name):
            self._headings = {"date": Heading(1, page.name)}

    def read(self) -> None:
        rows = [row for row in self._page.rows if not _is_ruling(row.cells)]
        after_gap = _filled_rows_after_gaps(rows)
        rows = [row for row in rows if any(row.cells)]
        is_half_of_header = False
        for index, (line, cells) in enumerate(rows):
            if index in after_gap:
                self._end_stretch()
            if is_half_of_header:
                is_half_of_header = False
                continue
            below = [row.cells for row in rows[index + 1 : index + 3]]
            if self._take_caption(line, cells, below):
                continue
            merged = two_row_header(cells, below[0]) if below else None
            if merged:
                is_half_of_header = True
                self._take_row(line, merged, below[1:])
            else:
                self._take_row(line, cells, below)

    def _end_stretch(self) -> None:
        if self._after_data:
            self._headings = {name: said for name, said in self._headings.items() if name != "game"}
        self._stretch += 1
        self._after_data = False

    def _take_caption(self, line: int, cells: list[str], below: list[list[str]]) -> bool:
        """False if the row is no caption."""
        around = Surroundings(
            block=self._block,
            after_data=self._after_data,
            has_scores_below=bool(below and numbers_in(below[0])),
            split_at_spaces=self._split_at_spaces,
        )
        headings = read_caption(cells, line, self._sheet, around, self._reading)
        if headings:
            self._end_stretch()
            self._headings = self._headings | headings
        return headings is not None

    def _take_row(self, line: int, cells: list[str], below: list[list[str]]) -> None:
        place = Place(self._sheet, line)
        if is_header(cells, below, self._block, self._after_data):
            if self._user_says_no_header(place, cells):
                self._reading.pass_over(place, cells)
            else:
                self._start_block(line, cells, first_row=below[0] if below else [])
        elif self._block is None:
            self.strays.append(self._row(place, cells))
        elif self._split_at_spaces and len(cells) != len(self._block.header):
            self._take_uneven_row(self._block, place, cells)
        else:
            self._block.rows.append(self._row(place, cells))
            self._after_data = True

    def _user_says_no_header(self, place: Place, cells: list[str]) -> bool:
        """Words that are all new, in the middle of a game, may be a round in words and not the names of a new table."""
        block = self._block
        if block is None or not self._after_data:
            return False
        is_all_new = not any(cell in block.header or meaning_of(cell) for cell in cells if cell)
        if not is_all_new or not self._is_in_mid_game(block):
            return False
        question = Phrase("sheet.names_or_not", text=shortened(", ".join(filter(None, cells))))
        return self._reading.ask("names", (block.header, cells), place, question, ["read", "skip"]) == "skip"

    def _is_in_mid_game(self, block: Block) -> bool:
        last = block.rows[-1]
        rounds = list(takewhile(last.is_in_stretch_of, reversed(block.rows)))
        return len(rounds) % USUAL_ROUNDS != 0 and is_a_round([read_count(cell) for cell in last.cells])

    def _start_block(self, line: int, cells: list[str], first_row: list[str]) -> None:
        self._end_stretch()
        if self._split_at_spaces and len(first_row) == len(cells) + 1:  # an empty corner leaves no trace
            cells = ["", *cells]
        in_corner = _caption_in_corner(line, cells[0])
        if in_corner:
            self._headings = self._headings | in_corner
            cells = ["", *cells[1:]]
        header = trimmed(cells)
        self._block = self._blocks.setdefault(tuple(header), Block(Place(self._sheet, line), header))

    def _take_uneven_row(self, block: Block, place: Place, cells: list[str]) -> None:
        """Where only spaces part the cells, a row that is longer or shorter than the header fits no columns."""
        is_prose = len(numbers_in(cells)) < 2 and sum(map(is_a_number_word, cells)) < 2
        if is_prose:
            self._reading.pass_over(place, [" ".join(cells)])
            return
        if meaning_of(cells[0]) != "total":
            raise self._reading.error(place, Phrase("sheet.out_of_line", n=len(cells), columns=len(block.header)))
        # A line such as "Total 11 8 4 6" under names alone has one entry more than they have.
        scores = [cell for cell in cells if read_count(cell) is not None or is_absent(cell)]
        if len(scores) == len(block.header):
            block.rows.append(self._row(place, scores, kind="total"))
        else:
            self._reading.pass_over(place, [" ".join(cells)])
        self._end_stretch()

    def _row(self, place: Place, cells: list[str], kind: RowKind = "scores") -> Row:
        return Row(place, cells, page=self._number, stretch=self._stretch, headings=self._headings, kind=kind)


def _filled_rows_after_gaps(rows: Sequence[Cells]) -> set[int]:
    """Which of the filled rows, counted from 0, have a blank row above. None do if the page is double-spaced."""
    filled = [index for index, row in enumerate(rows) if any(row.cells)]
    after_gap = {number for number, (above, index) in enumerate(pairwise(filled), 1) if index - above > 1}
    is_double_spaced = len(filled) > 3 and after_gap >= set(range(2, len(filled)))
    return set() if is_double_spaced else after_gap


def _caption_in_corner(line: int, corner: str) -> Headings:
    if is_date(corner):
        return {"date": Heading(line, corner)}
    game = game_in(corner)
    return {"game": Heading(line, game)} if game else {}


def _is_ruling(cells: list[str]) -> bool:
    """A line of dashes or a code fence, as in Markdown. A cell with a single dash is somebody who was absent."""
    text = "".join(cells)[:500]
    if re.fullmatch(r"```[a-z]*", text):
        return True
    is_all_dashes = re.fullmatch(r"[-=:+_]*(?:--|==)[-=:+_]*", text) is not None
    return is_all_dashes and "-" not in cells
