"""One game, with its replay, dashboard and review a click apart."""

from typing import Any, Literal

from ..log import Game
from .replay import Replay
from .tabs import Tabs

View = Literal["replay", "dashboard", "review"]


class Study(Tabs):
    def __init__(self, game: Game, lang: str, view: View = "replay", **viewing: Any) -> None:
        """`viewing` goes to the replay."""
        self.replay = Replay(game, lang, **viewing)
        super().__init__({"replay": lambda: self.replay, "dashboard": self._dashboard, "review": self._review}, lang)
        self._pick(view)

    # Both are slow to import, and many people only ever replay.
    def _dashboard(self) -> object:
        from .dashboards import GameDashboard

        return self._at_this_moment(GameDashboard(self.replay.game, self.lang))

    def _review(self) -> object:
        from .reviewing import GameReview

        return self._at_this_moment(GameReview(self.replay.game, self.lang))

    def _at_this_moment(self, screen: Any) -> object:
        screen.replay.seq = self.replay.seq
        return screen

    def close(self) -> None:
        self.replay.close()
        super().close()
