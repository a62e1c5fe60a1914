"""The dashboard of many games."""

from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import urlencode

from msgspec.structs import replace

from ...language import Language, say
from ...log.writer import writer_of
from ...render.stills import Still, html_still
from ...web.assets import asset
from ..app import App
from ..charts.requests import GetVega, LoadCharts, SaveReport
from ..charts.still import dashboard_parts
from ..charts.views import Dashboard, DashboardView, with_specs_apart
from ..core.addresses import CLUB, FINDER, POST, PUBLISH
from ..core.memo import Memo
from ..core.messages import Request
from ..core.packed import Packable
from ..core.screen import Call, Download, Result, Screen
from ..saved.page import page_of
from ..saved.screen import SavedScreen
from .saved_page import saved_season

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
        self._whole: Memo[Season] = Memo()
        self._loaded: Memo[Packable[DashboardView]] = Memo()

    def season(self) -> "Season":
        """The frames behind the charts, as filtered now."""
        from .filters import filtered  # slow to import

        return filtered(self._unfiltered(), self.query)

    def poll(self) -> None:
        if self._shows_library:
            self._app.library.look_for_changes()

    def view(self) -> DashboardView:
        """Charts that are out of date stay on show until the page has asked for new ones."""
        changes = self._app.library.changes
        current = self._loaded.peek((self.query, self.lang, changes, self._latest_review()))
        loaded = current or self._loaded.last
        view = loaded.value if loaded else DashboardView(charts=None)
        return replace(with_specs_apart(view), charts_current=current is not None, folder_changes=changes)

    def still(self, seq: int) -> Still:
        loaded = self._loaded.last
        charts = loaded.value.charts if loaded else None
        if charts is None:
            return super().still(seq)
        return html_still(dashboard_parts(charts, self.lang))

    def rest(self) -> None:
        loaded = self._loaded.last
        if loaded:
            loaded.pack()

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case OpenMoment():
                return Result(go=self._address_of(request))
            case GetVega():
                return Result(asset("vega.js"))
            case SaveReport():
                return Result(Download("pig-pile-report.html", page_of(self.report()).decode()))
            case LoadCharts():
                self.load_charts()
        return None

    def load_charts(self) -> None:
        self.poll()
        # The reader may choose others meanwhile.
        query = self.query
        lang = self.lang
        changes = self._app.library.changes
        whole = self._unfiltered()
        key = (query, lang, changes, self._latest_review())
        self._loaded.get(key, lambda: Packable(self._view_of(whole, query, lang)))

    def report(self) -> SavedScreen:
        season = self.season()
        return saved_season(lambda lang: self._dashboard(season, {}, lang), self.lang)

    @property
    def _shows_library(self) -> bool:
        """It does not if a notebook has given a season of its own."""
        return self._app.own_season is None

    def _unfiltered(self) -> "Season":
        return self._whole.get(self._app.library.changes, self._app.season)

    def _latest_review(self) -> int:
        """It changes when one of the games is reviewed, here or in another tab."""
        whole = self._whole.last
        if whole is None:
            return 0
        from ...coach.reviewed_games import latest_review  # slow to import

        return latest_review(whole)

    def _address_of(self, moment: OpenMoment) -> str:
        game = self._unfiltered().game(moment.game_id)
        if self._shows_library:
            game = self._app.library.open(game.game_id)  # which writes down what its other copies add
        path = self._app.games.hold("games", writer_of(game))
        return f"{path}?seq={moment.seq}"

    def _dashboard(self, season: "Season", filters: dict[str, str], lang: Language) -> Dashboard:
        """Without the links, which a report leaves out."""
        from .dashboard import season_dashboard

        return season_dashboard(season, lang)

    def _view_of(self, whole: "Season", query: dict[str, str], lang: Language) -> DashboardView:
        from ...stats.figures import count_rounds_with_moves
        from .filters import AS_GIVEN, filtered, filters_in, filters_of
        from .standings import link_players

        season = filtered(whole, query)
        filters = filters_in(query)
        dashboard = self._dashboard(season, filters, lang)
        link_players(dashboard, filters)
        self._add_links(dashboard, whole=whole, season=season, filters=filters, lang=lang)
        if count_rounds_with_moves(season) and not dashboard.habits:  # a player's page reviews by itself
            dashboard.links.append(("review", say("coach.tab_coach", lang), f"/season/review?{urlencode(filters)}"))
        if dashboard.blocks:
            dashboard.onward = (
                say("season.explore", lang),
                f"{FINDER}?{urlencode(self._filters_of_marks(season, filters))}",
            )
        form = filters_of(whole, query)
        chips_say_all = all(one.value != AS_GIVEN for one in form)
        if chips_say_all:
            dashboard.filters_in_words = ""
        return DashboardView(dashboard, filters=form)

    def _filters_of_marks(self, season: "Season", filters: dict[str, str]) -> dict[str, str]:
        """Those under which Explore counts the games that the charts here count."""
        return filters

    def _add_links(
        self, dashboard: Dashboard, *, whole: "Season", season: "Season", filters: dict[str, str], lang: Language
    ) -> None:
        """To the post, the site and the club's page, with the doubts that can be settled there."""
        if len(season):
            dashboard.links.append(("post", say("season.post", lang), f"{POST}?{urlencode(filters)}"))
            dashboard.links.append(("publish", say("site.link", lang), PUBLISH))
        if self._shows_library:
            dashboard.links.append(("club", say("club.club", lang), CLUB))
            dashboard.doubts = [doubt.say(lang) for doubt in whole.roster.doubts]
