"""The games that this process has loaded, so that a frame or a chart with nothing but their ids can lead to them."""

import threading
from collections import deque
from itertools import count
from weakref import WeakValueDictionary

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


_alive: WeakValueDictionary[int, GamesById] = WeakValueDictionary()
_numbers = count()
# `pp.load_all("logs").turns` keeps no season, so the latest are kept here, each with its weight.
_latest: deque[tuple[GamesById, int]] = deque()
_lock = threading.Lock()  # guards `_alive` and `_latest`


def remember(games: GamesById) -> None:
    weight = sum(GAME_WEIGHT if isinstance(log.origin, Game) else 1 for log in games.values())
    with _lock:
        _alive[next(_numbers)] = games
        if 0 < weight <= MOST_WEIGHT:
            _latest.append((games, weight))
        spare = MOST_WEIGHT - sum(weight for _, weight in _latest)
        while spare < 0:
            spare += _latest.popleft()[1]


def known_games(game_ids: set[str]) -> GamesById:
    """Those of the games that have been loaded. Where one was loaded twice, the later."""
    return GamesById({one: games[one] for games in list(_alive.values()) for one in game_ids & games.keys()})
