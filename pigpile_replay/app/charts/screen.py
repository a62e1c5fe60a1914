"""A chart of the user's own. The page keeps it in view, above whichever board a click has opened."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING

from ...language import Phrase, PigPileError
from ...log import Game
from ...web.assets import asset
from ..app import App
from ..board.moments import Moments, has_moments
from ..core.addresses import moment_path
from ..core.messages import Request
from ..core.screen import Call, Result, Screen
from .requests import GetVega
from .views import BlankView

if TYPE_CHECKING:
    import polars as pl

    from ...charting.numbered_rows import NumberedChart


class Select(Request, tag="select"):
    rows: list[int]


class OpenMark(Request, tag="open_mark"):
    """The rows behind a mark that was clicked. The reply is the address of their moments, if they have any."""

    REPLY = str | None
    rows: list[int]


class ChartScreen(Screen):
    REQUESTS = Select | OpenMark | GetVega

    def __init__(self, app: App, chart: "NumberedChart") -> None:
        from ...stats.known_games import known_games  # slow to import

        super().__init__("/chart")
        self._app = app
        self.chart = chart
        self._list_numbers = count()
        self.selected: Callable[[pl.DataFrame], object] = lambda rows: None
        game_ids = {
            str(game_id) for frame in chart.frames if has_moments(frame) for game_id in frame["game_id"].unique()
        }
        self._games = known_games(game_ids)

    def view(self) -> BlankView:
        return BlankView()

    def handle(self, request: Select | OpenMark | GetVega, call: Call) -> Result | None:
        if isinstance(request, GetVega):
            return Result(asset("vega.js"))
        frame, rows = self.chart.rows(request.rows)
        if isinstance(request, Select):
            self.selected(frame[rows] if rows else frame.clear())
        elif rows and has_moments(frame):
            return Result(self._address_of(frame, rows))
        return None

    def _address_of(self, frame: "pl.DataFrame", rows: list[int]) -> str:
        """One row leads on to all the others; a bar leads to the rows behind it."""
        if len(rows) == 1:
            moments = Moments(frame, self._open)
            first_row = rows[0]
        else:
            moments = Moments(frame[rows], self._open)
            first_row = 0
        name = f"chart-{next(self._list_numbers)}"
        self._app.moments.put(name, moments)
        # Opened now, so that a game which is missing is refused beside the chart, and the board stays.
        moments.moment(first_row)
        return moment_path(name, first_row)

    def _open(self, game_id: str) -> Game:
        from ...stats.known_games import known_games

        games = self._games if game_id in self._games else known_games({game_id})
        if game_id in games:
            return games.open(game_id)
        try:
            return self._app.library.open(game_id, None)
        except PigPileError:
            raise PigPileError(Phrase("moments.not_loaded", game_id=game_id[:60])) from None
