"""Holding the totals that a table states against its games."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from ...engine.positions.notation import plain
from ...language import Phrase
from ..questions import Place
from ..words import read_count
from .blocks import Row
from .games import MOST_TABLES
from .labels import is_a_statistic, is_total_of_pigs
from .legal import are_totals
from .margins import Line
from .reading import Reading, ScoredGame
from .roles import Layout

Sums = Counter[str]  # by a player's key


class StatedTotal(Struct):
    place: Place
    pigs: dict[str, int]  # by name
    cells: list[str] = []


def stated_totals(layout: Layout, lines: Sequence[Line]) -> Iterator[StatedTotal]:
    """From rows labelled Total, and from the Total column of a table whose players are rows."""
    for row in layout.block.rows:
        if row.kind == "total":
            yield StatedTotal(row.place, _pigs_in(row, layout), row.cells)
    if layout.having("name"):
        for line in lines:
            if line.is_total:
                yield StatedTotal(line.place, {one.name: one.pigs for one in line.scores if one.pigs is not None})


def _pigs_in(row: Row, layout: Layout) -> dict[str, int]:
    if any(is_a_statistic(cell) and not is_total_of_pigs(cell) for cell in row.cells):  # such as "Total wins"
        return {}
    names = layout.having("name")
    pigs = layout.having("pigs")
    if not names:
        columns = {name: n for n, name in layout.players().items() if n not in layout.guests}
    elif len(names) == len(pigs):
        columns = {row.cell(name): n for name, n in zip(names, pigs, strict=True)}
    else:
        columns = {}
    return {name: count for name, n in columns.items() if (count := read_count(row.cell(n))) is not None}


def sums_of(games: Sequence[ScoredGame]) -> Sums:
    sums = Sums()
    for game in games:
        for pigs in game.scores:
            sums.update(dict(zip(map(plain, game.players), pigs, strict=True)))
    return sums


class _Running:
    """What a total may be the sum of, at some point on the way down the table."""

    def __init__(self, games: Sequence[ScoredGame]) -> None:
        self.whole_table = sums_of(games)
        self._so_far = Sums()
        self._since_total = Sums()
        self._spans: defaultdict[object, Sums] = defaultdict(Sums)
        self._recent: deque[ScoredGame] = deque(maxlen=MOST_TABLES)
        self._after_total = False
        self._sheets: defaultdict[str, list[ScoredGame]] = defaultdict(list)
        for game in games:
            self._sheets[game.place.sheet].append(game)
        self._whole_sheets = {sheet: sums_of(own) for sheet, own in self._sheets.items()}

    def add(self, game: ScoredGame, pigs: Sequence[int]) -> None:
        if self._after_total:
            self._since_total = Sums()
            self._after_total = False
        if not self._recent or self._recent[-1] is not game:
            self._recent.append(game)
        won = dict(zip(map(plain, game.players), pigs, strict=True))
        for sums in (self._so_far, self._since_total, self._spans[id(game)], *self._wider_spans(game)):
            sums.update(won)

    def candidates(self, place: Place) -> Iterator[tuple[Sums, ScoredGame | None]]:
        """Each with its game, if it is the sum of one. The likeliest come first."""
        self._after_total = True
        if self._recent:
            last = self._recent[-1]
            yield self._spans[id(last)], last
            for sums in (self._since_total, *self._wider_spans(last), self._so_far):
                yield sums, None
            for game in self._recent:
                if game.table != last.table and game.day == last.day:  # the tables' rounds take turns
                    yield self._spans[id(game)], game
        yield self._whole_sheets.get(place.sheet, self.whole_table), None
        yield self.whole_table, None

    def _wider_spans(self, game: ScoredGame) -> list[Sums]:
        month = game.day and game.day.replace(day=1)
        return [self._spans["day", game.day], self._spans["month", month], self._spans["sheet", game.place.sheet]]


def check_totals(
    games: Sequence[ScoredGame],
    totals: Sequence[StatedTotal],
    position: Callable[[Place], tuple[int, int]],
    reading: Reading,
) -> bool:
    """Ask about each total that is not the sum of a game, a day, a month, a sheet or the table.

    True if an answer has put the totals in the place of a game's rounds.
    """
    if not totals:
        return False
    running = _Running(games)
    rounds = [(place, game, pigs) for game in games for place, pigs in zip(game.places, game.scores, strict=True)]
    waiting = deque(sorted(rounds, key=lambda one: position(one[0])))
    changed = False
    for total in sorted(totals, key=lambda total: position(total.place)):
        while waiting and position(waiting[0][0]) <= position(total.place):
            _, game, pigs = waiting.popleft()
            running.add(game, pigs)
        said = {name: pigs for name, pigs in total.pigs.items() if plain(name) in running.whole_table}
        if said:
            changed |= _check(total.place, said, running, reading)
        elif total.cells:
            reading.pass_over(total.place, total.cells)
    return changed


def _check(place: Place, said: dict[str, int], running: _Running, reading: Reading) -> bool:
    def distance(candidate: tuple[Sums, ScoredGame | None]) -> int:
        sums, _ = candidate
        return sum(abs(pigs - sums[plain(name)]) for name, pigs in said.items())

    sums, game = min(running.candidates(place), key=distance)
    wrong = [name for name, pigs in said.items() if pigs != sums[plain(name)]]
    if not wrong:
        return False
    stated = ", ".join(f"{name} {said[name]}" for name in wrong)
    added_up = ", ".join(f"{name} {sums[plain(name)]}" for name in wrong)
    finals = [said.get(name) for name in game.players] if game else []
    could_count = game is not None and not game.totals_only and None not in finals and are_totals(finals)
    about = (game and str(game.day), sorted((plain(name), said[name], sums[plain(name)]) for name in wrong))
    question = Phrase("sheet.other_total", said=stated, n=added_up)
    answer = reading.ask("total", about, place, question, ["scores", "totals"] if could_count else ["scores"])
    if game is None or answer != "totals":
        return False
    game.scores = [tuple(pigs or 0 for pigs in finals)]
    game.places = [place]
    game.winner_marks = []
    game.totals_only = True
    return True
