"""A game's dashboard in a saved page, in every language."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...language import LANGUAGES, Language
from ...log import Game
from .dashboard_views import GameDashboard


class SavedDashboard(Struct):
    rest: GameDashboard  # its blocks have no rows
    # For `blocks` and then `by_turn`: by dataset and by field, an index into the shared columns.
    tables: list[dict[str, dict[str, int]]]


class SavedCharts(Struct):
    """Rows compress far better a column at a time, and most columns serve several charts and every language."""

    columns: list[list[Any]]
    dashboards: dict[Language, SavedDashboard]


def dashboards_of(game: Game, colours: Sequence[str]) -> dict[Language, GameDashboard]:
    """`colours` are by seat."""
    from .dashboard import game_dashboard, season_of  # slow to import

    season = season_of(game)
    return {lang: game_dashboard(season, lang, colours=colours) for lang in LANGUAGES}


def by_column(dashboards: dict[Language, GameDashboard]) -> SavedCharts:
    charts = SavedCharts(columns=[], dashboards={})
    places: dict[bytes, int] = {}

    def place_of(column: list[Any]) -> int:
        place = places.setdefault(msgspec.json.encode(column), len(places))
        if place == len(charts.columns):
            charts.columns.append(column)
        return place

    def table_of(rows: list[dict[str, Any]]) -> dict[str, int]:
        fields = rows[0] if rows else ()
        return {field: place_of([row[field] for row in rows]) for field in fields}

    for lang, dashboard in dashboards.items():
        blocks = [*dashboard.blocks, *dashboard.by_turn]
        charts.dashboards[lang] = SavedDashboard(
            rest=replace(
                dashboard,
                blocks=[replace(block, datasets={}) for block in dashboard.blocks],
                by_turn=[replace(block, datasets={}) for block in dashboard.by_turn],
            ),
            tables=[{name: table_of(rows) for name, rows in block.datasets.items()} for block in blocks],
        )
    return charts
