"""Questions about columns, where the scoring cannot tell what one holds."""

from collections.abc import Sequence
from itertools import pairwise

from ...language import Phrase
from ..dates import could_be_either, is_against
from ..words import read_count
from .blocks import Row
from .labels import is_also_a_name, looks_like_a_number, meaning_of
from .legal import SAMPLE, USUAL_ROUNDS, is_a_round, misfits, obeys
from .reading import Reading, Role
from .roles import DATES, ORDERS, Layout

NEVER_OUT = 10  # rounds in which a real player would very likely have gone out once
PLAYER_OR_NOT: tuple[Role, ...] = ("pigs", "skip")


def sure_players(layout: Layout) -> set[str]:
    """Those who have won more than a single pig at once."""
    return {layout.heads[n] for n in layout.having("pigs") if set(layout.values[n]) - {"0", "1"}}


def ask_about_columns(layout: Layout, sure: set[str], reading: Reading) -> None:
    _ask_about_dates(layout, reading)
    if not layout.having("name"):
        _ask_about_players(layout, sure, reading)
        _ask_about_neighbours(layout, reading)
        _ask_about_counters(layout, reading)
        _ask_about_row_sums(layout, reading)


def ask_which_is_the_month(layouts: Sequence[Layout], reading: Reading) -> bool:
    """For a table whose dates show no order. False if none of them needs one."""
    for layout in layouts:
        column = layout.first(*DATES)
        for row in layout.rows:
            if column is not None and could_be_either(row.cell(column)):
                question = Phrase("sheet.day_or_month", text=row.cell(column)[:40])
                reading.ask_role(layout.labels[column], row.place, question, ["day_first", "month_first"])
                return True
    return False


def _ask_about_dates(layout: Layout, reading: Reading) -> None:
    """An order that was chosen for last month's dates must not hide that the table now has the other."""
    column = layout.first(*ORDERS)
    if column is None or layout.labels[column] not in reading.remembered.roles:
        return
    for row in layout.rows:
        if is_against(row.cell(column), ORDERS[layout.roles[column]]):
            question = Phrase("sheet.other_order", text=row.cell(column)[:40])
            reading.ask_role(layout.labels[column], row.place, question, ["day_first", "month_first"])
            return


def _ask_about_players(layout: Layout, sure: set[str], reading: Reading) -> None:
    """A column of 1s can pass for a player, since a round has room for one more who wins a single pig."""
    players = layout.having("pigs")
    sample = layout.numbers[:SAMPLE]
    of_totals = not any(is_a_round([row[n] for n in players]) for row in sample)
    for column in sorted({players[0], players[-1]}):
        if layout.is_chosen(column) or layout.heads[column] in sure:
            continue
        if not _fits(misfits(sample, [n for n in players if n != column]), len(sample)):
            continue
        counts = [read_count(value) or 0 for value in layout.values[column]]
        if counts == [1] * len(layout.rows) and (of_totals or len(counts) > 1):
            _ask_player_or_not(layout, column, "sheet.player_or_not", reading)
        elif len(counts) >= NEVER_OUT:
            _ask_player_or_not(layout, column, "sheet.never_out", reading)


def _ask_about_neighbours(layout: Layout, reading: Reading) -> None:
    """A column among or beside the players may be one of them, though it was taken for something else."""
    players = layout.having("pigs")
    used = [n for n, head in enumerate(layout.heads) if layout.values[n] or not head]  # not members who never came
    left = max((n for n in used if n < players[0]), default=None)
    right = min((n for n in used if n > players[-1]), default=None)
    for column in layout.having("skip", "table", "total"):
        values = layout.values[column]
        if layout.is_chosen(column) or not values:
            continue
        is_among = players[0] < column < players[-1]
        is_beside = column in (left, right)
        if any(read_count(value) is not None for value in values):
            if _plays_along(layout, column, is_among, is_beside):
                _ask_player_or_not(layout, column, "sheet.fits_as_player", reading)
        elif (is_among or is_beside) and _is_mistyped_player(layout, column, is_among):
            _ask_player_or_not(layout, column, "sheet.nearly_numbers", reading)


