"""The one owner of a folder of games."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ..engine.events import Event, GameStarted
from ..files import LogError
from ..files.disk import SUFFIX, absolute, file_stamp, find_logs, is_folder
from ..language import Phrase, PigPileError
from ..log import Game
from ..log.copies import continues, copy_corrections, copy_moves, copy_notes
from ..log.reader import read
from ..log.writer import Writer, start_log, writer_of
from .club import Club, read_club, write_club
from .headers import GameHeader, header_in, read_header
from .identity import fullest_copy
from .naming import free_path, live_name, upload_names

MOST_UNFINISHED = 5
LOOK_THROUGH = 50  # the newest games of a folder, for unfinished ones
Copies = list[GameHeader]  # the files with one game_id


class GameFolder:
    """Lists, finds and adds the games in and below a folder, which need not exist yet. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder = absolute(folder)
        self._headers: dict[Path, tuple[object, GameHeader]] = {}
        self._games: list[Copies] = []
        self._finished: set[object] = set()  # the stamps of games that need not be read again
        self._next_scan = 0.0
        self._adding = threading.RLock()
        self.changes = 0  # made through this object

    def games(self, fresh: bool = True) -> list[Copies]:
        """Newest first, then by file name. Only headers are read, and only those of files that have changed.

        Without `fresh`, a large folder is looked through less often, so that watching it costs little.
        """
        if fresh or time.monotonic() >= self._next_scan:
            start = time.monotonic()
            self._scan()
            self._next_scan = start + 20 * (time.monotonic() - start)
        return self._games

    def search(self, query: str) -> list[Copies]:
        """Numbers count as parts of longer ones only if nothing is found otherwise."""
        games = self.games(fresh=False)
        found = (
            [copies for copies in games if any(one.matches(query, whole) for one in copies)] for whole in (True, False)
        )
        return next(filter(None, found), [])

    def open(self, game_id: str, file: str | None = None) -> Game:
        """The game with this id, or the log with this name. Only what `games` lists can be opened."""
        for fresh in (False, True):
            copies = self._copies(game_id, file, self.games() if fresh else self._games)
            with suppress(*[LogError] * (not fresh)):  # the last listing may be out of date
                if copies and ((game := read_copies(copies)).game_id == game_id or file is not None):
                    return game
        raise PigPileError(Phrase("log.not_in_folder", game_id=(file or game_id)[:200]))

    def unfinished(self, *sources: str) -> list[tuple[GameHeader, Game]]:
        """The newest games of these sources that can be carried on."""
        found = []
        own = [
            copies for copies in self.games(fresh=False) if copies[0].started and copies[0].started.source in sources
        ]
        for copies in own[:LOOK_THROUGH]:
            if (stamps := stamps_of(copies)) not in self._finished:
                with suppress(LogError):  # the list of games shows bad files
                    if (game := read_copies(copies)).finished:
                        self._finished.add(stamps)
                    else:
                        found.append((header_of(game, copies), game))
            if len(found) == MOST_UNFINISHED:
                break
        return found

    def start(self, events: Sequence[Event]) -> Writer:
        """Begin a game's log. If a game with its id is here, as when a page repeats itself, that one goes on."""
        header = events[0]
        assert isinstance(header, GameStarted)
        with self._adding:
            with suppress(OSError):
                for path in self.folder.glob(f"*-{header.game_id[:6]}{SUFFIX}"):
                    if (started := header_in(path)) and started.game_id == header.game_id:
                        return writer_of(read(path))
            self._next_scan = 0
            return start_log(self.folder / live_name(header), events)

    def save(self, writer: Writer) -> None:
        """Give a file to a game that has been in memory so far."""
        writer.save_as(self.folder / live_name(writer.game().header))

    def add(self, games: Sequence[Game], name: str) -> list[bool]:
        """Take in uploaded games, and say which were new. One that is here gains only what it lacked."""
        with self.changing():
            here = {copies[0].started.game_id: copies for copies in self.games() if copies[0].started}
            known = {game.game_id: read_copies(here[game.game_id]) for game in games if game.game_id in here}
            for game in games:  # all or nothing
                if (own := known.get(game.game_id)) and not (continues(own, game) or continues(game, own)):
                    other = header_of(own, here[game.game_id]).file
                    raise LogError(Path(name), None, Phrase("log.other_moves_here", other=other))
            for game in {game.game_id: game for game in games}.values():
                if own := known.get(game.game_id):
                    with writer_of(own).changing() as ledger:
                        if not continues(own, game):
                            copy_moves(game, ledger)
                        copy_corrections(game, ledger)
                        copy_notes(game, ledger)
                else:
                    game.save(free_path(self.folder, upload_names(name)))
            return [game.game_id not in known for game in games]

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One change to the folder at a time. The next listing is fresh."""
        with self._adding:
            try:
                yield
            finally:
                self.changes, self._next_scan = self.changes + 1, 0

    def change_club(self, change: Callable[[Club], Club]) -> None:
        with self.changing():
            write_club(self.folder, change(read_club([self.folder])))

    def copies_of(self, game_id: str) -> Copies:
        return self._copies(game_id, None, self.games())

    def _scan(self) -> None:
        known, headers = self._headers, {}
        for path in find_logs([self.folder]) if is_folder(self.folder) else ():
            stamp = file_stamp(path)
            unchanged = path in known and known[path][0] == stamp
            headers[path] = known[path] if unchanged else (stamp, read_header(self.folder, path))
        games: dict[object, Copies] = {}
        for _, header in sorted(headers.values(), key=lambda pair: pair[1].order, reverse=True):
            games.setdefault(header.started.game_id if header.started else header.path, []).append(header)
        self._headers, self._games = headers, list(games.values())

    @staticmethod
    def _copies(game_id: str, file: str | None, games: list[Copies]) -> Copies:
        if file is not None:
            return [header for copies in games for header in copies if header.file == file]
        return next((copies for copies in games if copies[0].started and copies[0].started.game_id == game_id), [])


def read_copies(copies: Copies) -> Game:
    """The copy that counts. A damaged one is passed over if there is a sound one."""
    games, errors = [], []
    for header in copies:
        try:
            games.append(read(header.path))
        except LogError as error:
            errors.append(error)
    if not games:
        raise errors[0]
    return fullest_copy(games)


def header_of(game: Game, copies: Copies) -> GameHeader:
    return next(header for header in copies if header.path == game.file)


def stamps_of(copies: Copies) -> object:
    """Changes whenever one of the files does."""
    return tuple((header.path, file_stamp(header.path)) for header in copies)
