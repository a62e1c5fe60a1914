"""A block as lines of scores, whether its players are columns, rows or pairs of name and score."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby, pairwise

from msgspec import Struct
from msgspec.structs import replace

from ...engine.notation import plain
from ...engine.players import TABLE_SIZES
from ...language import Phrase, PigPileError
from ..dates import Order, is_date, read_date, read_time
from ..questions import Place
from ..words import read_count
from .blocks import Row
from .labels import game_in, is_about_pigs, is_absent, is_pig_pile, meaning_of, round_number, without_pigs
from .legal import are_totals, misfits
from .reading import Headings, Reading
from .roles import DATES, Layout, is_a_result, is_summary

ABSENT = -1
MOST_LISTED = 10


class Score(Struct):
    name: str
    pigs: int | None  # None for a blank
    place: Place
    listed: bool = False  # the name was written for this line, so a blank is surely 0


class Line(Struct):
    """One round's pigs, or running or final totals."""

    place: Place
    page: int
    stretch: int
    headings: Headings
    day: date | None
    time: str
    game: str
    table: str
    round: int | None
    is_total: bool = False  # labelled as the sum of the lines above
    counts_rounds: bool = False  # `round` is from a column called Rounds
    scores: list[Score] = []

    @property
    def key(self) -> object:
        return self.page, self.day, self.game, self.table


Run = list[tuple[Row, Line]]


def lines_of(layout: Layout, order: Order | None, reading: Reading) -> list[Line]:
    names, pigs = layout.having("name"), layout.having("pigs")
    rows = list(_with_margins(layout, order, reading))
    if len(names) == 1 and len(pigs) == 1 and not is_a_result(layout.heads[pigs[0]]):
        lines = _one_score_a_row(rows, names[0], pigs[0], reading)
    elif len(names) == 1:
        lines = _players_as_rows(rows, layout, order, reading)
    elif names and len(names) != len(pigs):
        raise reading.error(layout.block.place, Phrase("sheet.unpaired", names=len(names), pigs=len(pigs)))
    else:
        lines = _players_across(rows, layout, reading)
    return [line for line in lines if any(score.pigs not in (None, ABSENT) for score in line.scores)]


def _score(row: Row, name: str, column: int, reading: Reading, listed: bool = False) -> Score:
    text = row.cell(column)
    pigs = None if not text else ABSENT if is_absent(text) else read_count(text)
    if text and pigs is None:
        raise reading.error(row.place, Phrase("sheet.not_a_score", player=name[:60], text=text[:40]))
    if not name and pigs not in (None, ABSENT):
        raise reading.error(row.place, Phrase("sheet.nobodys_score", text=text[:40]))
    return Score(name, pigs, row.place, listed)


