"""One player's page."""

from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import urlencode

from ...language import Language, in_every_language, say
from ..app import App
from ..charts.views import Dashboard, DashboardView
from ..coach.requests import ReviewMore
from ..core.memo import Memo
from ..core.messages import Request
from ..core.screen import Call, Result
from .habit_views import Reviewing
from .screen import SeasonScreen

if TYPE_CHECKING:
    from ...coach.season_reviewing import SeasonReviewer
    from ...stats import Season


class PlayerScreen(SeasonScreen):
    """The page of the player whom the query's filter names. It reviews their games itself, the latest first."""

    REQUESTS: ClassVar[Any] = SeasonScreen.REQUESTS | ReviewMore

    def __init__(self, app: App, path: str) -> None:
        super().__init__(app, path)
        self._reviewer: Memo[SeasonReviewer] = Memo()

    def view(self) -> DashboardView:
        view = super().view()
        reviewer = self._reviewer.peek(self._games_key)
        if reviewer:
            view.reviewing = Reviewing(reviewer.games, reviewer.games_left, in_every_language(reviewer.time_left()))
        return view

    def handle(self, request: Request, call: Call) -> Result | None:
        if not isinstance(request, ReviewMore):
            return super().handle(request, call)
        from ...coach.season_reviewing import SeasonReviewer  # slow to import
        from .player_dashboard import with_bot_games

        reviewer = self._reviewer.get(
            self._games_key, lambda: SeasonReviewer(with_bot_games(self.season()), newest_first=True)
        )
        reviewer.work()
        return None

    @property
    def _games_key(self) -> object:
        """All that decides which games the page has."""
        return self.query, self._app.library.changes

    def _dashboard(self, season: "Season", filters: dict[str, str], lang: Language) -> Dashboard:
        from .player_dashboard import is_of_one_player, player_dashboard  # slow to import

        if is_of_one_player(season):
            return player_dashboard(season, lang, filters)
        return super()._dashboard(season, filters, lang)

    def _filters_of_marks(self, season: "Season", filters: dict[str, str]) -> dict[str, str]:
        from .filters import COUNT_BOTS
        from .player_dashboard import count_added_bot_games, is_of_one_player

        if is_of_one_player(season) and count_added_bot_games(season):
            return filters | {COUNT_BOTS: "1"}
        return filters

    def _add_links(
        self, dashboard: Dashboard, *, whole: "Season", season: "Season", filters: dict[str, str], lang: Language
    ) -> None:
        """Back to everybody's standings."""
        others = {name: value for name, value in filters.items() if name != "player"}
        dashboard.links.append(("standings", say("charts.standings", lang), f"/season?{urlencode(others)}"))
