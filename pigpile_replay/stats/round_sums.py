"""The sums from which a measure and its interval follow. They add up over games, so a filter only adds them.

What happens in one round goes together, so an interval needs each round's own total, squared. That total depends on
which seats count. So the sums are taken for a *party*: some seats of one game, written as a bit for each seat.
"""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import numpy.typing as npt
import polars as pl

from ..engine.players import TABLE_SIZES
from .measures import MEASURES, Tables, rows_for
from .schemas import LARGE, SMALL

col = pl.col
PARTIES_A_GAME = 1 << max(TABLE_SIZES)
SUMS = ("rounds", "n", "total", "n_squared", "total_squared", "total_by_n")

# The measures, with what splits them within a game, that are cached with the frames. They are those of the
# dashboard, which then never goes through the turns. `player`, `table_size`, `options` and `month` come free.
STORED: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("pile_size", ("turn",)),
    ("pile_size", ("phase", "turn")),
    ("pickup_rate", ()),
    ("pickup_rate", ("top",)),
    ("pickup_size", ()),
    ("pickup_size", ("phase",)),
    ("wash_size", ("phase",)),
    ("pigs", ()),
    ("pigs", ("late_pickups",)),
    ("pigs_above", ("face_up",)),
)


def round_sums(measure: str, by: Sequence[str], tables: Tables, members: pl.LazyFrame) -> pl.LazyFrame:
    """The `SUMS` for each `log`, `party` and value of `by`. `members` has a row for each `seat` of each party."""
    measured = MEASURES[measure]
    keys = list(dict.fromkeys(["round", *by]))
    rows = rows_for(measured, by, tables).select(
        "log", "seat", *keys, total=measured.total.cast(pl.Float64), n=measured.n.cast(pl.Float64)
    )
    by_seat = rows.filter(col("n") > 0).group_by("log", "seat", *keys).agg(col("total", "n").sum())
    by_round = by_seat.join(members, on=["log", "seat"]).group_by("log", "party", *keys).agg(col("total", "n").sum())
    return (
        by_round.with_columns(
            rounds=pl.lit(1.0),
            n_squared=col("n") * col("n"),
            total_squared=col("total") * col("total"),
            total_by_n=col("total") * col("n"),
        )
        .group_by("log", "party", *by)
        .agg(col(*SUMS).sum())
    )


def stored_sums(tables: Mapping[str, pl.DataFrame], bots: Sequence[Sequence[str | None]]) -> dict[str, pl.DataFrame]:
    """A batch's tables of sums, by name. `bots` has each game's, by seat."""
    members = members_of(_usual_parties(bots)).collect().lazy()
    queries = {
        table_name(measure, by): round_sums(measure, by, lambda name: tables[name].lazy(), members)
        for measure, by in STORED
    }
    return {name: query.sort("log", "party").collect() for name, query in queries.items()}


def table_name(measure: str, by: Iterable[str]) -> str:
    return " ".join(["sums", measure, *sorted(by)])


def members_of(parties: pl.DataFrame) -> pl.LazyFrame:
    """A row for each `seat` of each party."""
    seats = pl.LazyFrame({"seat": range(max(TABLE_SIZES))}, schema={"seat": SMALL})
    is_member = (col("party") & pl.lit(2, SMALL).pow("seat")) > 0
    return parties.lazy().select("log", "party").join(seats, how="cross").filter(is_member)


def _usual_parties(bots: Sequence[Sequence[str | None]]) -> pl.DataFrame:
    """The parties that a filter by one player or one bot can choose, and the whole table."""
    rows = []
    for log, at_table in enumerate(bots):
        seats = range(len(at_table))
        parties = {tuple(seats)}
        parties |= {(seat,) for seat in seats}
        parties |= {tuple(seat for seat in seats if at_table[seat] == bot) for bot in at_table}
        rows += [(log, sum(1 << seat for seat in party)) for party in parties]
    return pl.DataFrame(rows, schema={"log": LARGE, "party": SMALL}, orient="row")


class SumsByParty:
    """A table of sums in which a party's rows lie together, and are found without a search."""

    def __init__(self, rows: pl.DataFrame, logs: int) -> None:
        keys = _keys(rows)
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        self._rows = rows.drop("log", "party")
        self._first = np.zeros(logs * PARTIES_A_GAME, np.int32)
        self._count = np.zeros(logs * PARTIES_A_GAME, np.int32)
        self._first[keys[firsts]] = firsts
        self._count[keys[firsts]] = np.diff(firsts, append=len(keys))

    def of(self, parties: pl.DataFrame, carried: Sequence[str]) -> pl.DataFrame:
        """The rows of these parties, each with the `carried` columns of its party."""
        keys = _keys(parties)
        counts = self._count[keys]
        owners = np.repeat(np.arange(len(keys), dtype=np.uint32), counts)
        shifts = self._first[keys] - (np.cumsum(counts) - counts)
        rows = self._rows[np.arange(len(owners)) + shifts[owners]]
        return rows.with_columns(parties[name].gather(owners) for name in carried)


def _keys(rows: pl.DataFrame) -> npt.NDArray[np.int64]:
    return rows["log"].to_numpy().astype(np.int64) * PARTIES_A_GAME + rows["party"].to_numpy()
