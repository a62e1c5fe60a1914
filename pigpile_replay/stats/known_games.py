"""The games that this process has loaded, so that a frame or a chart with nothing but their ids can lead to them."""

from collections import deque
from itertools import count
from weakref import WeakValueDictionary

from ..language import Phrase, PigPileError
from ..log import Game
from .store import Log


class GamesById(dict[str, Log]):
    def open(self, game_id: str) -> Game:
        if game_id not in self:
            raise PigPileError(Phrase("log.no_such_game", game_id=game_id))
        return self[game_id].open()


_alive: WeakValueDictionary[int, GamesById] = WeakValueDictionary()
_numbers = count()
_latest: deque[GamesById] = deque(maxlen=16)  # `pp.load_all("logs").turns` keeps no season


def remember(games: GamesById) -> None:
    _alive[next(_numbers)] = games
    _latest.append(games)


def known_games(game_ids: set[str]) -> GamesById:
    """Those of the games that have been loaded. Where one was loaded twice, the later."""
    return GamesById({one: games[one] for games in list(_alive.values()) for one in game_ids & games.keys()})
