"""What each column of a block holds, by its header, its cells and the scoring."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice, pairwise

from ...engine.positions.notation import plain
from ..dates import Order, is_date, read_time
from ..words import read_count
from .blocks import Block, Row
from .labels import (
    game_in,
    is_a_result,
    is_a_seat,
    is_about_pigs,
    is_absent,
    is_also_a_name,
    is_pig_pile,
    is_winner,
    meaning_of,
    read_tick,
    round_in,
    without_name,
    without_pigs,
)
from .legal import SAMPLE, Pigs, could_be_mistyped, is_a_round, misfits, obeys, players_among
from .reading import ROLES, Column, Role

DATES = ("date", "day_first", "month_first")
ORDERS: dict[str, Order] = {"day_first": "dmy", "month_first": "mdy"}
_BY_WORD: dict[str | None, Role] = {"game": "game", "table": "table", "round": "round", "rounds": "round"}


class Layout:
    """The roles of a block's columns. Those that the user has `chosen`, by label, are not guessed."""

    def __init__(self, block: Block, chosen: Mapping[str, str]) -> None:
        self.block = block
        self.rows = [row for row in block.rows if row.kind == "scores"]
        width = max(len(block.header), *(len(row.cells) for row in block.rows))
        self.heads = block.header + [""] * (width - len(block.header))
        self.values: list[list[str]] = [[] for _ in self.heads]  # of each column, without blanks and dashes
        for row in self.rows:
            for values, cell in zip(self.values, row.cells, strict=False):
                if cell and not is_absent(cell):
                    values.append(cell)
        self.labels = _labels(self.heads)
        self._fixed = {n: role for n, label in enumerate(self.labels) for role in ROLES if chosen.get(label) == role}
        self.roles = [self._fixed.get(n) or self._guess(n) for n in range(width)]
        self.guests: dict[int, int] = {}  # for a guest's column of pigs, the column that names the guest
        self._one_of_each()
        self._find_names()
        self._find_pigs()
        if not self.having("name"):
            self._find_guests()
            self._find_rounds()

    def columns(self) -> Iterator[Column]:
        for label, role, values in zip(self.labels, self.roles, self.values, strict=True):
            if values:
                yield Column(label, role, values[:3])

    def is_chosen(self, column: int) -> bool:
        return column in self._fixed

    def players(self) -> dict[int, str]:
        """Their names by column, where the players are columns."""
        names = {n: self.heads[n] or self.labels[n] for n in self.having("pigs")}
        if all(map(is_about_pigs, names.values())):
            return {n: without_pigs(name) for n, name in names.items()}
        return names

    @cached_property
    def titles(self) -> int | None:
        """The column that says which game was played, in a table of several."""
        for n in self.having("game"):
            if any(is_pig_pile(text, exactly=True) for text in {row.cell(n) for row in self.block.rows}):
                return n
        return None

    def winners_in(self, row: Row, player: str = "") -> list[str]:
        """Who the row's Winner columns say has won. Where the row is one `player`'s, a tick there stands for them."""
        winners = []
        for column, ticks in self._winner_columns.items():
            cell = row.cell(column)
            if ticks:
                if player and plain(cell) in ticks:
                    winners.append(player)
            elif cell and not is_absent(cell) and read_count(cell) is None:
                winners.append(cell)
        return winners

    @cached_property
    def _winner_columns(self) -> dict[int, set[str]]:
        """Each with the cells that mean yes in it, if it holds ticks and not names."""
        columns: dict[int, set[str]] = {}
        has_a_row_a_player = len(self.having("name")) == 1
        for column in self.having("skip"):
            head = self.heads[column]
            if self.is_chosen(column) or not (is_winner(head) or is_also_a_name(head)):
                continue
            cells = {plain(row.cell(column)) for row in self.rows} - {""}
            if has_a_row_a_player and all(read_tick(cell) is not None for cell in cells):
                ticks = {cell for cell in cells if read_tick(cell)}
                if ticks - {"x"}:  # beside O or a check mark, X means no
                    ticks.discard("x")
                if ticks:
                    columns[column] = ticks
            elif is_winner(head):
                columns[column] = set()
        return columns

    def names_only_winners(self) -> bool:
        """Whether a column names each winner, and no column of pigs is theirs."""
        winners = {plain(name) for n, head in enumerate(self.heads) if is_winner(head) for name in self.values[n]}
        has_names = any(read_count(name) is None for name in winners)
        if not has_names or self.having("name") or winners & set(map(plain, self.players().values())):
            return False
        return len(winners) > 1 or not any(map(could_be_mistyped, self.results(self.having("pigs"))))

    def results(self, columns: Sequence[int]) -> Iterator[Pigs]:
        """These columns' numbers for each round or game, roughly grouped: enough to see if they obey the scoring."""
        names = self.having("name")
        if len(names) != 1:
            yield from (row.counts(columns) for row in self.rows)
            return
        for run in self._runs(names[0]):
            for n in columns:
                yield [read_count(row.cell(n)) for row in run]

    def _runs(self, names: int) -> Iterator[list[Row]]:
        margins = self.having(*DATES, "game", "round", "table")
        run: dict[str, Row] = {}
        said: dict[int, str] = {}
        stretch = None
        for row in self.rows:
            margin = said | {n: row.cell(n) for n in margins if row.cell(n)}
            if run and (row.cell(names) in run or margin != said or (row.page, row.stretch) != stretch):
                yield list(run.values())
                run = {}
            run[row.cell(names)] = row
            said = margin
            stretch = (row.page, row.stretch)
        yield list(run.values())

    def having(self, *roles: str) -> list[int]:
        return [n for n, role in enumerate(self.roles) if role in roles]

    def first(self, *roles: str) -> int | None:
        return next(iter(self.having(*roles)), None)

    def _holds_counts(self, n: int) -> bool:
        """A few slips, or letters for zeros, must lead to a message and not to a column that is passed over."""
        values = self.values[n]
        counts = sum(read_count(value) is not None for value in values)
        return counts > 0 and (2 * counts >= len(values) or all(len(value) <= 4 for value in values))

    def _guess(self, n: int) -> Role:
        head = self.heads[n]
        values = self.values[n]
        word = meaning_of(head)
        some = values[:5]
        counts = self._holds_counts(n)
        if not values:
            return "skip"
        if word in _BY_WORD:
            return _BY_WORD[word]
        if counts:
            if word in (None, "count") and (word or not head) and _counts_rounds(values):
                return "round"
            return "total" if word == "total" else "pigs" if head and word in (None, "pigs") else "skip"
        if word in ("date", "stamp", "time", None) and all(map(is_date, some)):
            return "date"
        if word == "date" and (any(letter.isdigit() for letter in "".join(some)) or head.lower() != "day"):
            return "date"
        if word == "time":
            return "time" if all(map(read_time, some)) else "skip"
        if word == "name" or is_a_seat(head):
            return "name"
        if word is None and all(round_in(value) is not None for value in some) and (n == 0 or not head):
            return "round"
        return "game" if word is None and all(map(game_in, some)) else "skip"

    def _one_of_each(self) -> None:
        """Of two dates, one called Date counts, and a form's timestamp does not."""
        for roles in (DATES, ("time",), ("table",), ("round",), ("game",)):
            alike = self.having(*roles)
            alike.sort(key=lambda n: (n not in self._fixed, meaning_of(self.heads[n]) not in roles))
            self._set(alike[1 + (roles == ("game",)) :], "skip")  # a second may hold the game's name

    def _find_names(self) -> None:
        """Text is names if numbers that go with names follow it."""
        if self.having("name"):
            return
        texts = [
            n for n in self.having("skip")
            if n not in self._fixed and self.values[n] and not self._holds_counts(n)
            and meaning_of(self.heads[n]) is None
        ]  # fmt: skip
        pigs = self.having("pigs")
        members = sum(map(is_also_a_name, self.heads))
        paired = [n for n in texts if n + 1 in pigs and (is_about_pigs(self.heads[n + 1]))]
        results = sum(is_a_result(self.heads[n]) for n in pigs)
        if len(paired) >= 3 and len({self.values[n][0] for n in paired}) == len(paired):
            self._set(paired, "name")
        elif len(pigs) + members < 3 or 2 * results > len(pigs):
            self._set(texts[:1], "name")

    def _find_pigs(self) -> None:
        names = self.having("name")
        numbers = self.having("pigs")
        members = [n for n, head in enumerate(self.heads) if is_also_a_name(head) and self._may_be_player(n)]
        worded = [n for n in numbers if is_about_pigs(self.heads[n])]
        results = [n for n in numbers if is_a_result(self.heads[n])]
        if len(names) >= 3:
            mistyped = [n for n in self.having("skip") if self.values[n] and is_about_pigs(self.heads[n])]
            beside = [n + 1 for n in names if n + 1 in (*self.having("pigs", "total"), *mistyped)]
            kept = next((one for one in (worded, beside, numbers) if len(one) == len(names)), [])
            self._set(kept, "pigs")
        elif names and not self._has_players_beside(sorted({*numbers, *members}), results, worded):
            self._set(names[1:], "skip")
            kept = self._pigs_of_names(numbers, results, worded)
            self._set(kept, "pigs")
        else:
            self._set(names, "skip")
            kept = self._players(worded if len(worded) >= 3 else sorted({*numbers, *members}))
            self._set(kept, "pigs")
        self._set([n for n in numbers if n not in kept], "skip")

    def _may_be_player(self, n: int) -> bool:
        return n not in self._fixed and self._holds_counts(n)

    def _has_players_beside(self, numbers: list[int], results: list[int], worded: list[int]) -> bool:
        """Whether the players are columns, so that the column of names is something else, such as standings."""
        others = [n for n in numbers if n not in worded]
        if results or len(others) < 3:
            return False
        names = {plain(name) for n in self.having("name") for name in self.values[n]}
        named_twice = [n for n in others if plain(self.heads[n]) in names]
        if len(named_twice) >= 3 and self.first("name") not in self._fixed:
            return True
        return self._could_be_players(others)

    def _pigs_of_names(self, numbers: list[int], results: list[int], worded: list[int]) -> list[int]:
        """The columns that hold the scores of the one column of names."""
        if results:
            return [n for n in results if n in worded] or results
        if worded:
            return [max(worded, key=lambda n: self.share_obeying([n]))]
        totals = self.having("total")
        guess = numbers if len(numbers) > 2 else totals[:1] or numbers
        if self.share_obeying(guess) < 0.5 and not self._are_running(guess):
            obeying = [n for n in (*numbers, *totals) if self.share_obeying([n]) > 0.5]
            has_rounds = any(map(is_a_round, islice(self.results(numbers), SAMPLE)))
            if len(obeying) == 1 and not (has_rounds and obeying[0] in totals):
                return obeying
        return guess

    def _are_running(self, columns: Sequence[int]) -> bool:
        lines = list(islice(self.results(columns), len(columns)))
        return len(lines) > 1 and is_a_round(lines[0]) and not misfits(lines, range(len(lines[0])))

    def share_obeying(self, columns: Sequence[int]) -> float:
        sample = [result for result in islice(self.results(columns), SAMPLE) if any(result)]
        return sum(map(obeys, sample)) / max(len(sample), 1)

    def _find_guests(self) -> None:
        """A column of text such as "Guest name" says whose the pigs beside it are."""
        pigs = self.having("pigs")
        for n in self.having("skip", "guest"):
            beside = [one for one in (n - 1, n + 1) if one in pigs and one not in self.guests]
            own = [one for one in beside if without_name(self.heads[one]) == without_name(self.heads[n])]
            if self.roles[n] == "guest" and beside:
                self.guests[(own or beside)[0]] = n
            elif own and n not in self._fixed and self.values[n] and not self._holds_counts(n):
                self.guests[own[0]] = n
                self.roles[n] = "guest"

    def _find_rounds(self) -> None:
        """Whatever it is called, a column that is no player's and counts from 1 again and again numbers the rounds."""
        pigs = self.having("pigs")
        if self.having("round") or not all(is_a_round(row.counts(pigs)) for row in self.rows[:1]):
            return
        for n in self.having("skip"):
            numbers = [read_count(value) for value in self.values[n]]
            starts_again = numbers.count(1) > 1 and (1, 1) not in pairwise(numbers)
            is_unknown = n not in self._fixed and meaning_of(self.heads[n]) is None
            if is_unknown and starts_again and len(numbers) == len(self.rows) and _counts_rounds(self.values[n]):
                self.roles[n] = "round"
                return

    def _could_be_players(self, columns: Sequence[int]) -> bool:
        sample = self.numbers[:SAMPLE]
        return self.first("name") not in self._fixed and 2 * misfits(sample, columns) < len(sample)

    def _players(self, likely: list[int]) -> list[int]:
        sample = self.numbers[:SAMPLE]
        margin = max(self.having(*DATES, "game", "round", "table"), default=-1)
        inside = [n for n in likely if n > margin]
        if len(inside) < len(likely) and misfits(sample, inside) <= min(misfits(sample, likely), len(sample) // 6):
            likely = inside  # the rest stand among the date and the round
        named_like_words = [n for n in self.having("skip", "table") if self.heads[n] and self._may_be_player(n)]
        return players_among(self.numbers, likely, [n for n in named_like_words if n not in likely])

    @cached_property
    def numbers(self) -> list[Pigs]:
        rows = ([read_count(row.cell(n)) for n in range(len(self.heads))] for row in self.rows[: 10 * SAMPLE])
        return [row for row in rows if sum(bool(one) for one in row) >= 2]

    def _set(self, columns: Sequence[int], role: Role) -> None:
        for n in columns:
            self.roles[n] = self._fixed.get(n, role)


def _counts_rounds(values: Sequence[str]) -> bool:
    """1, 2, 3 and so on, from 1 again for each game. Up to ten or more, it numbers the rows."""
    numbers = [read_count(value) or 0 for value in values]
    steps = all(after in (1, before + 1) for before, after in pairwise([0, *numbers]))
    return steps and 1 < max(numbers) < 10


def _labels(heads: Sequence[str]) -> list[str]:
    """A column with no header of its own goes by its letter."""
    counts = Counter(heads)
    letters = [f"{chr(64 + n // 26) if n >= 26 else ''}{chr(65 + n % 26)}" for n in range(len(heads))]
    return [
        head[:200] if head and counts[head] == 1 else f"{head[:200]} ({letter})".strip()
        for head, letter in zip(heads, letters, strict=True)
    ]
