"""The one owner of a folder of games."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ..engine.events import Event, GameStarted
from ..files import LogError, stored
from ..files.disk import SUFFIX, absolute, file_stamp, find_logs, is_folder
from ..language import Phrase, PigPileError
from ..log import Game
from ..log.copies import Joined, join_copies, take_in
from ..log.game import tidy
from ..log.outline import Outline, is_of_people, outline_of
from ..log.reader import read
from ..log.writer import Writer, start_log, writer_of
from .aliases import check_different_people
from .club import Club, read_club, write_club
from .headers import GameHeader, header_in, read_header
from .naming import free_path, live_name, upload_names

MOST_UNFINISHED = 5
LOOK_THROUGH = 50  # the newest games of a folder, for unfinished ones
QUICK_LOOK = 0.05  # seconds
Copies = list[GameHeader]  # the files with one game_id


class GameFolder:
    """Lists, finds and adds the games in and below a folder, which need not exist yet. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder = absolute(folder)
        self._headers: dict[Path, tuple[object, GameHeader]] = {}
        self._games: list[Copies] = []
        self._finished: set[object] = set()  # the stamps of games that need not be read again
        self._next_scan = 0.0
        self._outlines: dict[Path, tuple[object, Outline | None]] = {}  # with the stamps of the game's files
        self._was_there = is_folder(self.folder)
        self._stamp: int | None = None
        self._next_look = 0.0
        self.changes = 0  # counts those made through this object, and those that `look_for_changes` has found

    def check_not_moved(self) -> None:
        """A folder that was there and has gone is not made anew, since the club's games would then lie in two."""
        is_there = is_folder(self.folder)
        if self._was_there and not is_there:
            raise LogError(self.folder, None, Phrase("log.folder_moved"))
        self._was_there = is_there

    def stamp(self) -> int:
        """Changes whenever a log or a file of the club's settings does."""
        if not is_folder(self.folder):
            return 0
        self._was_there = True
        settings = [*self.folder.glob("*.txt"), *self.folder.glob("*.json")]
        return hash(tuple((path, file_stamp(path)) for path in (*find_logs([self.folder]), *sorted(settings))))

    def look_for_changes(self, now: bool = False) -> None:
        """Count what other programs have done in `changes`. Without `now`, a large folder is looked at less often."""
        start = time.monotonic()
        if not now and start < self._next_look:
            return
        stamp = self.stamp()
        if self._stamp not in (None, stamp):
            self.changes += 1
            self._next_scan = 0
        self._stamp = stamp
        took = time.monotonic() - start
        self._next_look = start + 20 * took if took > QUICK_LOOK else 0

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
        """The game with this id, or the log with this name. Only what `games` lists can be opened.

        What a game's other copies add is first appended to the main one, so that later changes build on all of it.
        """
        game = None
        with suppress(LogError):  # the last listing may be out of date
            game = self._open_listed(game_id, file, self.games(fresh=False))
        game = game or self._open_listed(game_id, file, self.games())
        if game is None:
            raise PigPileError(Phrase("log.not_in_folder", game_id=(file or game_id)[:200]))
        return game

    def outline(self, copies: Copies) -> Outline | None:
        """None unless it is a sound game of people."""
        if not (copies[0].started and is_of_people(copies[0].started)):
            return None
        stamps = stamps_of(copies)
        seen, outline = self._outlines.get(copies[0].path, (None, None))
        if seen != stamps:
            try:
                outline = outline_of(read_copies(copies).ledger)
            except LogError:
                outline = None
            self._outlines[copies[0].path] = (stamps, outline)
        return outline

    def unfinished(self, *sources: str) -> list[tuple[GameHeader, Game]]:
        """The newest games of these sources that can be carried on."""
        found = []
        own = [
            copies for copies in self.games(fresh=False) if copies[0].started and copies[0].started.source in sources
        ]
        for copies in own[:LOOK_THROUGH]:
            stamps = stamps_of(copies)
            if stamps not in self._finished:
                with suppress(LogError):  # the list of games shows bad files
                    game = read_copies(copies)
                    if game.finished:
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
        check_different_people(self.folder, header)
        with self.changing():
            with suppress(OSError):
                for path in self.folder.glob(f"*-{header.game_id[:6]}{SUFFIX}"):
                    started = header_in(path)
                    if started and started.game_id == header.game_id:
                        return writer_of(read(path))
            return start_log(self.folder / live_name(header), events)

    def save(self, writer: Writer) -> None:
        """Give a file to a game that has been in memory so far."""
        self.check_not_moved()
        writer.save_as(self.folder / live_name(writer.game().header))

    def add(self, game: Game, name: str) -> bool:
        """Take in an uploaded log, and say whether its game is new. One that is here gains only what it lacked."""
        with self.changing():
            copies = self.copies_of(game.game_id)
            if not copies:
                check_different_people(self.folder, game.header)
                self.store(game, free_path(self.folder, upload_names(name)))
                return True
            own = self.open(game.game_id)
            try:
                clash = join_copies([own, game]).clash
            except LogError:
                other = header_of(own, copies).file
                raise LogError(Path(name), None, Phrase("log.other_moves_here", other=other)) from None
            if clash:  # it stays a copy of its own, until somebody picks one
                self.store(game, free_path(self.folder, upload_names(name)))
            else:
                with writer_of(own).changing() as ledger:
                    take_in(ledger, [game])
            return False

    def store(self, game: Game, path: Path) -> Path:
        if not stored.store_new(path, tidy(game.data)):
            raise LogError(path, None, Phrase("log.exists"))
        return path

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One change to the folder at a time, whichever program makes it. The next listing is fresh."""
        self.check_not_moved()
        with stored.changing(self.folder):
            self._was_there = True
            try:
                yield
            finally:
                self.changes += 1
                self._next_scan = 0

    def change_club(self, change: Callable[[Club], Club]) -> None:
        with self.changing():
            write_club(self.folder, change(read_club([self.folder])))

    def copies_of(self, game_id: str) -> Copies:
        return self._copies(game_id, None, self.games())

    def _scan(self) -> None:
        known = self._headers
        headers = {}
        self._was_there |= is_folder(self.folder)
        for path in find_logs([self.folder]) if is_folder(self.folder) else ():
            stamp = file_stamp(path)
            unchanged = path in known and known[path][0] == stamp
            headers[path] = known[path] if unchanged else (stamp, read_header(self.folder, path))
        games: dict[object, Copies] = {}
        for _, header in sorted(headers.values(), key=lambda pair: pair[1].order, reverse=True):
            games.setdefault(header.started.game_id if header.started else header.path, []).append(header)
        self._headers, self._games = headers, list(games.values())

    def _open_listed(self, game_id: str, file: str | None, games: list[Copies]) -> Game | None:
        copies = self._copies(game_id, file, games)
        if not copies:
            return None
        joined = join_listed(copies)
        if file is None and joined.game.game_id != game_id:
            return None
        if joined.game is joined.main:
            return joined.game
        writer = writer_of(joined.main)
        with suppress(LogError), writer.changing() as ledger:  # a folder that cannot be written still opens
            take_in(ledger, [joined.game])
        return writer.game()

    @staticmethod
    def _copies(game_id: str, file: str | None, games: list[Copies]) -> Copies:
        if file is not None:
            return [header for copies in games for header in copies if header.file == file]
        return next((copies for copies in games if copies[0].started and copies[0].started.game_id == game_id), [])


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
