"""A block with what came of reading it, and passing over those that hold no games, such as standings or attendance."""

from msgspec import Struct

from ...engine.positions.notation import plain
from ...files import LogError
from ...language import Phrase
from ..questions import place_and_cause
from ..words import read_count
from .labels import is_a_result, is_about_pigs, meaning_of
from .layout import DATES, Layout
from .line import Line, ScoredGame
from .reading import Reading
from .scoring import FEWEST_PLAYERS, MOST_IN_A_GAME, could_be_mistyped
from .totals import StatedTotal, Sums


class Part(Struct):
    layout: Layout
    reading: Reading  # its own, which is adopted only if the block holds scores
    lines: list[Line] = []
    games: list[ScoredGame] = []
    totals: list[StatedTotal] = []
    error: LogError | None = None

    def identity(self) -> object:
        """What a question about the whole part rests on. It stays while the numbers change from week to week."""
        block = self.layout.block
        return block.place.sheet, [plain(head) for head in block.header if head]


def pass_over(part: Part, note: str, reading: Reading) -> None:
    """`note` is the key of the text that says why."""
    part.games = []
    part.totals = []
    block = part.layout.block
    header = ", ".join(filter(None, block.header))
    reading.notes.append(block.place.about(Phrase(note, line=block.place.line, header=header[:60])))


def pass_over_or_ask(part: Part, sums: Sums, reading: Reading) -> None:
    """For a block in which nothing obeys the scoring, in a file whose other blocks add up to `sums`."""
    if not _is_surely_no_score(part.layout, sums):
        place, why = (
            place_and_cause(part.error) if part.error else (part.layout.block.place, Phrase("sheet.columns_missing"))
        )
        if reading.ask("part", part.identity(), place, Phrase("sheet.part_or_not", why=why)) is None:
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
    if _has_a_row_of(sums, layout) or _has_a_column_of(sums, layout):
        return True

    heads = [layout.heads[column] for column in pigs]
    names = [name for column in layout.having("name") for name in layout.values[column]]
    results = list(layout.results(pigs))
    numbers = [number for result in results for number in result if number]
    is_too_large = 2 * sum(number > MOST_IN_A_GAME for number in numbers) > len(numbers)
    heads_suit_scores = not names or any(map(_suits_scores, heads))
    if is_too_large and not heads_suit_scores:
        return True
    if rows_could_be_scores or any(map(could_be_mistyped, results)):
        return False
    # No one slip explains these numbers, but the rows of several games may have run together.
    has_our_players = any(plain(name) in sums for name in names or heads)
    return is_too_large or not has_our_players or not heads_suit_scores


def _suits_scores(head: str) -> bool:
    return is_about_pigs(head) or is_a_result(head) or meaning_of(head) == "total"


def _has_a_row_of(sums: Sums, layout: Layout) -> bool:
    """Whether a row has each player's sum under their name."""
    expected = {column: sums[plain(head)] for column, head in enumerate(layout.heads) if plain(head) in sums}
    if len(expected) < FEWEST_PLAYERS:
        return False
    return any(row.counts(list(expected)) == list(expected.values()) for row in layout.block.rows)


def _has_a_column_of(sums: Sums, layout: Layout) -> bool:
    """Whether each row that names a player has their sum in it."""
    players = 0
    for row in layout.block.rows:
        name = next((plain(cell) for cell in row.cells if plain(cell) in sums), None)
        if name is None:
            continue
        if sums[name] not in map(read_count, row.cells):
            return False
        players += 1
    return players >= FEWEST_PLAYERS
