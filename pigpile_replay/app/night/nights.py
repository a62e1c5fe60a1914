"""The game nights of one folder, and which link opens which."""

import threading
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from ...language import Phrase, PigPileError
from ...live.starting import check_resumable
from ...log.writer import Writer
from .night import Night
from .night_file import NightFile, SeatLink, is_secret, nights_folder, read_nights, remove_night, write_night

MOST_NIGHTS = 500


class Nights:
    def __init__(self, games_folder: Path, open_game: Callable[[str], Writer]) -> None:
        self._games_folder = games_folder
        self._open_game = open_game
        self._lock = threading.RLock()
        self._read: list[Night] | None = None

    @cached_property
    def _folder(self) -> Path:
        return nights_folder(self._games_folder)

    @property
    def all(self) -> list[Night]:
        with self._lock:
            if self._read is None:
                self._read = [self._night(kept) for kept in read_nights(self._folder)]
            return self._read

    def by_code(self, code: str) -> Night | None:
        return next((night for night in self.all if is_secret(night.kept.code, code.lower())), None)

    def by_key(self, key: str) -> Night | None:
        return next((night for night in self.all if night.kept.seat_with([key])), None)

    def of_game(self, game: str) -> Night | None:
        """The table at which it is played, or was played before a rematch."""
        return next((night for night in self.all if night.kept.seats and game in night.kept.games), None)

    def showing(self, game: str) -> Night | None:
        """The table that is still at this game, or else the replay of it that is being led."""
        return next((night for night in self.all if night.kept.game == game), None)

    def table_for(self, game: str) -> Night:
        """The table of a game that is played here, which is opened if it has none."""
        played = self._open_game(game).game()
        with self._lock:
            night = self.of_game(game)
            if night:
                return night
            check_resumable(played, "played")
            bots = played.header.bots or [None] * len(played.players)
            seats = [SeatLink(seat) for seat, bot in enumerate(bots) if bot is None]
            if not seats:
                raise PigPileError(Phrase("night.needs_a_person"))
            replay = self.showing(game)
            if replay:  # it must not show the hands of a game that goes on
                self.end(replay)
            return self._add(NightFile(1, game, seats))

    def replay_for(self, game: str) -> Night:
        """A class keeps its link from one game to the next."""
        with self._lock:
            night = self.showing(game) or next((one for one in self.all if not one.kept.seats), None)
            return night or self._add(NightFile(1, game, []))

    def end(self, night: Night) -> None:
        with self._lock:
            remove_night(self._folder, night.kept)
            self._read = [one for one in self.all if one is not night]
        night.end()

    def _add(self, kept: NightFile) -> Night:
        if len(self.all) >= MOST_NIGHTS:
            raise PigPileError(Phrase("night.too_many", limit=MOST_NIGHTS))
        write_night(self._folder, kept)
        self._read = [*self.all, night := self._night(kept)]
        return night

    def _night(self, kept: NightFile) -> Night:
        return Night(kept, self._folder, self._games_folder, self._open_game)