def _with_margins(layout: Layout, order: Order | None, reading: Reading) -> Iterator[tuple[Row, Line]]:
    """Each row with its date, game, table and round. A blank one is the one above it."""
    dates, times, tables, rounds = (layout.first(*roles) for roles in (DATES, ["time"], ["table"], ["round"]))
    rows, games, pigs = layout.block.rows, layout.having("game"), layout.having("pigs")
    titles = [n for n in games if any(is_pig_pile(text, exactly=True) for text in {row.cell(n) for row in rows})]
    labels = next((n for n in games if n not in titles), None)
    counts_rounds = rounds is not None and meaning_of(layout.heads[rounds]) == "rounds"
    line, above, title, passed, others = None, None, "", [], 0
    for row in rows:
        kind = "total" if meaning_of(row.cell(rounds)) == "total" else is_summary(row)
        has_scores = any(read_count(row.cell(n)) is not None for n in pigs)
        title = next((row.cell(n) for n in titles), "") or title
        if titles and not is_pig_pile(title):
            others += 1
            continue
        if kind == "other" or (kind and line is None):
            passed += [row.place.line] * has_scores
            continue
        if line is None or above is None or (row.page, row.headings) != (above.page, above.headings):
            line = _under_captions(row, order, reading)
        above, line = row, replace(line, place=row.place, stretch=row.stretch, is_total=bool(kind), scores=[])
        if not has_scores and not layout.having("name") and not (row.cell(dates) and is_date(row.cell(dates))):
            passed += [row.place.line] * any(row.cell(n) and not is_absent(row.cell(n)) for n in pigs)
            if round_number(row.cell(rounds)) is None:
                continue
        if not kind:
            with reading.blaming(row.place):
                if (text := row.cell(dates)) and (day := read_date(text, order)) != line.day:
                    line.day, line.time, line.round = day, "", None
                line.time = read_time(row.cell(times) or row.cell(dates)) or line.time
                if (text := row.cell(labels)) and (label := _label(text)) != line.game:
                    line.game, line.round = label, None
                if (text := row.cell(tables)) and tables is not None:
                    line.table = f"{layout.heads[tables]} {_label(text)}".strip()
                if row.cell(rounds) or (rounds is not None and len(layout.having("name")) != 1):
                    line.round, line.counts_rounds = _round(row.cell(rounds)), counts_rounds
        yield row, line
    if others:
        reading.notes.append(Phrase("sheet.other_games", n=others))
    if passed:
        listed = ", ".join(map(str, passed[:MOST_LISTED])) + "…" * (len(passed) > MOST_LISTED)
        reading.notes.append(Phrase("sheet.rows_passed", lines=listed))


def _under_captions(row: Row, order: Order | None, reading: Reading) -> Line:
    number, text = row.headings.get("date", (0, ""))
    with reading.blaming(Place(row.place.sheet, number)):
        day = read_date(text, order) if text else None
    game = row.headings.get("game", (0, ""))[1]
    return Line(row.place, row.page, row.stretch, row.headings, day, read_time(text), game, "", None)


def _label(text: str) -> str:
    number = read_count(text)
    return text[:100] if number is None else str(number)


def _round(text: str) -> int | None:
    if text and round_number(text) is None:
        raise PigPileError(Phrase("sheet.not_a_round", text=text[:40]))
    return round_number(text)


def _players_across(rows: Iterable[tuple[Row, Line]], layout: Layout, reading: Reading) -> Iterator[Line]:
    names, pigs = layout.having("name"), layout.having("pigs")
    heads = [layout.heads[n] or layout.labels[n] for n in pigs]
    heads = list(map(without_pigs, heads)) if all(map(is_about_pigs, heads)) else heads
    for row, line in rows:
        if line.is_total:
            said = [(head, read_count(row.cell(n))) for head, n in zip(heads, pigs, strict=True)]
            line.scores = [Score(head, total, row.place) for head, total in said if not names]
        elif names:
            pairs = (_score(row, row.cell(name), n, reading, listed=True) for name, n in zip(names, pigs, strict=True))
            line.scores = [score for score in pairs if score.name and not is_absent(score.name)]
        elif any(read_count(row.cell(n)) is not None for n in pigs):
            line.scores = [_score(row, head, n, reading) for head, n in zip(heads, pigs, strict=True)]
        yield line


def _players_as_rows(
    rows: Iterable[tuple[Row, Line]], layout: Layout, order: Order | None, reading: Reading
) -> Iterator[Line]:
    (names,), total = layout.having("name"), layout.first("total")
    runs = list(_runs(rows, names))
    for above, below in pairwise(runs):
        _settle_border(above, below, layout, reading)
    for stretch, run in enumerate(runs):
        first = replace(run[0][1], stretch=stretch)
        for n in layout.having("pigs"):
            head, scores = layout.heads[n], [_score(row, row.cell(names), n, reading) for row, _ in run]
            line = replace(first, round=None, scores=[score for score in scores if score.name])
            with reading.blaming(layout.block.place):
                if is_date(head):
                    line.day = read_date(head, order)
                elif label := game_in(head):
                    line.game = label
                else:
                    line.round = round_number(head)
            yield line
        if total is not None:
            totals = [Score(row.cell(names), read_count(row.cell(total)), row.place) for row, _ in run]
            yield replace(first, is_total=True, scores=totals)


