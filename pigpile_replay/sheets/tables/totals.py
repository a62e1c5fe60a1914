"""Holding the totals that a table states against its games."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from ...engine.positions.notation import plain
from ...language import Phrase
from ..questions import Place
from .grouping import MOST_TABLES
from .labels import is_a_statistic, is_total_of_pigs
from .layout import Layout
from .line import Line, ScoredGame
from .reading import Reading
from .rows import Row
from .scoring import are_totals

Sums = Counter[str]  # by a player's plain name


class StatedTotal(Struct):
    place: Place
    pigs: dict[str, int]  # by name
    cells: list[str] = []


class _RowOfScores(NamedTuple):
    place: Place
    game: ScoredGame
    pigs: Sequence[int]


class _Candidate(NamedTuple):
    """Something that a stated total may be meant as."""

    sums: Sums
    game: ScoredGame | None = None  # if they are the sums of one


def stated_totals(layout: Layout, lines: Sequence[Line]) -> Iterator[StatedTotal]:
    """From rows labelled Total, and from the Total column of a table whose players are rows."""
    for row in layout.block.rows:
        if row.kind == "total":
            yield StatedTotal(row.place, _pigs_in(row, layout), row.cells)
    if layout.having("name"):
        for line in lines:
            if line.is_total:
                yield StatedTotal(line.place, line.pigs_by_name())


def _pigs_in(row: Row, layout: Layout) -> dict[str, int]:
    if any(is_a_statistic(cell) and not is_total_of_pigs(cell) for cell in row.cells):  # such as "Total wins"
        return {}
    names = layout.having("name")
    pigs = layout.having("pigs")
    if not names:
        counts = {name: row.count(column) for column, name in layout.players().items() if column not in layout.guests}
    elif len(names) == len(pigs):
        counts = {row.cell(name): row.count(column) for name, column in zip(names, pigs, strict=True)}
    else:
        counts = {}
    return {name: count for name, count in counts.items() if count is not None}


def sums_of(games: Sequence[ScoredGame]) -> Sums:
    sums = Sums()
    for game in games:
        for pigs in game.scores:
            sums.update(_by_player(game, pigs))
    return sums


def _by_player(game: ScoredGame, pigs: Sequence[int]) -> dict[str, int]:
    return dict(zip(map(plain, game.players), pigs, strict=True))


class _RunningSums:
    """What a total may be the sum of, at some point on the way down the table."""

    def __init__(self, games: Sequence[ScoredGame]) -> None:
        self.whole_table = sums_of(games)
        self._whole_sheets: defaultdict[str, Sums] = defaultdict(Sums)
        for game in games:
            self._whole_sheets[game.place.sheet].update(sums_of([game]))
        self._so_far = Sums()
        self._since_total = Sums()
        self._after_total = False
        self._by_game: defaultdict[int, Sums] = defaultdict(Sums)  # by its id()
        self._by_span: defaultdict[object, Sums] = defaultdict(Sums)
        self._recent: deque[ScoredGame] = deque(maxlen=MOST_TABLES)

    def add(self, row: _RowOfScores) -> None:
        game = row.game
        if self._after_total:
            self._since_total = Sums()
            self._after_total = False
        if not self._recent or self._recent[-1] is not game:
            self._recent.append(game)
        won = _by_player(game, row.pigs)
        for sums in (self._so_far, self._since_total, self._by_game[id(game)], *self._day_month_and_sheet(game)):
            sums.update(won)

    def reach_total(self, place: Place) -> Iterator[_Candidate]:
        """What the total at this place may be. The likeliest come first."""
        self._after_total = True
        if self._recent:
            last = self._recent[-1]
            yield _Candidate(self._by_game[id(last)], last)
            yield from map(_Candidate, [self._since_total, *self._day_month_and_sheet(last), self._so_far])
            for game in self._recent:
                if game.table != last.table and game.day == last.day:  # the tables' rounds take turns
                    yield _Candidate(self._by_game[id(game)], game)
        if place.sheet in self._whole_sheets:
            yield _Candidate(self._whole_sheets[place.sheet])
        yield _Candidate(self.whole_table)

    def _day_month_and_sheet(self, game: ScoredGame) -> list[Sums]:
        month = game.day.replace(day=1) if game.day else None
        spans = [("day", game.day), ("month", month), ("sheet", game.place.sheet)]
        return [self._by_span[span] for span in spans]


def check_totals(
    games: Sequence[ScoredGame],
    totals: Sequence[StatedTotal],
    position: Callable[[Place], tuple[int, int]],
    reading: Reading,
) -> bool:
    """Ask about each total that is not the sum of a game, a day, a month, a sheet or the table.

    `position` puts places in the order of the file. True if an answer has put totals in the place of a game's rounds.
    """
    if not totals:
        return False
    rows = []
    for game in games:
        rows += [_RowOfScores(place, game, pigs) for place, pigs in zip(game.places, game.scores, strict=True)]
    waiting = deque(sorted(rows, key=lambda row: position(row.place)))
    running = _RunningSums(games)
    changed = False
    for total in sorted(totals, key=lambda total: position(total.place)):
        while waiting and position(waiting[0].place) <= position(total.place):
            running.add(waiting.popleft())
        said = {name: pigs for name, pigs in total.pigs.items() if plain(name) in running.whole_table}
        if said:
            changed |= _check(total.place, said, running, reading)
        elif total.cells:
            reading.pass_over(total.place, total.cells)
    return changed


def _check(place: Place, said: dict[str, int], running: _RunningSums, reading: Reading) -> bool:
    def distance(candidate: _Candidate) -> int:
        return sum(abs(pigs - candidate.sums[plain(name)]) for name, pigs in said.items())

    sums, game = min(running.reach_total(place), key=distance)
    wrong = [name for name, pigs in said.items() if pigs != sums[plain(name)]]
    if not wrong:
        return False

    question = Phrase(
        "sheet.other_total",
        said=", ".join(f"{name} {said[name]}" for name in wrong),
        n=", ".join(f"{name} {sums[plain(name)]}" for name in wrong),
    )
    day = str(game.day) if game else None
    about = (day, sorted((plain(name), said[name], sums[plain(name)]) for name in wrong))
    if game is None or not _could_replace_rounds(said, game):
        reading.ask("total", about, place, question, ["scores"])
        return False
    if reading.ask("total", about, place, question, ["scores", "totals"]) != "totals":
        return False
    game.scores = [tuple(said[name] for name in game.players)]
    game.places = [place]
    game.winner_marks = []
    game.totals_only = True
    return True


def _could_replace_rounds(said: dict[str, int], game: ScoredGame) -> bool:
    finals = [said.get(name) for name in game.players]
    return not game.totals_only and None not in finals and are_totals(finals)