def _plays_along(layout: Layout, column: int, is_among: bool, is_beside: bool) -> bool:
    players = layout.having("pigs")
    filled = [row for row in layout.rows if read_count(row.cell(column)) is not None]
    sample = [row.counts([*players, column]) for row in filled[:SAMPLE]]
    without = misfits(sample, range(len(players)))
    together = misfits(sample, range(len(players) + 1))
    if not _fits(together, len(sample)) or together > without:
        return False
    is_unnamed_guest = is_beside and not layout.heads[column] and len(filled) < len(layout.rows)
    return together < without or is_among or is_unnamed_guest


def _is_mistyped_player(layout: Layout, column: int, is_among: bool) -> bool:
    """Such as a guest whose only score is "1O" or "eihgt"."""
    head = layout.heads[column]
    values = layout.values[column]
    if meaning_of(head) is not None and not is_also_a_name(head):
        return False
    players = set(layout.players().values())
    is_about_a_player = any(name in head for name in players) or set(values) <= players
    is_seldom_filled = len(values) <= 2 and (len(values) < len(layout.rows) or len(values) == 1)
    could_be_misspelt = is_among and is_seldom_filled and bool(head) and not is_about_a_player
    return could_be_misspelt or all(map(looks_like_a_number, values))


def _ask_about_counters(layout: Layout, reading: Reading) -> None:
    """Unnumbered rounds go five to a game, unless a column that was passed over counts the games otherwise."""
    players = layout.having("pigs")
    if layout.having("round", "game") or not all(is_a_round(row.counts(players)) for row in layout.rows[:2]):
        return
    for column in layout.having("skip"):
        if not layout.is_chosen(column) and _counts_other_games(layout, column):
            question = Phrase("sheet.numbers_games", name=layout.labels[column])
            reading.ask_role(layout.labels[column], layout.block.place, question, ["game", "skip"])
            return


def _counts_other_games(layout: Layout, column: int) -> bool:
    numbers = [read_count(value) for value in layout.values[column]]
    steps = {None if after is None or before is None else after - before for before, after in pairwise(numbers)}
    if steps != {0, 1}:
        return False
    rounds = 1
    for above, row in pairwise(layout.rows):
        if _is_a_break(layout, above, row):
            rounds = 0
        if rounds % USUAL_ROUNDS and row.cell(column) not in ("", above.cell(column)):
            return True
        rounds += 1
    return False


def _is_a_break(layout: Layout, above: Row, row: Row) -> bool:
    changes = any(row.cell(n) not in ("", above.cell(n)) for n in layout.having(*DATES, "table"))
    return changes or (above.page, above.stretch) != (row.page, row.stretch)


def _ask_about_row_sums(layout: Layout, reading: Reading) -> None:
    """A column that adds up each row shows a slip that the scoring would let through."""
    players = layout.having("pigs")
    for column in layout.having("total"):
        rows = [row for row in layout.rows if read_count(row.cell(column)) is not None and obeys(row.counts(players))]
        wrong = [row for row in rows if _sum(row, players) != read_count(row.cell(column))]
        adds_up_rows = 2 * len(wrong) < len(rows)
        for row in wrong if adds_up_rows else []:
            question = Phrase("sheet.other_row_sum", said=row.cell(column), n=_sum(row, players))
            reading.ask("total", sorted(filter(None, row.cells)), row.place, question, ["scores"])


def _sum(row: Row, columns: Sequence[int]) -> int:
    return sum(count or 0 for count in row.counts(columns))


def _fits(misfit_rows: int, rows: int) -> bool:
    return misfit_rows <= rows // 6


def _ask_player_or_not(layout: Layout, column: int, key: str, reading: Reading) -> None:
    label = layout.labels[column]
    reading.ask_role(label, layout.block.place, Phrase(key, name=label), PLAYER_OR_NOT)
