"""Questions about columns, where the scoring cannot tell what one holds."""

from collections.abc import Sequence
from itertools import pairwise

from ...language import Phrase
from ..dates import could_be_either, is_against
from ..words import read_count
from .labels import is_also_a_name, looks_like_a_number, meaning_of
from .layout import DATES, ORDERS, Layout
from .reading import Reading
from .rows import Row
from .scoring import SAMPLE, USUAL_ROUNDS, are_few, is_a_round, misfits, obeys

NEVER_OUT = 10  # rounds in which a real player would very likely have gone out once


def sure_players(layout: Layout) -> set[str]:
    """Those who have won more than a single pig at once."""
    return {layout.heads[column] for column in layout.having("pigs") if set(layout.values[column]) - {"0", "1"}}


def ask_about_columns(layout: Layout, sure: set[str], reading: Reading) -> None:
    """`sure` has the sure players of the whole file."""
    _ask_about_remembered_order(layout, reading)
    players_are_columns = not layout.having("name")
    if players_are_columns:
        _ask_about_players(layout, sure, reading)
        _ask_about_neighbours(layout, reading)
        _ask_about_counters(layout, reading)
        _ask_about_row_sums(layout, reading)


def ask_which_is_the_month(layouts: Sequence[Layout], reading: Reading) -> bool:
    """For a table whose dates show no order. False if none of them needs one."""
    for layout in layouts:
        column = layout.first(*DATES)
        if column is None:
            continue
        for row in layout.rows:
            if could_be_either(row.cell(column)):
                _ask_for_order(layout, row, column, "sheet.day_or_month", reading)
                return True
    return False


def _ask_about_remembered_order(layout: Layout, reading: Reading) -> None:
    """An order that was chosen for last month's dates must not hide that the table now has the other."""
    column = layout.first(*ORDERS)
    if column is None or layout.labels[column] not in reading.remembered.roles:
        return
    for row in layout.rows:
        if is_against(row.cell(column), ORDERS[layout.roles[column]]):
            _ask_for_order(layout, row, column, "sheet.other_order", reading)
            return


def _ask_for_order(layout: Layout, row: Row, column: int, key: str, reading: Reading) -> None:
    question = Phrase(key, text=row.cell(column)[:40])
    reading.ask_role(layout.labels[column], row.place, question, ["day_first", "month_first"])


def _ask_about_players(layout: Layout, sure: set[str], reading: Reading) -> None:
    """A column of 1s can pass for a player, since a round has room for one more who wins a single pig."""
    players = layout.having("pigs")
    sample = layout.numbers[:SAMPLE]
    has_only_totals = not any(is_a_round([row[column] for column in players]) for row in sample)
    outermost = sorted({players[0], players[-1]})
    for column in outermost:
        if layout.is_chosen(column) or layout.heads[column] in sure:
            continue
        others = [one for one in players if one != column]
        if not are_few(misfits(sample, others), of=len(sample)):
            continue
        counts = [read_count(value) for value in layout.values[column]]
        is_always_one = counts.count(1) == len(layout.rows)
        if is_always_one and (has_only_totals or len(counts) > 1):
            _ask_player_or_not(layout, column, "sheet.player_or_not", reading)
        elif len(counts) >= NEVER_OUT:
            _ask_player_or_not(layout, column, "sheet.never_out", reading)


def _ask_about_neighbours(layout: Layout, reading: Reading) -> None:
    """A column among or beside the players may be one of them, though it was taken for something else."""
    players = layout.having("pigs")
    first = min(players)
    last = max(players)
    # Members who never came do not count as neighbours.
    used = [column for column, head in enumerate(layout.heads) if layout.values[column] or not head]
    left = max((column for column in used if column < first), default=None)
    right = min((column for column in used if column > last), default=None)
    for column in layout.having("skip", "table", "total"):
        values = layout.values[column]
        if layout.is_chosen(column) or not values:
            continue
        is_among = first < column < last
        is_beside = column in (left, right)
        if any(read_count(value) is not None for value in values):
            if _fits_as_player(layout, column, is_among=is_among, is_beside=is_beside):
                _ask_player_or_not(layout, column, "sheet.fits_as_player", reading)
        elif (is_among or is_beside) and _is_mistyped_player(layout, column, is_among=is_among):
            _ask_player_or_not(layout, column, "sheet.nearly_numbers", reading)


