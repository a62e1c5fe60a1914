"""The dashboard of many games, and the screen that finds moments in them."""

import threading
from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import urlencode

from ..language import Language, say
from ..log.writer import writer_of
from ..web.assets import asset
from .addresses import FINDER
from .app import App
from .chart_requests import GetVega, LoadCharts, SaveReport
from .messages import Request
from .saved_pages import report_page
from .screen import Call, Download, Result, Screen
from .views import DashboardView

if TYPE_CHECKING:
    from ..stats import Season


class OpenMoment(Request, tag="moment"):
    game_id: str
    seq: int


class SeasonScreen(Screen):
    """The query has the filters, by name. Loading the season may take a minute."""

    REQUESTS: ClassVar[Any] = LoadCharts | SaveReport | OpenMoment | GetVega

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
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
        with self._loading:
            query, lang = self.query, self.lang
            self._shown = ((query, lang), self._view_of(self._unfiltered(), query, lang))

    def report(self) -> bytes:
        from .season_dashboard import season_dashboard

        return report_page(season_dashboard(self.season(), self.lang), self.lang)

    def _unfiltered(self) -> "Season":
        if self._whole is None:
            self._whole = self._app.season()
        return self._whole

    def _view_of(self, whole: "Season", query: dict[str, str], lang: Language) -> DashboardView:
        from .season_dashboard import season_dashboard
        from .season_filters import FILTERS, filtered, filters_of

        charts = season_dashboard(filtered(whole, query), lang)
        kept = urlencode({name: query[name] for name in FILTERS if name in query})
        charts.onward = (say("moments.find", lang), f"{FINDER}?{kept}")
        return DashboardView(charts, True, filters_of(whole, query))


class FinderScreen(SeasonScreen):
    """The query also has `what`, `pile_from`, `pile_to` and `top`."""

    REQUESTS = LoadCharts

    def _view_of(self, whole: "Season", query: dict[str, str], lang: Language) -> DashboardView:
        from .finder import find_moments, finder_dashboard, finder_filters, query_name
        from .season_filters import filtered

        found, total = find_moments(season := filtered(whole, query), query)
        self._app.keep_moments(query_name(query), found)
        return DashboardView(finder_dashboard(season, query, found, total, lang), True, finder_filters(whole, query))
