"""Explore: a chart of any measure by any dimension, and the moments behind its bars."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...language import Language, for_a_screen
from ...web.assets import asset
from ..app import App
from ..charts.requests import GetVega, LoadCharts
from ..core.memo import Memo
from ..core.screen import Call, Result, Screen
from .explore_views import ExploreView, Found, Insight

if TYPE_CHECKING:
    from ...stats import Season


class ExploreScreen(Screen):
    """Beside the season's filters, the query has `measure` and `by` for the chart, and `what` with its conditions."""

    REQUESTS = LoadCharts | GetVega

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
        self._whole: Memo[Season] = Memo()
        self._insight: Memo[Insight] = Memo()
        self._found: Memo[Found] = Memo()
        self._loaded: Memo[ExploreView] = Memo()

    def poll(self) -> None:
        if self._app.own_season is None:
            self._app.library.look_for_changes()

    def view(self) -> ExploreView:
        """What is out of date stays on show until the page has asked again."""
        changes = self._app.library.changes
        current = self._loaded.peek((self.query, self.lang, changes))
        view = current or self._loaded.last or ExploreView()
        return replace(view, charts_current=current is not None, folder_changes=changes)

    def handle(self, request: LoadCharts | GetVega, call: Call) -> Result | None:
        if isinstance(request, GetVega):
            return Result(asset("vega.js"))
        self.poll()
        # The reader may choose others meanwhile.
        query = self.query
        lang = self.lang
        changes = self._app.library.changes
        self._loaded.get((query, lang, changes), lambda: self._view_of(query, lang, changes))
        return None

    def _view_of(self, query: dict[str, str], lang: Language, changes: int) -> ExploreView:
        from .filters import filtered, filters_in, filters_of  # slow to import
        from .insight import chosen_insight, insight_of
        from .notices import in_brief, problem_lines

        whole = self._whole.get(changes, self._app.season)
        season = filtered(whole, query).for_standings
        measure, by = chosen_insight(season, query)
        shown = (filters_in(query), lang, changes)
        insight = self._insight.get((shown, measure, by), lambda: insight_of(season, measure, by, lang))
        notices = season.notices()
        problems_heading = problem_lines(season, lang)[:1]
        return ExploreView(
            insight=replace(insight, chart=replace(insight.chart, spec=None)),
            spec=insight.chart.spec,
            found=self._moments(season, query, lang, changes),
            filters=filters_of(whole, query),
            notes=[*(for_a_screen(notice, lang) for notice in notices), *problems_heading],
            notes_in_brief=" · ".join(filter(None, [in_brief(notices, lang), *problems_heading])),
        )

    def _moments(self, season: "Season", query: dict[str, str], lang: Language, changes: int) -> Found:
        from .finder import find_moments, found_view, read_search

        search = read_search(season, query)

        def find() -> Found:
            moments, counts = find_moments(season, search)
            self._app.moments.put(search.name, moments)
            return found_view(season, search, moments, counts=counts, lang=lang)

        return self._found.get((search, lang, changes), find)
