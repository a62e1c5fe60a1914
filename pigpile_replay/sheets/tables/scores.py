"""Reading one player's score from a row, and who the row says has won."""

from ...engine.positions.notation import plain
from ...language import Phrase
from ..words import is_starred, read_count
from .labels import is_absent, is_also_a_name, is_winner, read_tick
from .layout import Layout
from .line import Score
from .reading import Reading
from .rows import Row, is_an_entry


class ScoreReader:
    def __init__(self, layout: Layout, reading: Reading) -> None:
        self._layout = layout
        self._reading = reading
        self._winner_names: list[int] = []  # the Winner columns that hold names
        self._winner_ticks: dict[int, set[str]] = {}  # those that hold ticks, each with the cells that mean yes
        self._find_winner_columns()

    def score(self, row: Row, name: str, column: int, is_listed: bool = False) -> Score:
        """Refuses a cell that is no number, blank or dash, and a number with no name."""
        text = row.cell(column)
        pigs = read_count(text)
        if pigs is None and is_an_entry(text):
            raise self._reading.error(row.place, Phrase("sheet.not_a_score", player=name[:60], text=text[:40]))
        if pigs is not None and not name:
            raise self._reading.error(row.place, Phrase("sheet.nobodys_score", text=text[:40]))
        return Score(name, pigs, row.place, is_absent=is_absent(text), is_listed=is_listed, is_starred=is_starred(text))

    def total(self, row: Row, name: str, column: int) -> Score:
        """A total is only checked against the scores, so one that is no number counts as a blank."""
        return Score(name, row.count(column), row.place, is_starred=is_starred(row.cell(column)))

    def winners(self, row: Row) -> list[str]:
        """Who the row's Winner columns say has won. A tick stands for the player whose row it is."""
        winners = [entry for entry in row.entries(self._winner_names) if read_count(entry) is None]
        is_ticked = any(plain(row.cell(column)) in yes for column, yes in self._winner_ticks.items())
        if is_ticked:
            winners += row.entries(self._layout.having("name"))
        return winners

    def _find_winner_columns(self) -> None:
        layout = self._layout
        has_one_name_a_row = len(layout.having("name")) == 1
        for column in layout.having("skip"):
            head = layout.heads[column]
            if layout.is_chosen(column) or not (is_winner(head) or is_also_a_name(head)):
                continue
            cells = {plain(row.cell(column)) for row in layout.rows} - {""}
            if has_one_name_a_row and all(read_tick(cell) is not None for cell in cells):
                self._winner_ticks[column] = _meaning_yes(cells)
            elif is_winner(head):
                self._winner_names.append(column)


def _meaning_yes(cells: set[str]) -> set[str]:
    """Alone, X is a tick. Beside O or a check mark, it means no."""
    ticks = {cell for cell in cells if read_tick(cell)}
    return (ticks - {"x"}) or ticks
