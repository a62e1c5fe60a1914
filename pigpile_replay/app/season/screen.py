"""The dashboard of many games, and the screen that finds moments in them."""

import threading
from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import urlencode

from ...language import Language, say
from ...log.writer import writer_of
from ...web.assets import asset
from ..app import App
from ..charts.requests import GetVega, LoadCharts, SaveReport
from ..charts.views import Dashboard, DashboardView
from ..core.addresses import CLUB, FINDER, PLAYER_PAGE, POST
from ..core.messages import Request
from ..core.packed import Packable
from ..core.screen import Call, Download, Result, Screen
from ..saved_pages import report_page

if TYPE_CHECKING:
    from ...stats import Season


class OpenMoment(Request, tag="moment"):
    game_id: str
    seq: int


class SeasonScreen(Screen):
    """The query has the filters, by name. Loading the season may take a minute."""

    REQUESTS: ClassVar[Any] = LoadCharts | SaveReport | OpenMoment | GetVega

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
        self._whole: tuple[int, Season] | None = None  # with the count of the library's changes
        self._shown: tuple[object, Packable[DashboardView]] = (None, Packable(DashboardView(None)))
        self._loading = threading.Lock()

    def season(self) -> "Season":
        """The frames behind the charts, as filtered now."""
        from .filters import filtered  # slow to import

        return filtered(self._unfiltered(), self.query)

    def poll(self) -> None:
        if self._app.own_season is None:
            self._app.library.look_for_changes()

    def view(self) -> DashboardView:
        key, shown = self._shown
        return DashboardView(shown.value.charts, key == self._key(), shown.value.filters, self._app.library.changes)

    def rest(self) -> None:
        _, shown = self._shown
        shown.pack()

    def handle(self, request: Request, call: Call) -> Result | None:
        if isinstance(request, OpenMoment):
            game = self._unfiltered().game(request.game_id)
            if self._app.own_season is None:  # which writes down what its other copies add
                game = self._app.library.open(game.game_id)
            path = self._app.hold("games", writer_of(game))
            return Result(go=f"{path}?seq={request.seq}")
        if isinstance(request, GetVega):
            return Result(asset("vega.js"))
        if isinstance(request, SaveReport):
            return Result(Download("pig-pile-report.html", self.report().decode()))
        self.load_charts()
        return None

    def load_charts(self) -> None:
        with self._loading:
            self.poll()
            query, lang, _ = key = self._key()
            self._shown = (key, Packable(self._view_of(self._unfiltered(), query, lang)))

    def report(self) -> bytes:
        return report_page(self._dashboard(self.season(), self.lang), self.lang)

    def _key(self) -> tuple[dict[str, str], Language, int]:
        return self.query, self.lang, self._app.library.changes

    def _dashboard(self, season: "Season", lang: Language) -> Dashboard:
        from .dashboard import season_dashboard

        return season_dashboard(season, lang)

    def _unfiltered(self) -> "Season":
        if self._whole is None or self._whole[0] != self._app.library.changes:
            self._whole = (self._app.library.changes, self._app.season())
        return self._whole[1]

    def _view_of(self, whole: "Season", query: dict[str, str], lang: Language) -> DashboardView:
        from ...stats.figures import count_rounds_with_moves
        from .dashboard import link_players
        from .filters import FILTERS, filtered, filters_of

        charts = self._dashboard(season := filtered(whole, query), lang)
        kept = urlencode({name: query[name] for name in FILTERS if name in query})
        link_players(charts, {name: query[name] for name in FILTERS if name in query})
        if self.path == PLAYER_PAGE:
            others = urlencode({name: query[name] for name in FILTERS if name in query and name != "player"})
            charts.links = [("standings", say("charts.standings", lang), f"/season?{others}")]
        elif len(season):
            charts.links = [("post", say("season.post", lang), f"{POST}?{kept}")]
        if self._app.own_season is None and self.path != PLAYER_PAGE:
            charts.links.append(("club", say("club.club", lang), CLUB))
            charts.doubts = [doubt.say(lang) for doubt in whole.roster.doubts]
        if count_rounds_with_moves(season):
            charts.links.append(("review", say("coach.tab_coach", lang), f"/season/review?{kept}"))
            charts.onward = (say("moments.find", lang), f"{FINDER}?{kept}")
        return DashboardView(charts, True, filters_of(whole, query))


class PlayerScreen(SeasonScreen):
    """The page of the player whom the query's filter names."""

    def _dashboard(self, season: "Season", lang: Language) -> Dashboard:
        from .player_dashboard import player_dashboard

        one = season.wanted.player is not None and len(season.filter(count_bots=True).standings()) == 1
        return player_dashboard(season, lang) if one else super()._dashboard(season, lang)


class FinderScreen(SeasonScreen):
    """The query also has `what`, `pile_from`, `pile_to` and `top`."""

    REQUESTS = LoadCharts

    def _view_of(self, whole: "Season", query: dict[str, str], lang: Language) -> DashboardView:
        from .filters import filtered
        from .finder import find_moments, finder_dashboard, finder_filters, query_name

        season = filtered(whole, query)
        found, total = find_moments(season, query)
        self._app.keep_moments(query_name(query), found)
        return DashboardView(finder_dashboard(season, query, found, total, lang), True, finder_filters(whole, query))
