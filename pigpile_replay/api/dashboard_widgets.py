"""The widgets that open on a dashboard's charts. Importing this loads Polars."""

from pathlib import Path

from ..app.saved.page import page_of
from ..app.saved.screen import SavedScreen
from ..app.season.saved_page import behind_the_question
from ..app.season.screen import SeasonScreen
from ..app.spoilers import wants_results
from ..files import PathLike
from ..files.disk import write_export
from ..language import Phrase, PigPileError
from .board_widgets import WithBoard
from .season import Season, load_all, public_season


class GameDashboardWidget(WithBoard):
    """One game's dashboard. A click on a mark opens its board, as does setting `seq`.

    >>> dashboard = pp.dashboard("logs/teaching-example.jsonl")

    Unless `spoilers` is off, the charts tell how the game ends, even if the board stands at its start.
    """

    OPENS_ON_CHARTS = True

    @property
    def season(self) -> Season:
        """The frames behind the charts.

        >>> len(dashboard.season)
        1

        They are of the whole game, whichever round is chosen on screen.
        """
        return load_all(self.game)

    def save_html(self, path: PathLike, anonymous: bool = False) -> Path:
        """Write the game's page with its charts, which opens at the dashboard and works offline.

        >>> dashboard.save_html("report.html").name
        'report.html'

        It has the board too, so from a view of all cards it holds every card. It has no notes.
        """
        return write_export(path, page_of(self._saved(anonymous=anonymous, charts=True)))

    def _saved(self, *, anonymous: bool, charts: bool) -> SavedScreen:
        if charts:
            return self._game_screen().report(anonymous=anonymous)
        return super()._saved(anonymous=anonymous, charts=False)


class SeasonWidget(WithBoard):
    """The standings and charts of many games.

    >>> dashboard = pp.dashboard(["logs/simulated-02.jsonl", "logs/simulated-05.jsonl"])

    It has a `game` only while the reader has one open. `embed` keeps that game, or else the season.
    """

    OPENS_ON_CHARTS = True
    _first_screen: SeasonScreen

    @property
    def season(self) -> Season:
        """The frames behind the charts.

        >>> len(dashboard.season)
        2

        They are filtered as the screen is now.
        """
        return public_season(self._first_screen.season())

    def save_html(self, path: PathLike) -> Path:
        """Write the charts as one page that draws offline.

        >>> dashboard.save_html("report.html").name
        'report.html'

        The page is filtered as the screen is now.
        """
        return write_export(path, page_of(self._report()))

    def _saved(self, *, anonymous: bool, charts: bool) -> SavedScreen:
        if self.board:
            return super()._saved(anonymous=anonymous, charts=charts)
        if anonymous:
            raise PigPileError(Phrase("saved.season_has_names"))
        return self._report()

    def _report(self) -> SavedScreen:
        self._first_screen.lang = self.lang
        report = self._first_screen.report()
        return report if wants_results(self.client.screen) else behind_the_question(report)
