"""What the margin of each row says: its date, its game, its table and its round."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ...language import Phrase, PigPileError
from ..dates import Order, read_date, read_time
from ..questions import Place
from ..words import NO_HEADING, read_count
from .labels import meaning_of, round_number
from .layout import DATES, Layout
from .line import Line
from .reading import Reading
from .rows import Row


class PlacedRow(NamedTuple):
    """A row, and a line with no scores that says which game and round the row belongs to."""

    row: Row
    margin: Line


class Margins:
    """Reads a block's margins from top to bottom. A blank cell is the one above it."""

    def __init__(self, layout: Layout, order: Order | None, reading: Reading) -> None:
        self._layout = layout
        self._order = order
        self._reading = reading
        self._dates = layout.first(*DATES)
        self._times = layout.first("time")
        self._tables = layout.first("table")
        self._rounds = layout.first("round")
        self._games = next((column for column in layout.having("game") if column != layout.title_column), None)
        self._has_one_name_a_row = len(layout.having("name")) == 1

    def rows(self) -> Iterator[PlacedRow]:
        """Each row of scores, and each row of totals under some scores."""
        line = None
        for row in self._layout.block.rows:
            is_total = row.kind == "total" and line is not None
            if row.kind != "scores" and not is_total:
                continue
            if line is None or row.page != line.page or row.headings != line.headings:
                line = self._from_captions(row)
            line = replace(line, place=row.place, stretch=row.stretch, is_total=is_total)
            if not is_total:
                with self._reading.blaming(row.place):
                    self._read_day(line, row)
                    self._read_game(line, row)
                    self._read_round(line, row)
            yield PlacedRow(row, line)

    def _from_captions(self, row: Row) -> Line:
        when = row.headings.get("date", NO_HEADING)
        with self._reading.blaming(Place(row.place.sheet, when.line)):
            day = read_date(when.text, self._order) if when.text else None
        return Line(
            place=row.place,
            page=row.page,
            stretch=row.stretch,
            headings=row.headings,
            day=day,
            time=read_time(when.text),
            game=row.headings.get("game", NO_HEADING).text,
        )

    def _read_day(self, line: Line, row: Row) -> None:
        when = row.cell(self._dates)
        day = read_date(when, self._order) if when else line.day
        if day != line.day:
            line.day = day
            line.time = ""
            line.round = None
        line.time = read_time(row.cell(self._times) or when) or line.time

    def _read_game(self, line: Line, row: Row) -> None:
        game = _label(row.cell(self._games)) or line.game
        if game != line.game:
            line.game = game
            line.round = None
        if self._tables is not None and row.cell(self._tables):
            line.table = f"{self._layout.heads[self._tables]} {_label(row.cell(self._tables))}".strip()

    def _read_round(self, line: Line, row: Row) -> None:
        if self._rounds is None:
            return
        text = row.cell(self._rounds)
        if self._has_one_name_a_row and not text:  # the next player of the round above
            return
        if text and round_number(text) is None:
            raise PigPileError(Phrase("sheet.not_a_round", text=text[:40]))
        line.round = round_number(text)
        line.counts_rounds = meaning_of(self._layout.heads[self._rounds]) == "rounds"


def _label(text: str) -> str:
    """The same for 2 and 2.0."""
    number = read_count(text)
    return text[:100] if number is None else str(number)
