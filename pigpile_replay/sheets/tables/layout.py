"""A block with a role for each of its columns. `roles.py` finds the roles."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from ..dates import Order
from ..words import read_count
from .labels import is_about_pigs, is_exactly_pig_pile, without_pigs
from .reading import ROLES, Column, Role
from .rows import Block, Row, is_an_entry
from .scoring import SAMPLE, Pigs, obeys

DATES = ("date", "day_first", "month_first")
MARGINS = (*DATES, "game", "round", "table")  # the roles that say which game or round a row is
ORDERS: dict[str, Order] = {"day_first": "dmy", "month_first": "mdy"}
LONGEST_LABEL = 200


class Layout:
    """At first, only the columns for which the user has `chosen` a role, by label, have one."""

    def __init__(self, block: Block, chosen: Mapping[str, str]) -> None:
        self.block = block
        self.rows = [row for row in block.rows if row.kind == "scores"]
        width = max(len(block.header), *(len(row.cells) for row in block.rows))
        self.heads = block.header + [""] * (width - len(block.header))
        self.labels = column_labels(self.heads)
        self.values: list[list[str]] = [[] for _ in self.heads]  # of each column, without blanks and dashes
        for row in self.rows:
            for values, cell in zip(self.values, row.cells, strict=False):
                if is_an_entry(cell):
                    values.append(cell)
        self._chosen: dict[int, Role] = {}
        for column, label in enumerate(self.labels):
            for role in ROLES:
                if chosen.get(label) == role:
                    self._chosen[column] = role
        self.roles: list[Role] = [self._chosen.get(column, "skip") for column in range(width)]
        self.guests: dict[int, int] = {}  # for a guest's column of pigs, the column that names the guest

    def having(self, *roles: str) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def first(self, *roles: str) -> int | None:
        return next(iter(self.having(*roles)), None)

    def is_chosen(self, column: int) -> bool:
        return column in self._chosen

    def assign(self, columns: Sequence[int], role: Role) -> None:
        """A role that the user has chosen stays."""
        for column in columns:
            self.roles[column] = self._chosen.get(column, role)

    def columns(self) -> Iterator[Column]:
        """Those with something in them, to show to the user."""
        for label, role, values in zip(self.labels, self.roles, self.values, strict=True):
            if values:
                yield Column(label, role, sample=values[:3])

    def players(self) -> dict[int, str]:
        """Their names by column, where the players are columns."""
        names = {column: self.heads[column] or self.labels[column] for column in self.having("pigs")}
        if all(map(is_about_pigs, names.values())):
            return {column: without_pigs(name) for column, name in names.items()}
        return names

    @cached_property
    def title_column(self) -> int | None:
        """The column that says which game was played, in a table of Pig Pile and other games."""
        for column in self.having("game"):
            titles = {row.cell(column) for row in self.block.rows}
            if any(map(is_exactly_pig_pile, titles)):
                return column
        return None

    @cached_property
    def numbers(self) -> list[Pigs]:
        """The first rows that have at least two numbers other than 0, with an item for every column."""
        every_column = range(len(self.heads))
        rows = (row.counts(every_column) for row in self.rows[: 10 * SAMPLE])
        return [row for row in rows if sum(map(bool, row)) >= 2]

    def holds_counts(self, column: int) -> bool:
        """A few slips, or letters for zeros, must lead to a message and not to a column that is passed over."""
        values = self.values[column]
        counts = sum(read_count(value) is not None for value in values)
        if counts == 0:
            return False
        return 2 * counts >= len(values) or all(len(value) <= 4 for value in values)

    def results(self, columns: Sequence[int]) -> Iterator[Pigs]:
        """These columns' numbers for each round or game, roughly grouped: enough to see if they obey the scoring."""
        names = self.having("name")
        if len(names) != 1:
            yield from (row.counts(columns) for row in self.rows)
            return
        for run in self._runs(name_column=names[0]):
            for column in columns:
                yield [row.count(column) for row in run]

    def share_obeying(self, columns: Sequence[int]) -> float:
        """From 0 to 1, how much of the start of these columns obeys the scoring."""
        sample = [result for result in islice(self.results(columns), SAMPLE) if any(result)]
        return sum(map(obeys, sample)) / max(len(sample), 1)

    def _runs(self, name_column: int) -> Iterator[list[Row]]:
        """Rows that follow each other, up to a repeated name, a change in the margin or a gap."""
        margins = self.having(*MARGINS)
        run: dict[str, Row] = {}
        margin_above: dict[int, str] = {}
        above = None
        for row in self.rows:
            name = row.cell(name_column)
            margin = margin_above | {column: row.cell(column) for column in margins if row.cell(column)}
            is_after_gap = above is not None and not row.is_in_stretch_of(above)
            goes_on = name not in run and margin == margin_above and not is_after_gap
            if run and not goes_on:
                yield list(run.values())
                run = {}
            run[name] = row
            margin_above = margin
            above = row
        yield list(run.values())


def column_labels(heads: Sequence[str]) -> list[str]:
    """A column with no header of its own goes by its letter."""
    times = Counter(heads)
    labels = []
    for column, head in enumerate(heads):
        label = head[:LONGEST_LABEL]
        if not head or times[head] > 1:
            label = f"{label} ({_letter(column)})".strip()
        labels.append(label)
    return labels


def _letter(column: int) -> str:
    """As in a spreadsheet: A to Z, then AA."""
    laps, offset = divmod(column, 26)
    last = chr(ord("A") + offset)
    return chr(ord("A") + laps - 1) + last if laps else last
