"""The dashboard of many games, and a single chart of the user's own."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..log.writer import writer_of
from ..web.assets import asset
from .app import App
from .chart_requests import GetVega, LoadCharts, SaveReport
from .messages import Request
from .saved_pages import report_page
from .screen import Call, Download, Result, Screen
from .views import ChartBlock, Dashboard, DashboardView

if TYPE_CHECKING:
    from ..stats import Season


class OpenMoment(Request, tag="moment"):
    game_id: str
    seq: int


class SeasonScreen(Screen):
    """The query has the filters, by name. `load` gives the season, which may take a minute."""

    REQUESTS = LoadCharts | SaveReport | OpenMoment | GetVega

    def __init__(self, app: App, path: str, load: Callable[[], "Season"]) -> None:
        super().__init__(path)
        self._app, self._load = app, load
        self._whole: Season | None = None
        self._shown: tuple[object, DashboardView] = (None, DashboardView(None))
        self._loading = threading.Lock()

    def season(self) -> "Season":
        """The frames behind the charts, as filtered now."""
        from .season_filters import filtered  # slow to import

        return filtered(self._unfiltered(), self.query)

    def view(self) -> DashboardView:
        key, shown = self._shown
        return DashboardView(shown.charts, key == (self.query, self.lang), shown.filters)

    def handle(self, request: Request, call: Call) -> Result | None:
        if isinstance(request, OpenMoment):
            path = self._app.hold("games", writer_of(self._unfiltered().game(request.game_id)))
            return Result(go=f"{path}?seq={request.seq}")
        if isinstance(request, GetVega):
            return Result(asset("vega.js"))
        if isinstance(request, SaveReport):
            return Result(Download("pig-pile-report.html", self.report().decode()))
        self.load_charts()
        return None

    def load_charts(self) -> None:
        from .dashboards import season_dashboard
        from .season_filters import filtered, filters_of

        with self._loading:
            query, lang, whole = self.query, self.lang, self._unfiltered()
            charts = season_dashboard(filtered(whole, query), lang)
            self._shown = ((query, lang), DashboardView(charts, True, filters_of(whole, query)))

    def report(self) -> bytes:
        from .dashboards import season_dashboard

        return report_page(season_dashboard(self.season(), self.lang), self.lang)

    def _unfiltered(self) -> "Season":
        if self._whole is None:
            self._whole = self._load()
        return self._whole


class ChartScreen(Screen):
    REQUESTS = GetVega

    def __init__(self, spec: dict[str, Any]) -> None:
        from ..charts.output import THEMES

        super().__init__("/chart")
        self._view = DashboardView(Dashboard(THEMES, [ChartBlock(spec, wide=True)]))

    def view(self) -> DashboardView:
        return self._view

    def handle(self, request: GetVega, call: Call) -> Result:
        return Result(asset("vega.js"))
