"""The one owner of a folder of games."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from weakref import WeakValueDictionary

from cachetools import LRUCache, cachedmethod

from ..engine.events import Event, GameStarted
from ..files import LogError, stored
from ..files.disk import absolute, file_stamp, find_logs, is_folder
from ..language import Phrase, PigPileError
from ..log import Game
from ..log.copies import join_copies, take_in
from ..log.game import tidy
from ..log.outline import Outline, is_of_people, outline_of
from ..log.reader import read
from ..log.writer import Writer, start_log, writer_of
from .admission import check_new_log
from .aliases import people_at, usual_key
from .came_back import marks_in, unmark_removed
from .club import Club, read_club, write_club
from .headers import GameHeader, header_in, read_header
from .listing import Copies, Listing, header_of, join_listed, read_copies, stamps_of
from .naming import free_path, live_name, live_names_with, upload_names

MOST_UNFINISHED = 5
NEWEST_TO_CHECK = 50  # games of a folder, for unfinished ones
MOST_OUTLINES = 5000
SMALL_FOLDER = 100  # games
QUICK_LOOK_SECONDS = 0.05
REST_FACTOR = 20  # a look through the folder is followed by a rest that is this many times as long


def _by_stamps(_: "GameFolder", copies: Copies) -> object:
    return stamps_of(copies)


class GameFolder:
    """Lists, finds and adds the games in and below a folder, which need not exist yet. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder = absolute(folder)
        self.changes = 0  # counts those made through this object, and those that `look_for_changes` has found
        self._was_there = is_folder(self.folder)
        self._listing = Listing()
        self._next_listing = 0.0
        self._stamp: int | None = None
        self._next_look = 0.0
        self._headers: WeakValueDictionary[object, GameHeader] = WeakValueDictionary()  # kept while they are listed
        self._outlines: LRUCache[object, Outline | None] = LRUCache(MOST_OUTLINES)
        self._unfinished: LRUCache[object, bool] = LRUCache(4 * NEWEST_TO_CHECK)
        self._cache_lock = threading.Lock()  # guards the two above, which even a look-up reorders

    # Watching

    def check_not_moved(self) -> None:
        """A folder that was there and has gone is not made anew, since the club's games would then lie in two."""
        is_there = is_folder(self.folder)
        if self._was_there and not is_there:
            raise LogError(self.folder, None, Phrase("log.folder_moved"))
        self._was_there = is_there

    def stamp(self) -> int:
        """Changes whenever a log, a file of the club's settings or a mark in its trash does."""
        if not is_folder(self.folder):
            return 0
        self._was_there = True
        settings = sorted([*self.folder.glob("*.txt"), *self.folder.glob("*.json"), *marks_in(self.folder)])
        files = find_logs([self.folder]) + settings
        return hash(tuple((path, file_stamp(path)) for path in files))

    def look_for_changes(self, *, now: bool = False) -> None:
        """Count what other programs have done in `changes`. Without `now`, a large folder is looked at less often."""
        start = time.monotonic()
        if not now and start < self._next_look:
            return
        stamp = self.stamp()
        if self._stamp is not None and stamp != self._stamp:
            self.changes += 1
            self._next_listing = 0
        self._stamp = stamp
        took = time.monotonic() - start
        self._next_look = start + REST_FACTOR * took if took > QUICK_LOOK_SECONDS else 0

    # Listing and opening

    def listing(self, *, fresh: bool = True) -> Listing:
        """Only headers are read, and only those of files that have changed.

        Without `fresh`, a large folder is looked through less often, so that watching it costs little.
        """
        start = time.monotonic()
        if fresh or start >= self._next_listing:
            self._listing = Listing(self._header(path, file_stamp(path)) for path in self._logs())
            self._next_listing = start + REST_FACTOR * (time.monotonic() - start)
        return self._listing

    def refresh_if_small(self) -> None:
        """List the folder again where that costs little. A loop that listed a large one each time would crawl."""
        self.listing(fresh=len(self._listing.games) <= SMALL_FOLDER)

    def games(self, *, fresh: bool = True) -> list[Copies]:
        """Newest first, then by file name. `fresh` is as in `listing`."""
        return self.listing(fresh=fresh).games

    def copies_of(self, game_id: str) -> Copies:
        return self.listing().copies_of(game_id)

    def search(self, query: str) -> list[Copies]:
        """Numbers count as parts of longer ones only if nothing is found otherwise."""
        games = self.games(fresh=False)

        def found(*, whole_numbers: bool) -> list[Copies]:
            return [
                copies for copies in games if any(one.matches(query, whole_numbers=whole_numbers) for one in copies)
            ]

        return found(whole_numbers=True) or found(whole_numbers=False)

    def open(self, game_id: str, file: str | None = None) -> Game:
        """The game with this id, or the log with this name. Only what `games` lists can be opened.

        What a game's other copies add is first appended to the main one, so that later changes build on all of it.
        """
        game = None
        with suppress(LogError):  # the last listing may be out of date
            game = _open_listed(game_id, file, self.listing(fresh=False))
        if game is None:
            game = _open_listed(game_id, file, self.listing())
        if game is None:
            raise PigPileError(Phrase("log.not_in_folder", game_id=(file or game_id)[:200]))
        return game

    def outline(self, copies: Copies) -> Outline | None:
        """None unless it is a sound game of people."""
        started = copies[0].started
        if started is None or not is_of_people(started):
            return None
        return self._outline(copies)

    def unfinished(self, *sources: str) -> list[tuple[GameHeader, Game]]:
        """The newest games of these sources that can be carried on."""
        of_sources = (copies for copies in self.games(fresh=False) if copies[0].source in sources)
        found = []
        for copies in islice(of_sources, NEWEST_TO_CHECK):
            with suppress(LogError):  # the list of games shows bad files
                if self._is_unfinished(copies):
                    game = read_copies(copies)
                    found.append((header_of(game, copies), game))
            if len(found) == MOST_UNFINISHED:
                break
        return found

    def players_by_game(self, aliases: dict[str, str]) -> dict[str, set[str]]:
        """The keys of each game's people. In a folder that has no people at all, those of its bots."""
        headers = [copies[0].started for copies in self.games() if copies[0].started]
        has_people = any(map(people_at, headers))
        tables = {}
        for header in headers:
            names = people_at(header) if has_people else header.players
            tables[header.game_id] = {usual_key(name, aliases) for name in names}
        return tables

    def _logs(self) -> list[Path]:
        if not is_folder(self.folder):
            return []
        self._was_there = True
        return find_logs([self.folder])

    @cachedmethod(lambda self: self._headers)
    def _header(self, path: Path, stamp: object) -> GameHeader:
        """`stamp` is part of the key, so a file that has changed is read again."""
        return read_header(self.folder, path)

    @cachedmethod(lambda self: self._outlines, key=_by_stamps, lock=lambda self: self._cache_lock)
    def _outline(self, copies: Copies) -> Outline | None:
        try:
            return outline_of(read_copies(copies).ledger)
        except LogError:
            return None

    @cachedmethod(lambda self: self._unfinished, key=_by_stamps, lock=lambda self: self._cache_lock)
    def _is_unfinished(self, copies: Copies) -> bool:
        return not read_copies(copies).finished

    # Changing

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One change to the folder at a time, whichever program makes it. The next listing is fresh."""
        with self._locked():
            try:
                yield
            finally:
                self._next_listing = 0

    def change_club(self, change: Callable[[Club], Club]) -> None:
        with self.changing():
            write_club(self.folder, change(read_club([self.folder])))

    def start(self, events: Sequence[Event], file: Path | None = None) -> Writer:
        """Begin a game's log, in `file` or else under a name that is made for it.

        If a game with its id has such a name already, as when a page repeats itself, that one goes on.
        """
        header = _first_line(events)
        check_new_log(self.folder, header, file)
        with self.changing():
            if file is not None:
                return start_log(file, events)
            with suppress(OSError):
                for path in self.folder.glob(live_names_with(header.game_id)):
                    started = header_in(path)
                    if started and started.game_id == header.game_id:
                        return writer_of(read(path))
            return start_log(self.folder / live_name(header), events)

    def start_new(self, events: Sequence[Event]) -> Writer:
        """Like `start`, for a game whose id has just been drawn. The folder is not looked through for it."""
        header = _first_line(events)
        check_new_log(self.folder, header)
        path = self.folder / live_name(header)
        with self._locked():
            listing = self._listing
            writer = start_log(path, events)
            listing.add_new_game(self._header(path, file_stamp(path)))
            if listing is not self._listing:  # another thread has listed the folder meanwhile
                self._next_listing = 0
        return writer

    def save(self, writer: Writer) -> None:
        """Give a file to a game that has been in memory so far."""
        self.check_not_moved()
        header = writer.game().header
        check_new_log(self.folder, header)
        writer.save_as(self.folder / live_name(header))

    def store(self, game: Game, path: Path) -> Path:
        """Write a whole log under a free name."""
        check_new_log(self.folder, game.header, path)
        if not stored.store_new(path, tidy(game.data)):
            raise LogError(path, None, Phrase("log.exists"))
        unmark_removed(path.parent, game.game_id)
        return path

    def add(self, game: Game, name: str) -> bool:
        """Take in an uploaded log, and say whether its game is new. One that is here gains only what it lacked."""
        with self.changing():
            copies = self.copies_of(game.game_id)
            if not copies:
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

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.check_not_moved()
        with stored.changing(self.folder):
            self._was_there = True
            try:
                yield
            finally:
                self.changes += 1


def _first_line(events: Sequence[Event]) -> GameStarted:
    header = events[0]
    assert isinstance(header, GameStarted)
    return header


def _open_listed(game_id: str, file: str | None, listing: Listing) -> Game | None:
    copies = listing.copies_of(game_id) if file is None else listing.with_file(file)
    if not copies:
        return None
    joined = join_listed(copies)
    holds_another_game_now = file is None and joined.game.game_id != game_id
    if holds_another_game_now:
        return None
    if joined.game is joined.main:
        return joined.game
    writer = writer_of(joined.main)
    with suppress(LogError), writer.changing() as ledger:  # a folder that cannot be written still opens
        take_in(ledger, [joined.game])
    return writer.game()
