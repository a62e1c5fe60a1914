"""A stored table of round sums, laid out so that a filter only adds up some of its lines."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from .numbering import Array, numbered, renumbered
from .round_sums import MOST_SEATS, SUMS

PARTIES_A_GAME = 1 << MOST_SEATS


class SumsByParty:
    """A line for each party, with the sums of all cells side by side. Line 0 is of any party that has none."""

    def __init__(self, rows: pl.DataFrame, logs: int) -> None:
        """Each party's `rows` lie together."""
        keys = _keys(rows)
        begins_a_line = np.diff(keys, prepend=-1) != 0
        line_of_row = np.cumsum(begins_a_line)
        self._line_of_party = np.zeros(logs * PARTIES_A_GAME, np.int32)
        self._line_of_party[keys[begins_a_line]] = line_of_row[begins_a_line]

        self._by = [name for name in rows.columns if name not in ("log", "party", *SUMS)]
        cell_of_row, examples = renumbered(numbered(rows, self._by))
        self._cells: pl.DataFrame = rows[examples]

        sums = rows.select(SUMS).to_numpy(order="c")
        self._lines = np.zeros((begins_a_line.sum() + 1, len(examples), len(SUMS)), sums.dtype)
        self._lines.reshape(-1, len(SUMS))[line_of_row * len(examples) + cell_of_row] = sums

    def of(self, parties: pl.DataFrame, carried: Sequence[str]) -> pl.DataFrame:
        """The sums of these parties, for each cell and each value of their `carried` columns."""
        lines = pl.Series("line", self._line_of_party.take(_keys(parties)))
        groups = parties.hstack([lines]).group_by(carried).agg("line") if carried else lines.implode().to_frame()
        sums = np.zeros((len(groups), len(self._cells), len(SUMS)))
        for number, own in enumerate(groups["line"]):
            own_lines = self._lines.take(own.to_numpy(), axis=0)
            sums[number] = np.einsum("lcs->cs", own_lines, dtype=np.float64)  # `sum` is slow if a line is short
        group, cell = np.nonzero(sums[:, :, SUMS.index("n")])
        columns = [groups[name][group] for name in carried]
        columns += [self._cells[name][cell] for name in self._by]
        columns += [pl.Series(name, sums[group, cell, place]) for place, name in enumerate(SUMS)]
        return pl.DataFrame(columns)


def _keys(rows: pl.DataFrame) -> Array:
    keys: Array = rows["log"].to_numpy() * PARTIES_A_GAME + rows["party"].to_numpy()
    return keys
