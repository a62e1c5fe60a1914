"""The board at one of a list of moments."""

from ...log.writer import writer_of
from ..app import App
from ..core.addresses import moment_path
from .moments import Moments
from .screen import GameScreen
from .views import GameView, MomentView
from .visibility import sees_all


class MomentScreen(GameScreen):
    """Each row has a path of its own, so the page steps by going to the next path."""

    def __init__(self, app: App, name: str, moments: Moments, row: int) -> None:
        game, self._seq = moments.moment(row)
        writer = writer_of(game)
        super().__init__(app, app.games.hold("games", writer), writer)
        self.path = moment_path(name, row)
        self.row = row
        self._rows = len(moments)
        self._columns = moments.columns(row)

    def view(self) -> GameView:
        view = super().view()
        may_show_columns = self.spoilers and sees_all(self.perspective)
        view.opening_seq = self._seq
        view.moment = MomentView(row=self.row + 1, rows=self._rows, columns=self._columns if may_show_columns else None)
        return view
