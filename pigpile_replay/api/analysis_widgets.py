"""The widgets that lead from frames and charts to the board."""

from typing import TYPE_CHECKING, Any

import traitlets
from msgspec.structs import replace

from ..app.board.moment_screen import MomentScreen
from ..app.board.moments import Moments, as_moments_frame
from ..app.board.saved_moments import saved_moments
from ..app.board.screen import GameScreen
from ..app.board.visibility import eyes_in_other_games
from ..app.charts.screen import ChartScreen
from ..app.charts.still import still_of_chart
from ..app.core.packed import Packable
from ..app.core.screen import ProblemScreen, Screen
from ..app.saved.screen import SavedScreen
from ..charting.themes import THEMES
from ..hosts.boot import OwnChart
from ..hosts.widget import ONE_AT_A_TIME
from ..language import Phrase, PigPileError
from ..render.stills import Still
from .board_widgets import ReplayWidget
from .opening import default_app

if TYPE_CHECKING:
    import polars as pl

    from ..charting.numbered_rows import NumberedChart
    from ..stats import Season

NAME = "frame"


class FrameTrait(traitlets.TraitType["pl.DataFrame", "pl.DataFrame | pl.LazyFrame"]):
    """Each frame counts as a change. Traitlets would compare it with the last, which Polars warns of."""

    def set(self, obj: traitlets.HasTraits, value: Any) -> None:
        old = obj._trait_values.get(str(self.name))  # noqa: SLF001  as traitlets does
        new = self._validate(obj, value)
        obj._trait_values[str(self.name)] = new  # noqa: SLF001
        obj.notify_change(traitlets.Bunch(name=self.name, old=old, new=new, owner=obj, type="change"))


class MomentsWidget(ReplayWidget):
    """Steps through the rows of `moments`. That frame and the index `row` can be set and observed.

    >>> season = pp.load_all("logs")
    >>> board = season.replay(season.turns.filter(pl.col("picked_up") >= 15))
    >>> board.row = 1
    >>> board.seq == board.moments["seq"][1]
    True

    Setting `moments` goes back to row 0. `embed` and `save_html` keep every row, with its game and its columns.
    """

    moments = FrameTrait()
    row = traitlets.Int()

    def __init__(self, season: "Season", frame: object, lang: str | None) -> None:
        self._app = default_app()
        self._season = season
        moments = as_moments_frame(frame)
        self._list(moments)
        super().__init__(self._app, self._screen_at(0), lang, {"panel": "moments"})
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
        self._moments = self._app.moments.put(NAME, Moments(frame, self._season.game))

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
            is_at_the_row = isinstance(shown, MomentScreen) and shown.row == row
            if is_new or not is_at_the_row:
                query = {"panel": "moments"}
                eyes = shown.query.get("eyes")
                if eyes:
                    query["eyes"] = eyes_in_other_games(self.board.game, eyes) if self.board else eyes
                self.client.show(self._screen_at(row), query, self.lang, self.spoilers)
            self.row = row

    def _saved(self, *, anonymous: bool, charts: bool) -> SavedScreen:
        if charts:
            raise PigPileError(Phrase("saved.saved_without_charts"))
        with self._in_use():
            board = self.board
            eyes = self.client.screen.query.get("eyes", "")
        names = self._season.roster.names
        return saved_moments(
            self._moments,
            row=self.row,
            seq=self.seq if isinstance(board, MomentScreen) else None,
            eyes=eyes_in_other_games(board.game, eyes) if board and eyes else eyes,
            spoilers=self.spoilers,
            anonymous=anonymous,
            other_names={*names, *names.values()},
            lang=self.lang,
        )

    def _follow_the_board(self, board: GameScreen) -> None:
        super()._follow_the_board(board)
        if isinstance(board, MomentScreen):
            self.row = board.row


class ChartWidget(ReplayWidget):
    """A chart. `selection` has the rows that are selected, and can be observed.

    >>> shown = pp.charts.show(pp.charts.race("logs/teaching-example.jsonl"))
    >>> shown.selection.is_empty()
    True

    `selection` cannot be set, and is empty until the reader selects something.
    """

    OPENS_ON_CHARTS = True
    selection = FrameTrait(read_only=True)

    def __init__(self, chart: "NumberedChart", lang: str | None) -> None:
        app = default_app()
        self._spec = Packable(chart.spec)
        screen = ChartScreen(app, replace(chart, spec={}))  # it needs only the frames
        super().__init__(app, screen, lang, chart=OwnChart(chart.spec, chart.selections, THEMES))
        screen.selected = lambda rows: self.set_trait("selection", rows)
        frame, _rows = chart.rows([])
        screen.selected(frame.clear())

    def rest(self) -> None:
        super().rest()
        self._spec.pack()

    def still(self) -> Still:
        return still_of_chart(self._spec.value, self.lang)
