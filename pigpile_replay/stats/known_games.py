"""The games that this process has loaded, so that a frame or a chart with nothing but their ids can lead to them."""

import threading
from itertools import count
from weakref import WeakValueDictionary

from cachetools import FIFOCache

from ..language import Phrase, PigPileError
from ..log import Game
from .store import Log

MOST_WEIGHT = 50_000  # in about kilobytes: one for a log on disk
GAME_WEIGHT = 200  # for one in memory


class GamesById(dict[str, Log]):
    def open(self, game_id: str) -> Game:
        if game_id not in self:
            raise PigPileError(Phrase("log.no_such_game", game_id=game_id))
        return self[game_id].open()


def weight_of(games: GamesById) -> int:
    return sum(GAME_WEIGHT if isinstance(log.origin, Game) else 1 for log in games.values())


_numbers = count()
_alive: WeakValueDictionary[int, GamesById] = WeakValueDictionary()
# `pp.load_all("logs").turns` keeps no season, so the latest are kept alive here.
_latest: FIFOCache[int, GamesById] = FIFOCache(MOST_WEIGHT, getsizeof=weight_of)
_lock = threading.Lock()  # guards `_alive` and `_latest`


def remember(games: GamesById) -> None:
    with _lock:
        number = next(_numbers)
        _alive[number] = games
        if 0 < weight_of(games) <= _latest.maxsize:
            _latest[number] = games


def known_games(game_ids: set[str]) -> GamesById:
    """Those of the games that have been loaded. Where one was loaded twice, the later."""
    with _lock:
        loads = list(_alive.values())
    return GamesById({game_id: games[game_id] for games in loads for game_id in game_ids & games.keys()})
