"""The game nights of one folder, and which link opens which."""

import threading
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from ...language import Phrase, PigPileError
from ...live.starting import check_resumable
from ..core.addresses import game_part, game_path, has_own_path
from ..core.runner import Runner
from ..games.open_games import OpenGames
from .invitation import Address, Invitation, invitation
from .table import NightTable
from .table_file import SeatLink, TableFile, matches_secret, read_tables, remove_table, write_table

MOST_TABLES = 500


class NightTables:
    """Any thread may use it. A `game` is named as in a path."""

    def __init__(self, games_folder: Path, games: OpenGames, runner: Runner) -> None:
        self.address: Address | None = None  # a notebook has none, so it lets no phone in
        self._games_folder = games_folder
        self._games = games
        self._runner = runner
        self._lock = threading.RLock()  # guards the list, so that two pages that ask at once open one table
        self._tables: list[NightTable] | None = None  # until they are first needed

    @property
    def all(self) -> list[NightTable]:
        with self._lock:
            if self._tables is None:
                self._tables = [self._table(file) for file in read_tables(self._games_folder)]
            return self._tables

    def any_is_playing(self) -> bool:
        """Whether a screen is open on a game that has not ended."""
        for table in self.all:
            with suppress(PigPileError):  # a game that cannot be opened is not being played
                if table.listeners and table.file.seats and not table.writer.game().finished:
                    return True
        return False

    def invitation(self, path: str) -> Invitation:
        assert self.address
        return invitation(self.address, path)

    def choose_address(self, start: str) -> None:
        """For every table and every page, since which address works depends on the computer's networks alone."""
        if self.address is None or all(network.start != start for network in self.address.networks):
            raise PigPileError(Phrase("night.address_gone"))
        self.address = replace(self.address, start=start)

    def by_code(self, code: str) -> NightTable | None:
        return next((table for table in self.all if matches_secret(table.file.code, code.lower())), None)

    def by_key(self, key: str) -> NightTable | None:
        return next((table for table in self.all if table.file.seat_with([key])), None)

    def of_game(self, game: str) -> NightTable | None:
        """The table at which it is played, or was played before a rematch."""
        return next((table for table in self.all if table.file.seats and game in table.file.games), None)

    def showing(self, game: str) -> NightTable | None:
        """The table that is still at this game, or else the replay of it that is being led."""
        return next((table for table in self.all if table.file.game == game), None)

    def table_for(self, game: str) -> NightTable:
        """The table of a game that is played here, which is opened if it has none."""
        writer = self._games.writer(game)
        self._games.save_if_fork(writer)  # since its links must outlive a restart
        if has_own_path(writer.game_id):
            game = game_part(game_path("play", writer.game_id))
        played = self._games.writer(game).game()
        with self._lock:
            table = self.of_game(game)
            if table:
                return table
            check_resumable(played, "played")
            bots = played.header.bots or [None] * len(played.players)
            seats = [SeatLink(seat) for seat, bot in enumerate(bots) if bot is None]
            if not seats:
                raise PigPileError(Phrase("night.needs_a_person"))
            replay = self.showing(game)
            if replay:  # it must not show the hands of a game that goes on
                self.end(replay)
            return self._add(game, seats)

    def replay_for(self, game: str) -> NightTable:
        """A class keeps its link from one game to the next."""
        with self._lock:
            replays = (table for table in self.all if not table.file.seats)
            return self.showing(game) or next(replays, None) or self._add(game, seats=[])

    def end(self, table: NightTable) -> None:
        with self._lock:
            remove_table(self._games_folder, table.file)
            self._tables = [other for other in self.all if other is not table]
        table.end()

    def _add(self, game: str, seats: list[SeatLink]) -> NightTable:
        if len(self.all) >= MOST_TABLES:
            raise PigPileError(Phrase("night.too_many", limit=MOST_TABLES))
        file = TableFile(format=1, game=game, seats=seats)
        write_table(self._games_folder, file)
        table = self._table(file)
        self._tables = [*self.all, table]
        return table

    def _table(self, file: TableFile) -> NightTable:
        return NightTable(file, self._games_folder, self._games.writer, self._runner)
