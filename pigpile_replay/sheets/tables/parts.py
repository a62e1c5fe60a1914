"""The blocks of a file that are not its scores: standings, attendance, or the same games over again."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from ...engine.players import TABLE_SIZES
from ...engine.positions.notation import plain
from ...files import LogError
from ...language import Phrase
from ..words import read_count
from .labels import is_a_result, is_about_pigs, meaning_of
from .legal import MOST_IN_A_GAME, could_be_mistyped
from .margins import Line
from .reading import Reading, ScoredGame
from .roles import DATES, Layout
from .totals import StatedTotal, Sums, sums_of


class Part(Struct):
    """A block, and what came of reading it."""

    layout: Layout
    reading: Reading  # its own, which is adopted only if the block holds scores
    lines: list[Line] = []
    games: list[ScoredGame] = []
    totals: list[StatedTotal] = []
    error: LogError | None = None

    def identity(self) -> object:
        """Stays while the block's numbers change from week to week."""
        block = self.layout.block
        return block.place.sheet, [plain(head) for head in block.header if head]


def pass_over_or_ask(part: Part, sums: Sums, reading: Reading) -> None:
    """For a block in which nothing obeys the scoring, in a file whose other blocks add up to `sums`."""
    layout = part.layout
    if not _is_surely_no_score(layout, sums):
        question = Phrase("sheet.part_or_not", why=part.error or Phrase("sheet.columns_missing"))
        if reading.ask("part", part.identity(), layout.block.place, question) is None:
            return
    pass_over(part, "sheet.block_passed", reading)


def _is_surely_no_score(layout: Layout, sums: Sums) -> bool:
    pigs = layout.having("pigs")
    has_only_ticks = {count for row in layout.rows for count in row.counts(pigs) if count} == {1}
    if has_only_ticks:
        return True
    rows_could_be_scores = any(map(could_be_mistyped, layout.numbers))
    if rows_could_be_scores and layout.having(*DATES, "round"):
        return False
    if _repeats_totals(layout, sums):
        return True
    heads = [layout.heads[n] for n in pigs]
    names = [value for n in layout.having("name") for value in layout.values[n]]
    results = list(layout.results(pigs))
    numbers = [number for result in results for number in result if number]
    is_too_large = 2 * sum(number > MOST_IN_A_GAME for number in numbers) > len(numbers)
    says_pigs = not names or any(is_about_pigs(one) or is_a_result(one) or meaning_of(one) == "total" for one in heads)
    if is_too_large and not says_pigs:
        return True
    if rows_could_be_scores or any(map(could_be_mistyped, results)):
        return False
    # No one slip explains these numbers, but the rows of several games may have run together.
    has_our_players = any(plain(name) in sums for name in names or heads)
    return is_too_large or not has_our_players or not says_pigs


def _repeats_totals(layout: Layout, sums: Sums) -> bool:
    """Whether the block gives each player the pigs that the games add up to, in their row or in their column."""
    columns = {n: plain(head) for n, head in enumerate(layout.heads) if plain(head) in sums}
    in_rows = []
    for row in layout.block.rows:
        counts = [read_count(cell) for cell in row.cells]
        in_columns = [read_count(row.cell(n)) == sums[name] for n, name in columns.items()]
        if len(in_columns) >= TABLE_SIZES[0] and all(in_columns):
            return True
        names = [plain(cell) for cell in row.cells if plain(cell) in sums]
        if names:
            in_rows.append(sums[names[0]] in counts)
    return len(in_rows) >= TABLE_SIZES[0] and all(in_rows)


def drop_repeats(parts: Sequence[Part], reading: Reading) -> None:
    """Final totals that another block holds too, such as on a sheet of results, would count those games twice."""
    earlier: defaultdict[object, list[ScoredGame]] = defaultdict(list)  # by each player's total
    sums = Sums()
    any_dated = False
    for part in sorted(parts, key=lambda part: (_has_only_totals(part), not _is_dated(part))):
        if _has_only_totals(part) and earlier:
            _drop_repeats_in(part, earlier, sums, any_dated, reading)
        for game in part.games:
            earlier[_result(game)].append(game)
        sums.update(sums_of(part.games))
        any_dated = any_dated or _is_dated(part)


def _drop_repeats_in(
    part: Part, earlier: dict[object, list[ScoredGame]], sums: Sums, any_dated: bool, reading: Reading
) -> None:
    layout = part.layout
    twins = [_twin(game, earlier) for game in part.games]
    is_undated_among_dated = any_dated and not _is_dated(part)
    has_all_as_rounds = all(twin and not twin.totals_only for twin in twins)
    is_standings = len(part.games) == 1 and not _is_dated(part) and sums_of(part.games) == sums
    is_a_copy = len(twins) > 1 and all(twins)
    if has_all_as_rounds or is_a_copy or (is_standings and is_undated_among_dated):
        pass_over(part, "sheet.block_repeats", reading)
    elif any(twins):
        question = Phrase("sheet.repeats_or_not", n=sum(twin is not None for twin in twins))
        answers = ["skip", "read"] if all(twins) else ["skip", "others", "read"]
        answer = reading.ask("repeat", part.identity(), layout.block.place, question, answers)
        if answer == "skip":
            pass_over(part, "sheet.block_repeats", reading)
        elif answer == "others":
            part.games = [game for game, twin in zip(part.games, twins, strict=True) if twin is None]
            part.totals = []
    elif is_undated_among_dated:
        question = Phrase("sheet.undated_or_not")
        if reading.ask("part", part.identity(), layout.block.place, question, ["read", "skip"]) == "skip":
            pass_over(part, "sheet.block_passed", reading)


def _twin(game: ScoredGame, earlier: dict[object, list[ScoredGame]]) -> ScoredGame | None:
    for other in earlier.get(_result(game), []):
        is_same_day = game.day is not None and game.day == other.day
        # With no dates at all, two like rows of totals are two games.
        says_less = game.day is None and (other.day is not None or not other.totals_only)
        if is_same_day or says_less:
            return other
    return None


def _result(game: ScoredGame) -> object:
    return frozenset(sums_of([game]).items())


def _has_only_totals(part: Part) -> bool:
    return all(game.totals_only for game in part.games)


def _is_dated(part: Part) -> bool:
    return any(game.day for game in part.games)


def pass_over(part: Part, note: str, reading: Reading) -> None:
    part.games = []
    part.totals = []
    block = part.layout.block
    header = ", ".join(filter(None, block.header))
    reading.notes.append(block.place.about(Phrase(note, line=block.place.line, header=header[:60])))
