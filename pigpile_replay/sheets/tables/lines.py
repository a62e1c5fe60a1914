"""A block as lines of scores, in whichever of four ways it has its players.

| The header                 | The players are    | Read by                          |
|----------------------------|--------------------|----------------------------------|
| Round, Wren, Otis, Mabel   | columns            | `_players_as_columns`            |
| Name 1, Score 1, Name 2, … | pairs of cells     | `_players_in_pairs`              |
| Name, Round 1, Round 2     | rows               | `player_rows.a_column_a_round`   |
| Round, Name, Pigs          | rows, of one score | `player_rows.one_score_a_row`    |
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...language import Phrase
from ..dates import Order
from .labels import is_a_result, is_absent
from .layout import Layout
from .line import Line, Score
from .margins import Margins, PlacedRow
from .player_rows import a_column_a_round, one_score_a_row
from .reading import Reading
from .rows import is_an_entry
from .scores import ScoreReader
from .scoring import is_a_round


def lines_of(layout: Layout, order: Order | None, reading: Reading) -> list[Line]:
    """Those in which somebody has a number. `order` settles the dates that can be read in two ways."""
    names = layout.having("name")
    pigs = layout.having("pigs")
    rows = list(Margins(layout, order, reading).rows())
    has_one_score_a_row = len(pigs) == 1 and not is_a_result(layout.heads[pigs[0]])
    if not names:
        lines = _players_as_columns(rows, layout, reading)
    elif len(names) == 1 and has_one_score_a_row:
        lines = one_score_a_row(rows, layout, reading)
    elif len(names) == 1:
        lines = a_column_a_round(rows, layout, order, reading)
    elif len(names) == len(pigs):
        lines = _players_in_pairs(rows, layout, reading)
    else:
        raise reading.error(layout.block.place, Phrase("sheet.unpaired", names=len(names), pigs=len(pigs)))
    return [line for line in lines if line.pigs()]


def _players_as_columns(rows: Sequence[PlacedRow], layout: Layout, reading: Reading) -> Iterator[Line]:
    reader = ScoreReader(layout, reading)
    players = layout.players()
    guests: dict[int, str] = {}  # who has each guest's column in this game
    above = None
    for row, margin in rows:
        scores: list[Score] = []
        if margin.is_total:
            scores = [reader.total(row, name, column) for column, name in players.items()]
        elif any(row.count(column) is not None for column in players):
            if not _may_be_next_round(above, margin):
                guests = {}
            for pigs_column, name_column in layout.guests.items():
                if is_an_entry(row.cell(name_column)):
                    guests[pigs_column] = row.cell(name_column)
            scores = [reader.score(row, name, column) for column, name in (players | guests).items()]
        above = replace(margin, scores=scores, named_winners=reader.winners(row))
        yield above


def _may_be_next_round(above: Line | None, line: Line) -> bool:
    """If so, a guest need not be named again."""
    if above is None or above.is_total or not above.is_unparted_from(line):
        return False
    if line.round is not None and not line.counts_rounds:
        return line.round > 1
    return is_a_round([score.pigs for score in above.scores])


def _players_in_pairs(rows: Sequence[PlacedRow], layout: Layout, reading: Reading) -> Iterator[Line]:
    reader = ScoreReader(layout, reading)
    pairs = list(zip(layout.having("name"), layout.having("pigs"), strict=True))
    for row, margin in rows:
        if margin.is_total:
            continue
        scores = []
        for name_column, pigs_column in pairs:
            name = row.cell(name_column)
            if is_absent(name):
                if not row.count(pigs_column):  # an empty seat
                    continue
                name = ""
            score = reader.score(row, name, pigs_column, is_listed=True)
            if name:
                scores.append(score)
        yield replace(margin, scores=scores, named_winners=reader.winners(row))
