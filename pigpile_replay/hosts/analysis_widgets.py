"""The widgets that lead from frames and charts to the board."""

from itertools import count
from typing import TYPE_CHECKING, Any

import traitlets

from ..app.app import App
from ..app.game import GameScreen
from ..app.moment_board import MomentScreen
from ..app.moments import Moments, as_moments_frame
from ..app.own_chart import ChartScreen
from ..app.screen import ProblemScreen, Screen
from ..app.stills import Still, still_of_chart
from ..charts.themes import THEMES
from ..language import Phrase, PigPileError
from .boot import OwnChart
from .notebook_widgets import WithBoard
from .widget import ONE_AT_A_TIME

if TYPE_CHECKING:
    import polars as pl

    from ..charts.own import NumberedChart
    from ..stats import Season


class MomentsWidget(WithBoard):
    """Steps through the rows of `moments`. That frame, and the index `row`, can be set, observed and linked."""

    moments = traitlets.Any()
    row = traitlets.Int()

    def __init__(self, app: App, season: "Season", frame: object, lang: str | None) -> None:
        self._app, self._season, self._names = app, season, map("frame-{}".format, count())
        self._list(moments := self._check_moments({"value": frame}))
        super().__init__(app, self._screen_at(0), lang, {"panel": "moments"})
        self.moments = moments
        self.observe(self._moved, ["moments", "row"])

    @traitlets.validate("moments")
    def _check_moments(self, proposal: Any) -> "pl.DataFrame":
        frame = as_moments_frame(proposal["value"])
        for game_id in frame["game_id"].drop_nulls().unique(maintain_order=True):
            if str(game_id) not in self._season.roster.logs:
                raise PigPileError(Phrase("log.no_such_game", game_id=game_id))
        return frame

    @traitlets.validate("row")
    def _check_row(self, proposal: Any) -> int:
        if not 0 <= proposal["value"] < max(1, len(self._moments)):
            raise traitlets.TraitError(f"row must be from 0 to {max(0, len(self._moments) - 1)}")
        return int(proposal["value"])

    def _list(self, frame: "pl.DataFrame") -> None:
        self._name = next(self._names)
        self._moments = self._app.keep_moments(self._name, Moments(frame, self._season.game))

    def _screen_at(self, row: int) -> Screen:
        if not len(self._moments):
            return ProblemScreen("/no-moments", PigPileError(Phrase("moments.empty")))
        return MomentScreen(self._app, self._name, self._moments, row)

    def _moved(self, change: dict[str, Any]) -> None:
        with ONE_AT_A_TIME:
            if change["name"] == "moments":
                self._list(self.moments)
            row, shown = 0 if change["name"] == "moments" else self.row, self.client.screen
            if not (isinstance(shown, MomentScreen) and (shown.name, shown.row) == (self._name, row)):
                query = {"panel": "moments"} | {key: shown.query[key] for key in shown.query.keys() & {"eyes"}}
                self.client.show(self._screen_at(row), query, self.lang, self.spoilers)
            self.row = row

    def _follow_the_board(self, board: GameScreen) -> None:
        super()._follow_the_board(board)
        if isinstance(board, MomentScreen):
            self.row = board.row


class ChartWidget(WithBoard):
    """A chart. `selection` has the rows that are selected, and can be observed."""

    selection = traitlets.Any(read_only=True)

    def __init__(self, app: App, chart: "NumberedChart", lang: str | None) -> None:
        self._chart, screen = chart, ChartScreen(app, chart)
        super().__init__(app, screen, lang, chart=OwnChart(chart.spec, chart.selections, THEMES))
        screen.selected = lambda rows: self.set_trait("selection", rows)
        screen.selected(chart.rows([])[0].clear())

    def still(self) -> Still:
        return still_of_chart(self._chart.spec, self.lang)
