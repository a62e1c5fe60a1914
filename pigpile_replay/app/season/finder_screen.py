"""The screen that finds moments in a season."""

from typing import TYPE_CHECKING

from ...language import Language
from ..charts.requests import LoadCharts
from ..charts.views import DashboardView
from .screen import SeasonScreen

if TYPE_CHECKING:
    from ...stats import Season


class FinderScreen(SeasonScreen):
    """Beside the season's filters, the query has `what`, `pile_from`, `pile_to` and `top`."""

    REQUESTS = LoadCharts

    def _view_of(self, whole: "Season", query: dict[str, str], lang: Language) -> DashboardView:
        from .filters import filtered  # slow to import
        from .finder import find_moments, finder_dashboard, finder_filters, query_name

        season = filtered(whole, query)
        found, total = find_moments(season, query)
        name = query_name(query)
        self._app.moments.put(name, found)
        dashboard = finder_dashboard(season, found, name=name, total=total, lang=lang)
        return DashboardView(dashboard, filters=finder_filters(whole, query))
