"""One player's page."""

from typing import TYPE_CHECKING
from urllib.parse import urlencode

from ...language import Language, say
from ..charts.views import Dashboard
from .screen import SeasonScreen

if TYPE_CHECKING:
    from ...stats import Season


class PlayerScreen(SeasonScreen):
    """The page of the player whom the query's filter names."""

    def _dashboard(self, season: "Season", lang: Language) -> Dashboard:
        from .player_dashboard import is_of_one_player, player_dashboard  # slow to import

        if is_of_one_player(season):
            return player_dashboard(season, lang)
        return super()._dashboard(season, lang)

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
