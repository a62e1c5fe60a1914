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
        from .player_dashboard import player_dashboard  # slow to import

        names_one_player = season.wanted.player is not None and len(season.filter(count_bots=True).standings()) == 1
        if names_one_player:
            return player_dashboard(season, lang)
        return super()._dashboard(season, lang)

    def _add_links(
        self, dashboard: Dashboard, *, whole: "Season", season: "Season", filters: dict[str, str], lang: Language
    ) -> None:
        """Back to everybody's standings."""
        others = {name: value for name, value in filters.items() if name != "player"}
        dashboard.links.append(("standings", say("charts.standings", lang), f"/season?{urlencode(others)}"))
