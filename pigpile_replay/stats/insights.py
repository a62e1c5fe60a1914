"""Any measure by any dimension, for the games and players of a season."""

from collections.abc import Sequence

import polars as pl

from .measures import MEASURES
from .round_intervals import with_intervals
from .round_sums import SUMS, round_sums, table_name
from .season import Season

col = pl.col
ROUND_COUNTS = ("rounds", "even_rounds")  # what a cell rests on. `Season.insights` leaves them out
# These dimensions are the same in all of a party's rounds.
_OF_A_PARTY = {
    "player": col("player"),
    "table_size": col("table_size"),
    "options": col("options").cast(pl.String),
    "month": col("date").dt.strftime("%Y-%m"),
}


def insights(
    season: Season,
    measure: str,
    by: str | Sequence[str] = (),
    *,
    decisions: pl.DataFrame | None = None,
    pooled: pl.Expr | None = None,
) -> pl.DataFrame:
    """A row for each cell that has anything in it, sorted by `by`. With no `by`, the whole season is one cell.

    The columns are those of `by`, `value`, `low`, `high`, `n` and `ROUND_COUNTS`. A thin cell has no interval.
    Beyond `CHOICES` there are the other `MEASURES`, the dimensions `turn` for turns and `cause` for washes, and
    `pickups`, `late_pickups`, `face_up` and `place` (in the game) for pigs. `loss` needs `decisions`, from
    coach/insights.py. `pooled` replaces a column of `by`, and the cells that it gives one value become one cell.
    """
    season = season.for_standings
    by = [by] if isinstance(by, str) else list(by)
    carried = [name for name in by if name in _OF_A_PARTY]
    within = [name for name in by if name not in _OF_A_PARTY]
    parties = season.single_seats if "player" in by else season.parties
    parties = parties.select("log", "party", *(_OF_A_PARTY[name].alias(name) for name in carried))
    table = table_name(measure, within)
    has_usual_parties = "player" in by or season.wanted.is_by_one_name_at_most
    if has_usual_parties and season.roster.store.has_table(table):
        sums = season.roster.sums_by_party(table).of(parties, carried)
    else:
        sums = _added_up(_summed_now(season, measure, within, parties, decisions), by)
    if pooled is not None:
        sums = _added_up(sums.with_columns(pooled), by)
    cells = with_intervals(sums, MEASURES[measure])[*by, "value", "low", "high", "n", *ROUND_COUNTS]
    cells = cells.with_columns(col("n", "rounds").cast(pl.Int64))
    return cells.sort(by) if by else cells


def _summed_now(
    season: Season, measure: str, within: Sequence[str], parties: pl.DataFrame, decisions: pl.DataFrame | None
) -> pl.DataFrame:
    if decisions is not None:
        parties = parties.join(decisions, on="log", how="semi")
    logs = parties["log"].unique().sort().to_list()

    def tables(name: str) -> pl.LazyFrame:
        if name == "decisions" and decisions is not None:
            return decisions.lazy()
        return season.roster.store.scan(name, logs)

    sums = round_sums(measure, within, tables, parties)
    return sums.join(parties, on=["log", "party"])


def _added_up(rows: pl.DataFrame, by: Sequence[str]) -> pl.DataFrame:
    added = col(*SUMS).sum()
    return rows.group_by(by).agg(added) if by else rows.select(added).filter(col("n") > 0)
