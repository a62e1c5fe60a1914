"""A line of scores, and what the margin of its row says about it: the date, the game, the table and the round."""

from collections.abc import Iterator
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from ...language import Phrase, PigPileError
from ..dates import Order, read_date, read_time
from ..questions import Place
from ..words import read_count
from .blocks import Row
from .labels import meaning_of, round_number
from .reading import Headings, Reading
from .roles import DATES, Layout

ABSENT = -1


class Score(Struct):
    name: str
    pigs: int | None  # None for a blank
    place: Place
    listed: bool = False  # the name was written for this line, so a blank is surely 0
    winners: tuple[str, ...] = ()  # those whom its star, or its row's Winner column, says have won


class Line(Struct):
    """One round's pigs, or running or final totals."""

    place: Place
    page: int
    stretch: int
    headings: Headings
    day: date | None
    time: str
    game: str
    table: str = ""
    round: int | None = None
    is_total: bool = False  # labelled as the sum of the lines above
    counts_rounds: bool = False  # `round` is from a column called Rounds
    scores: list[Score] = []

    @property
    def key(self) -> object:
        """What the lines of one game have in common."""
        return self.page, self.day, self.game, self.table

    def winners(self) -> list[str]:
        return list(dict.fromkeys(name for score in self.scores for name in score.winners))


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
        self._games = next((n for n in layout.having("game") if n != layout.titles), None)
        self._one_name_a_row = len(layout.having("name")) == 1

    def lines(self) -> Iterator[tuple[Row, Line]]:
        """Each row of scores or totals, with a line that has no scores yet."""
        line = None
        for row in self._layout.block.rows:
            is_total = row.kind == "total"
            if row.kind != "scores" and not (is_total and line):
                continue
            if line is None or (row.page, row.headings) != (line.page, line.headings):
                line = self._under_captions(row)
            line = replace(line, place=row.place, stretch=row.stretch, is_total=is_total, scores=[])
            if not is_total:
                with self._reading.blaming(row.place):
                    self._fill_in(line, row)
            yield row, line

    def _under_captions(self, row: Row) -> Line:
        number, when = row.headings.get("date", (0, ""))
        _, game = row.headings.get("game", (0, ""))
        with self._reading.blaming(Place(row.place.sheet, number)):
            day = read_date(when, self._order) if when else None
        return Line(row.place, row.page, row.stretch, row.headings, day=day, time=read_time(when), game=game)

    def _fill_in(self, line: Line, row: Row) -> None:
        when = row.cell(self._dates)
        day = read_date(when, self._order) if when else line.day
        if day != line.day:
            line.day = day
            line.time = ""
            line.round = None
        line.time = read_time(row.cell(self._times) or when) or line.time

        game = _label(row.cell(self._games)) or line.game
        if game != line.game:
            line.game = game
            line.round = None

        if self._tables is not None and row.cell(self._tables):
            line.table = f"{self._layout.heads[self._tables]} {_label(row.cell(self._tables))}".strip()

        if self._rounds is None:
            return
        round = row.cell(self._rounds)
        same_round_as_above = self._one_name_a_row and not round
        if not same_round_as_above:
            line.round = _round(round)
            line.counts_rounds = meaning_of(self._layout.heads[self._rounds]) == "rounds"


def _label(text: str) -> str:
    number = read_count(text)
    return text[:100] if number is None else str(number)


def _round(text: str) -> int | None:
    if text and round_number(text) is None:
        raise PigPileError(Phrase("sheet.not_a_round", text=text[:40]))
    return round_number(text)
