"""The widgets that lead from frames and charts to the board."""

from typing import TYPE_CHECKING, Any

import traitlets
from msgspec.structs import replace

from ..app.app import App
from ..app.board.moment_board import MomentScreen
from ..app.board.moments import Moments, as_moments_frame
from ..app.board.screen import GameScreen
from ..app.board.visibility import eyes_in_other_games
from ..app.charts.own_chart import ChartScreen
from ..app.core.packed import Packable
from ..app.core.screen import ProblemScreen, Screen
from ..app.stills import Still, still_of_chart
from ..charting.themes import THEMES
from ..language import Phrase, PigPileError
from .boot import OwnChart
from .notebook_widgets import WithBoard
from .widget import ONE_AT_A_TIME

if TYPE_CHECKING:
    import polars as pl

    from ..charting.numbered_rows import NumberedChart
    from ..stats import Season

NAME = "frame"


class FrameTrait(traitlets.TraitType[Any, Any]):
    """Each frame counts as a change. Traitlets would compare it with the last, which Polars warns of."""

    def set(self, obj: traitlets.HasTraits, value: Any) -> None:
        old, new = obj._trait_values.get(str(self.name)), self._validate(obj, value)  # noqa: SLF001  as traitlets does
        obj._trait_values[str(self.name)] = new  # noqa: SLF001
        obj.notify_change(traitlets.Bunch(name=self.name, old=old, new=new, owner=obj, type="change"))


class MomentsWidget(WithBoard):
    """Steps through the rows of `moments`. That frame and the index `row` can be set and observed."""

    moments = FrameTrait()
    row = traitlets.Int()

    def __init__(self, app: App, season: "Season", frame: object, lang: str | None) -> None:
        self._app = app
        self._season = season
        self._list(moments := as_moments_frame(frame))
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
        # Always under one name, so that a step which is under way when the frame changes lands in the new one.
        self._moments = self._app.keep_moments(NAME, Moments(frame, self._season.game))

    def _screen_at(self, row: int) -> Screen:
        if not len(self._moments):
            return ProblemScreen("/no-moments", PigPileError(Phrase("moments.empty")))
        return MomentScreen(self._app, NAME, self._moments, row)

    def _moved(self, change: dict[str, Any]) -> None:
        with ONE_AT_A_TIME:
            is_new = change["name"] == "moments"
            if is_new:
                self._list(self.moments)
            row = 0 if is_new else self.row
            shown = self.client.screen
            if is_new or not (isinstance(shown, MomentScreen) and shown.row == row):
                query = {"panel": "moments"}
                eyes = shown.query.get("eyes")
                if eyes:
                    query["eyes"] = eyes_in_other_games(self.board.game, eyes) if self.board else eyes
                self.client.show(self._screen_at(row), query, self.lang, self.spoilers)
            self.row = row

    def _follow_the_board(self, board: GameScreen) -> None:
        super()._follow_the_board(board)
        if isinstance(board, MomentScreen):
            self.row = board.row


class ChartWidget(WithBoard):
    """A chart. `selection` has the rows that are selected, and can be observed."""

    OPENS_ON_CHARTS = True
    selection = FrameTrait(read_only=True)

    def __init__(self, app: App, chart: "NumberedChart", lang: str | None) -> None:
        self._spec = Packable(chart.spec)
        screen = ChartScreen(app, replace(chart, spec={}))  # it needs only the frames
        super().__init__(app, screen, lang, chart=OwnChart(chart.spec, chart.selections, THEMES))
        screen.selected = lambda rows: self.set_trait("selection", rows)
        screen.selected(chart.rows([])[0].clear())

    def rest(self) -> None:
        super().rest()
        self._spec.pack()

    def still(self) -> Still:
        return still_of_chart(self._spec.value, self.lang)
