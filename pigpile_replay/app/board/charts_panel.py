"""A game's charts, for its dashboard and for the board's panel. They are slow to make, so the page asks for them."""

from dataclasses import dataclass

from ...language import Language
from ...log import Game
from ...log.copies import as_it_was
from ..core.memo import Memo
from ..core.packed import Packable
from .dashboard_views import GameDashboard


@dataclass(frozen=True, kw_only=True)
class WantedCharts:
    game: Game
    lang: Language
    until: int | None  # with no spoilers, the seq at which they stop

    @property
    def key(self) -> object:
        return self.game.fingerprint, self.lang, self.until

    @property
    def is_too_early(self) -> bool:
        """With no spoilers, there are no charts until a round is over."""
        return self.until == 0

    def make(self) -> GameDashboard:
        from .dashboard import game_dashboard  # slow to import

        game = self.game if self.until is None else as_it_was(self.game, self.until)
        return game_dashboard(game, self.lang)


@dataclass(frozen=True)
class _Loaded:
    dashboard: Packable[GameDashboard]
    until: int | None


class ChartsPanel:
    def __init__(self) -> None:
        self._loaded: Memo[_Loaded] = Memo()

    def load(self, wanted: WantedCharts) -> GameDashboard:
        loaded = self._loaded.get(wanted.key, lambda: _Loaded(Packable(wanted.make()), wanted.until))
        return loaded.dashboard.value

    def view(self, wanted: WantedCharts) -> tuple[GameDashboard | None, bool]:
        """The charts to show, and whether they are those that are wanted.

        Old ones stay until the new are made, unless they stop at another moment and so might spoil the game.
        """
        current = self._loaded.peek(wanted.key)
        loaded = current or self._loaded.last
        if loaded is None or loaded.until != wanted.until:
            return None, False
        return loaded.dashboard.value, current is not None

    def rest(self) -> None:
        loaded = self._loaded.last
        if loaded:
            loaded.dashboard.pack()
