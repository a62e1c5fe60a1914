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
    worked_out = rows.with_columns(**{name: value for name, value in given.items() if isinstance(value, pl.Expr)})
    parts = []
    for name, value in given.items():
        values = worked_out[name].to_list() if isinstance(value, pl.Expr) else [value] * len(rows)
        # Each different value is encoded once, since that is slow.
        encoded = {one: urlencode({name: one}) for one in set(values) if one is not None}
        parts.append([encoded.get(one) for one in values])
    queries = ["&".join(filter(None, row)) for row in zip(*parts, strict=True)]
    return rows.with_columns(moments=pl.Series(queries, dtype=pl.String))


def whole_tables(season: Season) -> dict[str, int]:
    """The conditions of a mark that counts everybody at the table, whichever players are chosen."""
    return {} if season.seats["chosen"].all() else {"whole_tables": 1}
