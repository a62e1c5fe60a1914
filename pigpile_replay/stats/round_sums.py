"""The sums from which a measure and its interval follow. They add up over games, so a filter only adds them.

What happens in one round goes together, so an interval needs each round's own total, squared. That total depends on
which seats count. So the sums are taken for a *party*: some seats of one game, written as a bit for each seat.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import numpy as np
import polars as pl

from ..engine.players import TABLE_SIZES
from .measures import MEASURES, Tables, rows_for
from .numbering import Array, joined, numbered
from .schemas import LARGE, SMALL

col = pl.col

MOST_SEATS = max(TABLE_SIZES)
SUMS = ("rounds", "n", "total", "n_squared", "total_squared", "total_by_n")

# The measures, with what splits them within a game, that are cached with the frames. They are those of the
# dashboard, which then never goes through the turns. `player`, `table_size`, `options` and `month` come free.
STORED: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("pile_size", ("turn",)),
    ("early_pile_size", ("turn",)),
    ("pickup_rate", ()),
    ("pickup_rate", ("top",)),
    ("pickup_size", ()),
    ("taken_size", ("phase",)),
    ("wash_size", ("phase",)),
    ("pigs", ()),
    ("pigs", ("late_pickups",)),
    ("pigs_above", ("face_up",)),
)


def round_sums(
    measure: str,
    by: Sequence[str],
    tables: Tables,
    parties: pl.DataFrame,
    engine: Literal["auto", "in-memory"] = "auto",
) -> pl.DataFrame:
    """The `SUMS` for each `log` and `party` of `parties`, and each value of `by`. A party's rows lie together."""
    measured = MEASURES[measure]
    keys = dict.fromkeys(["log", "seat", "round", *by])
    all_rows = rows_for(measured, by, tables).select(*keys, total=measured.total, n=measured.n)
    rows = all_rows.filter(col("n") > 0).cast({"total": pl.Float64, "n": pl.Float64}).collect(engine=engine)
    cells = _Cells(rows, by)
    logs = parties["log"].to_numpy()
    party_bits = parties["party"].to_numpy()
    kinds = np.union1d(party_bits, [0])  # with the party of nobody, so that there is always one
    by_party = [cells.sums(party, logs=logs[party_bits == party]) for party in kinds]
    sums = {name: np.concatenate([one[name] for one in by_party]) for name in by_party[0]}
    key_columns = rows["log", *by][sums.pop("example")]
    return key_columns.hstack([pl.Series(name, values) for name, values in sums.items()])


class _Cells:
    """What each seat adds to each game's cells, round by round.

    It is NumPy, since every first load does this, and grouping three times in Polars takes three times as long.
    """

    def __init__(self, rows: pl.DataFrame, by: Sequence[str]) -> None:
        cell_of_row = numbered(rows, ["log", *by])
        # `examples` has a row of each round of each cell.
        cell_rounds = joined(cell_of_row, rows["round"])
        _, examples, place_of_row = np.unique(cell_rounds, return_index=True, return_inverse=True)
        begins_a_cell = np.diff(cell_of_row[examples], prepend=-1) != 0
        self._examples = examples[begins_a_cell]  # a row of each cell
        self._logs = rows["log"].to_numpy().take(self._examples)
        self._cell = np.cumsum(begins_a_cell) - 1  # of each round of each cell
        places = rows["seat"].to_numpy().astype(np.intp) * len(examples) + place_of_row
        shape = (MOST_SEATS, len(examples))
        self._n = np.bincount(places, rows["n"].to_numpy(), math.prod(shape)).reshape(shape)
        self._total = np.bincount(places, rows["total"].to_numpy(), math.prod(shape)).reshape(shape)

    def sums(self, party: int, logs: Array) -> dict[str, Array]:
        """The `SUMS` of this party in these games, with an `example` row of the cell that each is of."""
        seats = [seat for seat in range(MOST_SEATS) if party & (1 << seat)]
        has_party = np.zeros(max(self._logs.max(initial=0), logs.max(initial=0)) + 1, bool)
        has_party[logs] = True
        n = self._n[seats].sum(axis=0)
        total = self._total[seats].sum(axis=0)
        terms = {
            "rounds": n > 0,
            "n": n,
            "total": total,
            "n_squared": n * n,
            "total_squared": total * total,
            "total_by_n": total * n,
        }
        sums = {name: np.bincount(self._cell, values).astype(float, copy=False) for name, values in terms.items()}
        is_wanted = has_party.take(self._logs) & (sums["n"] > 0)
        cells = np.flatnonzero(is_wanted)
        wanted = {name: values[cells] for name, values in sums.items()}
        return {"example": self._examples[cells], "party": np.full(len(cells), party, np.int16), **wanted}


def stored_sums(tables: Mapping[str, pl.DataFrame], bots: Sequence[tuple[str | None, ...]]) -> dict[str, pl.DataFrame]:
    """A batch's tables of sums, by name. `bots` has each game's, by seat."""
    parties = _usual_parties(bots)
    lazy = {name: table.lazy() for name, table in tables.items()}
    stored = {}
    for measure, by in STORED:
        sums = round_sums(measure, by, lazy.__getitem__, parties, "in-memory")  # small, so not worth streaming
        has_whole_numbers = MEASURES[measure].source == "turns"  # 32 bits hold those exactly, and load twice as fast
        stored[table_name(measure, by)] = sums.cast({pl.Float64: pl.Float32}) if has_whole_numbers else sums
    return stored


def table_name(measure: str, by: Iterable[str]) -> str:
    return " ".join(["sums", measure, *sorted(by)])


def _usual_parties(bots: Sequence[tuple[str | None, ...]]) -> pl.DataFrame:
    by_bots = {at_table: _parties_at(at_table) for at_table in set(bots)}
    logs = [log for log, at_table in enumerate(bots) for _ in by_bots[at_table]]
    parties = [party for at_table in bots for party in by_bots[at_table]]
    return pl.DataFrame({"log": logs, "party": parties}, schema={"log": LARGE, "party": SMALL})


def _parties_at(bots: Sequence[str | None]) -> list[int]:
    """The parties that a filter by one player or one bot can choose, and the whole table."""
    seats = range(len(bots))
    parties = {tuple(seats)}
    parties |= {(seat,) for seat in seats}
    parties |= {tuple(seat for seat in seats if bots[seat] == bot) for bot in bots}
    return [sum(1 << seat for seat in party) for party in parties]
