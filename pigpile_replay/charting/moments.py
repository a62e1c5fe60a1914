"""The moments behind a season's mark, as a query for the screen that lists them."""

from urllib.parse import urlencode

import polars as pl

from ..stats import Season

# The kind of moment that is behind each public measure.
KIND_OF_MEASURE = {
    "pile_size": "turn",
    "pickup_rate": "pickup",
    "pickup_size": "pickup",
    "wash_rate": "wash",
    "pigs": "round",
    "loss": "loss",
}
# In an address these two names are filters, which would narrow the chart beside the moments too.
_RENAMED = {"table_size": "seats", "options": "rules"}


def with_moments(rows: pl.DataFrame, *, what: str | pl.Expr, **conditions: object) -> pl.DataFrame:
    """Adds the column `moments`. A condition is a value or an expression, and a null lifts it.

    stats/moments.py lists what can be looked for, and the conditions.
    """
    given = {"what": what, **{_RENAMED.get(name, name): value for name, value in conditions.items()}}
    columns = {name: value if isinstance(value, pl.Expr) else pl.lit(value) for name, value in given.items()}
    queries = []
    for row in rows.with_columns(**columns).select(*columns).iter_rows(named=True):
        queries.append(urlencode({name: value for name, value in row.items() if value is not None}))
    return rows.with_columns(moments=pl.Series(queries, dtype=pl.String))


def whole_tables(season: Season) -> dict[str, int]:
    """The conditions of a mark that counts everybody at the table, whichever players are chosen."""
    return {} if season.seats["chosen"].all() else {"whole_tables": 1}
