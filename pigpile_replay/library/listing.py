"""A folder's games as they were at one look, and reading a listed game from its copies."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from operator import attrgetter

from ..files import LogError
from ..files.disk import file_stamp
from ..log import Game
from ..log.copies import Joined, join_copies
from ..log.reader import read
from .came_back import came_back
from .days import day_of
from .headers import GameHeader

Copies = list[GameHeader]  # the files with one game_id


class Listing:
    """Every list of games here has the newest first, and is replaced when it changes, so any thread may read it."""

    def __init__(self, headers: Iterable[GameHeader] = ()) -> None:
        self.games: list[Copies] = []
        self._by_id: dict[str, Copies] = {}
        for header in sorted(headers, key=attrgetter("order"), reverse=True):
            if header.game_id in self._by_id:
                self._by_id[header.game_id].append(header)
                continue
            copies = [header]
            self.games.append(copies)
            if header.game_id is not None:
                self._by_id[header.game_id] = copies

        logs = ((header.path, game_id) for game_id, copies in self._by_id.items() for header in copies)
        self.came_back = came_back(logs)  # the ids of removed games that are listed all the same
        self.corrected = [copies for copies in self.games if any(header.corrected for header in copies)]
        self._by_day: defaultdict[date | None, list[Copies]] = defaultdict(list)
        for copies in self.games:
            for day in {day_of(header.started_at) for header in copies}:
                self._by_day[day].append(copies)

    def copies_of(self, game_id: str) -> Copies:
        return self._by_id.get(game_id, [])

    def with_file(self, file: str) -> Copies:
        """Just the log with this name, without its game's other copies."""
        return [header for copies in self.games for header in copies if header.file == file]

    def on_day(self, day: date | None) -> list[Copies]:
        return self._by_day.get(day, [])

    def add_new_game(self, header: GameHeader) -> None:
        """List a log that has just been begun, under an id that no other has."""
        assert header.game_id is not None
        copies = [header]
        day = day_of(header.started_at)
        self._by_id[header.game_id] = copies
        self._by_day[day] = _inserted(copies, self.on_day(day))
        self.games = _inserted(copies, self.games)


def _inserted(new: Copies, games: list[Copies]) -> list[Copies]:
    place = bisect_left(games, x=True, key=lambda copies: copies[0].order < new[0].order)  # the first that is older
    return [*games[:place], new, *games[place:]]


def read_copies(copies: Copies) -> Game:
    """The game with all that its copies say."""
    return join_listed(copies).game


def join_listed(copies: Copies) -> Joined:
    return join_copies(sound_copies(copies))


def sound_copies(copies: Copies) -> list[Game]:
    """A damaged one is passed over if there is a sound one."""
    games = []
    errors = []
    for header in copies:
        try:
            games.append(read(header.path))
        except LogError as error:
            errors.append(error)
    if not games:
        raise errors[0]
    return games


def header_of(game: Game, copies: Copies) -> GameHeader:
    return next(header for header in copies if header.path == game.file)


def stamps_of(copies: Copies) -> object:
    """Changes whenever one of the files does."""
    return tuple((header.path, file_stamp(header.path)) for header in copies)