def _fits_as_player(layout: Layout, column: int, is_among: bool, is_beside: bool) -> bool:
    players = layout.having("pigs")
    filled = [row for row in layout.rows if row.count(column) is not None]
    sample = [row.counts([*players, column]) for row in filled[:SAMPLE]]
    misfits_without = misfits(sample, range(len(players)))
    misfits_with = misfits(sample, range(len(players) + 1))
    if not are_few(misfits_with, of=len(sample)) or misfits_with > misfits_without:
        return False
    is_unnamed_guest = is_beside and not layout.heads[column] and len(filled) < len(layout.rows)
    return misfits_with < misfits_without or is_among or is_unnamed_guest


def _is_mistyped_player(layout: Layout, column: int, is_among: bool) -> bool:
    """Such as a guest whose only score is "1O" or "eihgt"."""
    head = layout.heads[column]
    values = layout.values[column]
    if meaning_of(head) is not None and not is_also_a_name(head):
        return False
    if all(map(looks_like_a_number, values)):
        return True
    if not is_among or not head:
        return False
    players = set(layout.players().values())
    is_about_a_player = any(name in head for name in players) or set(values) <= players
    is_seldom_filled = len(values) == 1 or (len(values) == 2 and len(layout.rows) > 2)
    return is_seldom_filled and not is_about_a_player


def _ask_player_or_not(layout: Layout, column: int, key: str, reading: Reading) -> None:
    label = layout.labels[column]
    reading.ask_role(label, layout.block.place, Phrase(key, name=label), ["pigs", "skip"])


def _ask_about_counters(layout: Layout, reading: Reading) -> None:
    """Unnumbered rounds go five to a game, unless a column that was passed over counts the games otherwise."""
    players = layout.having("pigs")
    has_rounds = all(is_a_round(row.counts(players)) for row in layout.rows[:2])
    if layout.having("round", "game") or not has_rounds:
        return
    for column in layout.having("skip"):
        if layout.is_chosen(column):
            continue
        if _counts_slowly(layout.values[column]) and _changes_in_mid_game(layout, column):
            label = layout.labels[column]
            reading.ask_role(label, layout.block.place, Phrase("sheet.numbers_games", name=label), ["game", "skip"])
            return


def _counts_slowly(values: Sequence[str]) -> bool:
    """As 1, 1, 2, 2, 2, 3 does."""
    numbers = [number for number in map(read_count, values) if number is not None]
    steps = {after - before for before, after in pairwise(numbers)}
    return len(numbers) == len(values) and steps == {0, 1}


def _changes_in_mid_game(layout: Layout, column: int) -> bool:
    margins = layout.having(*DATES, "table")
    rounds_above = 1
    for above, row in pairwise(layout.rows):
        if not row.is_in_stretch_of(above) or any(_changes(above, row, margin) for margin in margins):
            rounds_above = 0
        if rounds_above % USUAL_ROUNDS != 0 and _changes(above, row, column):
            return True
        rounds_above += 1
    return False


def _changes(above: Row, row: Row, column: int) -> bool:
    """A blank is the cell above."""
    return row.cell(column) not in ("", above.cell(column))


def _ask_about_row_sums(layout: Layout, reading: Reading) -> None:
    """A column that adds up each row shows a slip that the scoring would let through."""
    players = layout.having("pigs")

    def sum_of(row: Row) -> int:
        return sum(count or 0 for count in row.counts(players))

    for column in layout.having("total"):
        rows = [row for row in layout.rows if row.count(column) is not None and obeys(row.counts(players))]
        wrong = [row for row in rows if sum_of(row) != row.count(column)]
        adds_up_rows = 2 * len(wrong) < len(rows)
        if not adds_up_rows:
            continue
        for row in wrong:
            question = Phrase("sheet.other_row_sum", said=row.cell(column), n=sum_of(row))
            reading.ask("total", sorted(filter(None, row.cells)), row.place, question, ["scores"])
