"""Lines of scores from a block in which each row is one player's.

The rows that make up one game or round are a *run*. Often only a repeated name shows that the next run has begun, and
then a player at the border could belong to either.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from ...engine.positions.notation import plain
from ...language import Phrase
from ..dates import Order, is_date, read_date
from .labels import game_in, is_total_of_pigs, round_number
from .layout import Layout
from .line import GameKey, Line, Score
from .margins import PlacedRow
from .reading import Reading
from .scores import ScoreReader
from .scoring import FEWEST_PLAYERS, FIRST_PRIZE, are_totals, misfits

Run = list[PlacedRow]


def _runs(rows: Sequence[PlacedRow], name_column: int, by_time: bool = False) -> Iterator[Run]:
    """Rows that follow each other with the same margin, up to a name that has come before."""

    def margin_of(placed: PlacedRow) -> object:
        margin = placed.margin
        return margin.key, margin.stretch, margin.round, margin.time if by_time else None

    rows_of_scores = [placed for placed in rows if not placed.margin.is_total]
    for _, alike in groupby(rows_of_scores, margin_of):
        run: Run = []
        names: set[str] = set()
        for placed in alike:
            name = plain(placed.row.cell(name_column))
            if name and name in names:
                yield run
                run = []
                names = set()
            run.append(placed)
            names.add(name)
        yield run


def _named(scores: Sequence[Score]) -> list[Score]:
    return [score for score in scores if score.name]


def _winners(run: Run, reader: ScoreReader) -> list[str]:
    return [name for row, _ in run for name in reader.winners(row)]


def a_column_a_round(
    rows: Sequence[PlacedRow], layout: Layout, order: Order | None, reading: Reading
) -> Iterator[Line]:
    """A line for each column of each run. The columns may also be games or days."""
    reader = ScoreReader(layout, reading)
    (name_column,) = layout.having("name")
    pigs_columns = layout.having("pigs")
    total_column = _total_column(layout)
    runs = list(_runs(rows, name_column))
    for above, below in pairwise(runs):
        _move_border(above, below, layout, reading)
    for stretch, run in enumerate(runs):
        margin = replace(run[0].margin, stretch=stretch)
        for column in pigs_columns:
            scores = [reader.score(row, row.cell(name_column), column) for row, _ in run]
            line = replace(margin, round=None, scores=_named(scores))
            with reading.blaming(layout.block.place):
                _read_head(line, layout.heads[column], order)
            run_is_one_game = line.round is not None or len(pigs_columns) == 1
            if run_is_one_game:
                line.named_winners = _winners(run, reader)
            yield line
        if total_column is not None:
            totals = [reader.total(row, row.cell(name_column), total_column) for row, _ in run]
            yield replace(margin, is_total=True, scores=totals)


def _total_column(layout: Layout) -> int | None:
    for column in layout.having("total"):
        if layout.is_chosen(column) or is_total_of_pigs(layout.heads[column]):
            return column
    return None


def _read_head(line: Line, head: str, order: Order | None) -> None:
    game = game_in(head)
    if is_date(head):
        line.day = read_date(head, order)
    elif game:
        line.game = game
    else:
        line.round = round_number(head)


def _move_border(above: Run, below: Run, layout: Layout, reading: Reading) -> None:
    """Move the last rows of `above` into `below` if the scoring says that they belong there."""
    if not above[-1].margin.is_unparted_from(below[0].margin):
        return
    (name_column,) = layout.having("name")

    def name_in(placed: PlacedRow) -> str:
        return placed.row.cell(name_column)

    def is_a_game(run: Run) -> bool:
        rounds = [[row.count(column) for row, _ in run] for column in layout.having("pigs")]
        played = [pigs for pigs in rounds if any(pigs)]
        return misfits(played, range(len(run))) == 0

    # Somebody who is in the game below already cannot be moved into it, and nor can the rows above theirs.
    playing_below = {plain(name_in(placed)) for placed in below[:FEWEST_PLAYERS]}
    staying = [number for number, placed in enumerate(above, 1) if plain(name_in(placed)) in playing_below]
    smallest = max([FEWEST_PLAYERS, *staying])

    sizes = [size for size in range(smallest, len(above) + 1) if is_a_game(above[:size])]
    if len(sizes) > 1:
        suiting_both = [size for size in sizes if is_a_game(above[size:] + below)]
        sizes = suiting_both or sizes
    if not sizes:
        return
    size = min(sizes)
    if len(sizes) > 1:
        in_doubt = above[size]
        raise reading.error(in_doubt.row.place, Phrase("sheet.which_game", player=name_in(in_doubt)))
    below[:0] = above[size:]
    del above[size:]


def one_score_a_row(rows: Sequence[PlacedRow], layout: Layout, reading: Reading) -> Iterator[Line]:
    """A line for each run. Where each round is there once, its rows may be in any order, so its runs are joined."""
    reader = ScoreReader(layout, reading)
    (name_column,) = layout.having("name")
    (pigs_column,) = layout.having("pigs")
    by_time = _times_tell_games_apart(rows)
    lines = []
    for run in _runs(rows, name_column, by_time=by_time):
        scores = [reader.score(row, row.cell(name_column), pigs_column, is_listed=True) for row, _ in run]
        lines.append(replace(run[0].margin, scores=_named(scores), named_winners=_winners(run, reader)))

    shared_keys = _keys_of_several_games(lines)
    joined: dict[object, Line] = {}
    for index, line in enumerate(lines):
        key = index if line.key in shared_keys else (line.key, line.round)
        if key in joined:
            joined[key].scores += line.scores
            joined[key].named_winners += line.named_winners
            continue
        joined[key] = line
        if index > 0:
            _refuse_unclear_border(lines[index - 1], line, reading, by_time=by_time)
    yield from joined.values()


def _times_tell_games_apart(rows: Sequence[PlacedRow]) -> bool:
    """They do not if each row has the time at which it was typed."""
    rows_at_each_time = Counter((margin.day, margin.time) for _, margin in rows)
    return min(rows_at_each_time.values(), default=0) >= FEWEST_PLAYERS


def _keys_of_several_games(lines: Sequence[Line]) -> set[GameKey]:
    """Those under which a round has a player twice, or two who went out first."""
    appearances = Counter[tuple[GameKey, int | None, str]]()
    first_prizes = Counter[tuple[GameKey, int | None]]()
    keys = set()
    for line in lines:
        for score in line.scores:
            player = (line.key, line.round, plain(score.name))
            appearances[player] += 1
            if score.pigs == FIRST_PRIZE:
                first_prizes[line.key, line.round] += 1
            if appearances[player] > 1 or first_prizes[line.key, line.round] > 1:
                keys.add(line.key)
    return keys


def _refuse_unclear_border(above: Line, below: Line, reading: Reading, by_time: bool) -> None:
    """Refuse if both lines would be whole games with the last player of `above` moved into `below`."""
    if below.round is not None or not above.is_unparted_from(below):
        return
    if by_time and above.time != below.time:
        return
    if not above.scores:
        return
    *others, last = above.scores
    if plain(last.name) in {plain(score.name) for score in below.scores}:
        return
    if _are_a_game(others) and _are_a_game([last, *below.scores]):
        raise reading.error(last.place, Phrase("sheet.which_game", player=last.name))


def _are_a_game(scores: Sequence[Score]) -> bool:
    return are_totals([score.pigs or 0 for score in scores if not score.is_absent])
