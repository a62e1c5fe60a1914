"""What each column of a block holds, by its header, its cells and the scoring."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from ...language import Phrase
from ..dates import is_date, read_time
from ..words import read_count
from .blocks import Block, Row
from .labels import game_in, is_a_seat, is_a_sum, is_about_pigs, is_absent, meaning_of, round_in, round_number
from .legal import SAMPLE, Pigs, is_a_round, misfits, players_among
from .reading import ROLES, Column, Reading, Role

DATES = ("date", "day_first", "month_first")
_BY_WORD: dict[str | None, Role] = {"game": "game", "table": "table", "round": "round", "rounds": "round"}
MARGIN = 4  # columns in which a row may have its label
NEVER_OUT = 10  # rounds in which a real player would very likely have gone out once


def is_summary(row: Row) -> str | None:
    """ "total" or "other" for a row such as Total or Winner."""
    if any(map(is_a_sum, row.cells[:MARGIN])):
        return "total"
    return "other" if meaning_of(next(filter(None, row.cells))) == "other" else None


def is_a_result(head: str) -> bool:
    """Whether a header names a round or a game, as it does when the players are rows."""
    return round_number(head) is not None or game_in(head) is not None or is_date(head)


class Layout:
    def __init__(self, block: Block, chosen: Mapping[str, str], reading: Reading) -> None:
        self.block = block
        rows = self._rows = [row for row in block.rows if not is_summary(row)]
        width = max(len(block.header), *(len(row.cells) for row in block.rows))
        self.heads = block.header + [""] * (width - len(block.header))
        self._values: list[list[str]] = [[] for _ in self.heads]
        for row in rows:
            for values, cell in zip(self._values, row.cells, strict=False):
                if cell and not is_absent(cell):
                    values.append(cell)
        self.labels = _labels(self.heads)
        self._fixed = {n: role for n, label in enumerate(self.labels) for role in ROLES if chosen.get(label) == role}
        self.roles = [self._fixed.get(n) or self._guess(n) for n in range(width)]
        self._one_of_each()
        self._find_names()
        self._find_pigs()
        listed = {column.label for column in reading.columns}
        for label, role, values in zip(self.labels, self.roles, self._values, strict=True):
            if values and label not in listed:
                reading.columns.append(Column(label, role, values[:3]))

    def having(self, *roles: str) -> list[int]:
        return [n for n, role in enumerate(self.roles) if role in roles]

    def first(self, *roles: str) -> int | None:
        return next(iter(self.having(*roles)), None)

    def _holds_counts(self, n: int) -> bool:
        """A few slips, or letters for zeros, must lead to a message and not to a column that is passed over."""
        values = self._values[n]
        counts = sum(read_count(value) is not None for value in values)
        return counts > 0 and (2 * counts >= len(values) or all(len(value) <= 4 for value in values))

    def _guess(self, n: int) -> Role:
        head, values = self.heads[n], self._values[n]
        word, some, counts = meaning_of(head), values[:5], self._holds_counts(n)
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
            if n not in self._fixed and self._values[n] and not self._holds_counts(n)
            and meaning_of(self.heads[n]) is None
        ]  # fmt: skip
        pigs = self.having("pigs")
        paired = [n for n in texts if n + 1 in pigs and (is_about_pigs(self.heads[n + 1]))]
        results = sum(is_a_result(self.heads[n]) for n in pigs)
        if len(paired) >= 3 and len({self._values[n][0] for n in paired}) == len(paired):
            self._set(paired, "name")
        elif len(pigs) < 3 or 2 * results > len(pigs):
            self._set(texts[:1], "name")

    def _find_pigs(self) -> None:
        names, numbers = self.having("name"), self.having("pigs")
        worded = [n for n in numbers if is_about_pigs(self.heads[n])]
        results = [n for n in numbers if is_a_result(self.heads[n])]
        if len(names) >= 3:
            beside = [n + 1 for n in names if n + 1 in self.having("pigs", "total")]
            kept = next((one for one in (worded, beside, numbers) if len(one) == len(names)), [])
            self._set(kept, "pigs")
        elif names and (results or worded or len(numbers) < 3 or not self._could_be_players(numbers)):
            self._set(names[1:], "skip")
            kept = [n for n in results if n in worded] or results or worded[:1]
            kept = kept or (numbers if len(numbers) > 2 else self.having("total")[:1] or numbers)
            self._set(kept, "pigs")
        else:
            self._set(names, "skip")
            kept = self._players(worded if len(worded) >= 3 else numbers)
            self._set(kept, "pigs")
        self._set([n for n in numbers if n not in kept], "skip")

    def _could_be_players(self, columns: Sequence[int]) -> bool:
        sample = self._numbers[:SAMPLE]
        return self.first("name") not in self._fixed and 2 * misfits(sample, columns) < len(sample)

    def _players(self, likely: list[int]) -> list[int]:
        sample, margin = self._numbers[:SAMPLE], max(self.having(*DATES, "game", "round", "table"), default=-1)
        inside = [n for n in likely if n > margin]
        if len(inside) < len(likely) and misfits(sample, inside) <= min(misfits(sample, likely), len(sample) // 6):
            likely = inside  # the rest stand among the date and the round
        named_like_words = [n for n in self.having("skip", "table") if self.heads[n] and self._holds_counts(n)]
        return players_among(self._numbers, likely, [n for n in named_like_words if n not in self._fixed])

    def sure_players(self) -> set[str]:
        return {self.heads[n] for n in self.having("pigs") if set(self._values[n]) - {"0", "1"}}

    def doubt_players(self, sure: set[str], reading: Reading) -> None:
        """A column of 1s can pass for a player, since a round has room for one more who wins a single pig."""
        if self.having("name"):
            return
        players, sample = self.having("pigs"), self._numbers[:SAMPLE]
        varied = len({tuple(row.cell(n) for n in players) for row in self._rows[:SAMPLE]}) > 1
        of_totals = not any(is_a_round([row[n] for n in players]) for row in sample)
        for n in sorted({players[0], players[-1]} - self._fixed.keys()):
            counts = [read_count(value) or 0 for value in self._values[n]]
            if self.heads[n] in sure or misfits(sample, [one for one in players if one != n]) > len(sample) // 6:
                continue
            always_one = counts == [1] * len(self._rows)
            if always_one and (of_totals or (varied and len(counts) >= 3)):
                raise reading.error(self.block.place, Phrase("sheet.player_or_not", name=self.labels[n]))
            if len(counts) >= NEVER_OUT or (always_one and varied):
                reading.notes.append(Phrase("sheet.never_out", name=self.labels[n]))

    @cached_property
    def _numbers(self) -> list[Pigs]:
        rows = ([read_count(row.cell(n)) for n in range(len(self.heads))] for row in self._rows[: 10 * SAMPLE])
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
