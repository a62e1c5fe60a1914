"""A block as lines of scores, whether its players are columns, rows or pairs of name and score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from ...engine.players import TABLE_SIZES
from ...engine.positions.notation import plain
from ...engine.rules.scoring import PRIZES
from ...language import Phrase
from ..dates import Order, is_date, read_date
from ..words import is_starred, read_count
from .blocks import Row
from .labels import game_in, is_a_result, is_absent, is_total_of_pigs, round_number
from .legal import are_totals, is_a_round, misfits
from .margins import ABSENT, Line, Margins, Score
from .reading import Reading
from .roles import Layout

FEWEST_PLAYERS = TABLE_SIZES[0]
Rows = list[tuple[Row, Line]]


def lines_of(layout: Layout, order: Order | None, reading: Reading) -> list[Line]:
    names = layout.having("name")
    pigs = layout.having("pigs")
    rows = list(Margins(layout, order, reading).lines())
    if not names:
        lines = _players_as_columns(rows, layout, reading)
    elif len(names) == 1 and len(pigs) == 1 and not is_a_result(layout.heads[pigs[0]]):
        lines = _one_score_a_row(rows, layout, reading)
    elif len(names) == 1:
        lines = _players_as_rows(rows, layout, order, reading)
    elif len(names) == len(pigs):
        lines = _players_in_pairs(rows, layout, reading)
    else:
        raise reading.error(layout.block.place, Phrase("sheet.unpaired", names=len(names), pigs=len(pigs)))
    return [line for line in lines if any(score.pigs not in (None, ABSENT) for score in line.scores)]


def _score(row: Row, name: str, column: int, reading: Reading, listed: bool = False) -> Score:
    text = row.cell(column)
    if not text:
        return Score(name, None, row.place, listed)
    if is_absent(text):
        return Score(name, ABSENT, row.place, listed)
    pigs = read_count(text)
    if pigs is None:
        raise reading.error(row.place, Phrase("sheet.not_a_score", player=name[:60], text=text[:40]))
    if not name:
        raise reading.error(row.place, Phrase("sheet.nobodys_score", text=text[:40]))
    return Score(name, pigs, row.place, listed, winners=(name,) if is_starred(text) else ())


def _total(row: Row, name: str, column: int) -> Score:
    text = row.cell(column)
    return Score(name, read_count(text), row.place, winners=(name,) if is_starred(text) else ())


def _note_winners(score: Score, names: Sequence[str]) -> None:
    score.winners += tuple(names)


def _with_names(scores: Sequence[Score]) -> list[Score]:
    return [score for score in scores if score.name]


def _players_as_columns(rows: Rows, layout: Layout, reading: Reading) -> Iterator[Line]:
    players = layout.players()
    guests: dict[int, str] = {}  # who has each guest's column in this game
    above = None
    for row, line in rows:
        counts = row.counts(list(players))
        if line.is_total:
            line.scores = [_total(row, name, n) for n, name in players.items()]
        elif any(count is not None for count in counts):
            if not _goes_on(above, line):
                guests = {}
            for pigs, names in layout.guests.items():
                if row.cell(names) and not is_absent(row.cell(names)):
                    guests[pigs] = row.cell(names)
            line.scores = [_score(row, guests.get(n, name), n, reading) for n, name in players.items()]
        for score in line.scores[:1]:
            _note_winners(score, layout.winners_in(row))
        above = line
        yield line


def _goes_on(above: Line | None, line: Line) -> bool:
    """Whether the line may be the next round after the one above, so that a guest need not be named again."""
    if above is None or above.is_total or (above.key, above.stretch) != (line.key, line.stretch):
        return False
    if line.round is not None and not line.counts_rounds:
        return line.round > 1
    return is_a_round([None if score.pigs == ABSENT else score.pigs for score in above.scores])


def _players_in_pairs(rows: Rows, layout: Layout, reading: Reading) -> Iterator[Line]:
    names = layout.having("name")
    pigs = layout.having("pigs")
    for row, line in rows:
        if line.is_total:
            continue
        for name_column, pigs_column in zip(names, pigs, strict=True):
            name = row.cell(name_column)
            seat_is_empty = is_absent(name) and not read_count(row.cell(pigs_column))
            if not seat_is_empty:
                score = _score(row, "" if is_absent(name) else name, pigs_column, reading, listed=True)
                line.scores += _with_names([score])
        for score in line.scores[:1]:
            _note_winners(score, layout.winners_in(row))
        yield line


def _players_as_rows(rows: Rows, layout: Layout, order: Order | None, reading: Reading) -> Iterator[Line]:
    (names,) = layout.having("name")
    totals = [n for n in layout.having("total") if is_total_of_pigs(layout.heads[n]) or layout.is_chosen(n)]
    runs = list(_runs(rows, names))
    for above, below in pairwise(runs):
        _settle_border(above, below, layout, reading)
    for stretch, run in enumerate(runs):
        first = replace(_first_line(run), stretch=stretch)
        for column in layout.having("pigs"):
            scores = [_score(row, row.cell(names), column, reading) for row, _ in run]
            line = replace(first, round=None, scores=_with_names(scores))
            with reading.blaming(layout.block.place):
                _read_head(line, layout.heads[column], order)
            if line.round is not None or len(layout.having("pigs")) == 1:
                for (row, _), score in zip(run, scores, strict=True):
                    _note_winners(score, layout.winners_in(row, score.name))
            yield line
        if totals:
            scores = [_total(row, row.cell(names), totals[0]) for row, _ in run]
            yield replace(first, is_total=True, scores=scores)


def _read_head(line: Line, head: str, order: Order | None) -> None:
    """Where the players are rows, each column is a day, a game or a round."""
    game = game_in(head)
    if is_date(head):
        line.day = read_date(head, order)
    elif game:
        line.game = game
    else:
        line.round = round_number(head)


def _first_line(run: Rows) -> Line:
    _, line = run[0]
    return line


def _settle_border(above: Rows, below: Rows, layout: Layout, reading: Reading) -> None:
    """Where only a repeated name shows that a game has begun, the scoring says whose the rows just before it are."""
    _, last = above[-1]
    first = _first_line(below)
    if (last.key, last.stretch) != (first.key, first.stretch):
        return
    (names,) = layout.having("name")

    def is_a_game(run: Rows) -> bool:
        columns = ([read_count(row.cell(n)) for row, _ in run] for n in layout.having("pigs"))
        return not misfits([column for column in columns if any(column)], range(len(run)))

    # Somebody who is in the game below already cannot be moved into it, and nor can the rows above theirs.
    playing_below = {plain(row.cell(names)) for row, _ in below[:FEWEST_PLAYERS]}
    staying = [n for n, (row, _) in enumerate(above, 1) if plain(row.cell(names)) in playing_below]
    smallest = max([FEWEST_PLAYERS, *staying])
    sizes = [size for size in range(smallest, len(above) + 1) if is_a_game(above[:size])]
    if len(sizes) > 1:
        sizes = [size for size in sizes if is_a_game(above[size:] + below)] or sizes
    if len(sizes) > 1:
        row, _ = above[sizes[0]]
        raise reading.error(row.place, Phrase("sheet.which_game", player=row.cell(names)))
    if sizes:
        below[:0] = above[sizes[0] :]
        del above[sizes[0] :]


def _runs(rows: Rows, names: int, timed: bool = False) -> Iterator[Rows]:
    """Rows of one game or round that follow each other, up to a name that has come before."""

    def margin(pair: tuple[Row, Line]) -> object:
        _, line = pair
        return line.key, line.stretch, line.round, line.time if timed else None

    scores = [(row, line) for row, line in rows if not line.is_total]
    for _, alike in groupby(scores, margin):
        run: dict[object, tuple[Row, Line]] = {}
        for row, line in alike:
            name = plain(row.cell(names)) or row.place
            if name in run:
                yield list(run.values())
                run = {}
            run[name] = (row, line)
        yield list(run.values())


def _one_score_a_row(rows: Rows, layout: Layout, reading: Reading) -> Iterator[Line]:
    """Where each round is there once, its rows may be in any order."""
    (names,) = layout.having("name")
    (pigs,) = layout.having("pigs")
    rows_at_each_time = Counter((line.day, line.time) for _, line in rows)
    timed = min(rows_at_each_time.values(), default=0) >= FEWEST_PLAYERS  # the times tell games apart, not rows
    lines = []
    for run in _runs(rows, names, timed):
        scores = [_score(row, row.cell(names), pigs, reading, listed=True) for row, _ in run]
        for (row, _), score in zip(run, scores, strict=True):
            _note_winners(score, layout.winners_in(row, score.name))
        lines.append(replace(_first_line(run), scores=_with_names(scores)))

    several_games = _keys_of_several_games(lines)
    merged: dict[object, Line] = {}
    for n, line in enumerate(lines):
        key = n if line.key in several_games else (line.key, line.round)
        if key in merged:
            merged[key].scores += line.scores
            continue
        merged[key] = line
        if n > 0:
            _check_border(lines[n - 1], line, reading, timed)
    yield from merged.values()


def _keys_of_several_games(lines: Sequence[Line]) -> set[object]:
    """Those under which a round has a player twice, or two who went out first."""
    repeated = set()
    seen: set[object] = set()
    for line in lines:
        marks: list[object] = [plain(score.name) for score in line.scores]
        marks += [score.pigs for score in line.scores if score.pigs == PRIZES[0]]
        for mark in marks:
            if (line.key, line.round, mark) in seen:
                repeated.add(line.key)
            seen.add((line.key, line.round, mark))
    return repeated


def _check_border(above: Line, below: Line, reading: Reading, timed: bool) -> None:
    """Where only a repeated name shows that a game has begun, the player just before may belong to either."""
    same_margin = below.round is None and (above.key, above.stretch) == (below.key, below.stretch)
    if not same_margin or not above.scores or (timed and above.time != below.time):
        return
    *rest, last = above.scores
    if plain(last.name) in {plain(score.name) for score in below.scores}:
        return
    if all(are_totals([score.pigs or 0 for score in scores]) for scores in (rest, [last, *below.scores])):
        raise reading.error(last.place, Phrase("sheet.which_game", player=last.name))