def _settle_border(above: Run, below: Run, layout: Layout, reading: Reading) -> None:
    """Where only a repeated name shows that a game has begun, the scoring says whose the rows just before it are."""
    (names,), pigs, (_, last), (_, first) = layout.having("name"), layout.having("pigs"), above[-1], below[0]
    if (last.key, last.stretch) != (first.key, first.stretch):
        return

    def is_a_game(run: Run) -> bool:
        lines = [line for n in pigs if any(line := [read_count(row.cell(n)) for row, _ in run])]
        return not misfits(lines, range(len(run)))

    again = {plain(row.cell(names)) for row, _ in below[: TABLE_SIZES[0]]}
    stays = max((n for n, (row, _) in enumerate(above, 1) if plain(row.cell(names)) in again), default=0)
    sizes = [size for size in range(max(stays, TABLE_SIZES[0]), len(above) + 1) if is_a_game(above[:size])]
    if len(sizes) > 1:
        sizes = [size for size in sizes if is_a_game(above[size:] + below)] or sizes
    if len(sizes) > 1:
        row = above[sizes[0]][0]
        raise reading.error(row.place, Phrase("sheet.which_game", player=row.cell(names)))
    if sizes:
        above[:], below[:] = above[: sizes[0]], above[sizes[0] :] + below


def _runs(rows: Iterable[tuple[Row, Line]], names: int, timed: bool = False) -> Iterator[Run]:
    """Rows of one game or round that follow each other, up to a name that has come before."""
    own = (pair for pair in rows if not pair[1].is_total)
    for _, alike in groupby(own, lambda pair: (pair[1].key, pair[1].stretch, pair[1].round, timed and pair[1].time)):
        run: dict[object, tuple[Row, Line]] = {}
        for row, line in alike:
            if (name := plain(row.cell(names)) or row.place) in run:
                yield list(run.values())
                run = {}
            run[name] = (row, line)
        yield list(run.values())


def _one_score_a_row(rows: list[tuple[Row, Line]], names: int, pigs: int, reading: Reading) -> Iterator[Line]:
    """Where each round is there once, its rows may be in any order."""
    timed = min(Counter((line.day, line.time) for _, line in rows).values(), default=0) >= 3
    lines = []
    for run in _runs(rows, names, timed):
        scores = [_score(row, row.cell(names), pigs, reading, listed=True) for row, _ in run]
        lines.append(replace(run[0][1], scores=[score for score in scores if score.name]))
    said = Counter((line.key, line.round, plain(score.name)) for line in lines for score in line.scores)
    firsts = Counter((line.key, line.round) for line in lines for score in line.scores if score.pigs == 3)
    repeated = {key for (key, *_), count in (said | firsts).items() if count > 1}
    merged: dict[object, Line] = {}
    for n, line in enumerate(lines):
        if (whole := merged.setdefault(n if line.key in repeated else (line.key, line.round), line)) is not line:
            whole.scores += line.scores
        elif n and line.round is None and (line.key, line.stretch) == (lines[n - 1].key, lines[n - 1].stretch):
            _check_border(lines[n - 1], line, reading, timed)
    yield from merged.values()


def _check_border(above: Line, below: Line, reading: Reading, timed: bool) -> None:
    """Where only a repeated name shows that a game has begun, the player just before may belong to either."""
    if (timed and above.time != below.time) or not above.scores:
        return
    *rest, last = above.scores
    if plain(last.name) not in {plain(score.name) for score in below.scores} and all(
        are_totals([score.pigs or 0 for score in scores]) for scores in (rest, [last, *below.scores])
    ):
        raise reading.error(last.place, Phrase("sheet.which_game", player=last.name))
