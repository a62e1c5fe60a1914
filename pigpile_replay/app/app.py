"""What all the clients of one host share."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

from msgspec import Struct

from ..engine.events import Event
from ..files.disk import is_file
from ..learn.guided import is_guided_file, open_guided
from ..learn.own_lessons import OwnLessons
from ..library import GameFolder
from ..library.importing import ImportPlan
from ..live.starting import Seated
from ..log import Game
from ..log.writer import Writer, start_log, writer_of
from .board.moments import Moments
from .core.addresses import Section, game_part, game_path, has_own_path, read_game
from .core.messages import Answer
from .night.aftermath import Aftermath
from .night.invitation import Address, Invitation, invitation
from .night.night import Night
from .night.nights import Nights

if TYPE_CHECKING:
    from ..coach.reviewing import Reviewer
    from ..puzzle.search import PuzzleSearch
    from ..stats import Season

MOST_HELD_GAMES = 50
MOST_REVIEWS = MOST_UPLOADS = 5
MOST_MOMENT_LISTS = 20
MOST_SENDERS = 2000
Key = TypeVar("Key")
Value = TypeVar("Value")
# By folder and stamp. Each of a notebook's widgets has an app of its own, and they need not each keep a season.
_SEASONS: "WeakValueDictionary[tuple[Path, int], Season]" = WeakValueDictionary()


class Sender:
    """The last input of one page's queue, and its answer."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.number = -1
        self.answer: Answer | None = None


class Uploaded(Struct):
    """A file that waits to be imported, and what became of it."""

    name: str
    data: bytes
    written: ImportPlan | None = None


class App:
    """A library, and the games, reviews and frames that are open over it. Any thread may use it."""

    def __init__(self, folder: Path, review_seed: int = 0) -> None:
        self._review_seed = review_seed
        self.library = GameFolder(folder)
        self.lessons = OwnLessons(self.library.folder)
        self.nights = Nights(self.library.folder, self.writer)
        self.address: Address | None = None  # a notebook has none, so it lets no phone in
        self._aftermaths: OrderedDict[Path, Aftermath] = OrderedDict()
        self._guest_senders: OrderedDict[str, Sender] = OrderedDict()
        self.own_bots: dict[str, Seated] = {}  # by game id: a notebook's functions, which a log can only name
        self.unsaved: dict[str, GameFolder] = {}  # by game id: where a fork is to go
        self.own_season: Season | None = None  # a notebook's, in place of the library's
        self.moments: OrderedDict[str, Moments] = OrderedDict()  # by name
        self.uploads: OrderedDict[str, Uploaded] = OrderedDict()
        self._games: OrderedDict[str, Writer] = OrderedDict()
        self._senders: OrderedDict[str, Sender] = OrderedDict()
        self._reviewers: OrderedDict[str, Reviewer] = OrderedDict()
        self._searches: OrderedDict[object, PuzzleSearch] = OrderedDict()
        self._season: tuple[object, Season] | None = None
        self._lock = threading.Lock()
        self._season_lock = threading.Lock()
        self._aftermath_lock = threading.Lock()

    def writer(self, part: str) -> Writer:
        """The game that a path names."""
        game_id, file = read_game(part)
        kept = (self._games.get(game_id) or open_guided(game_id)) if file is None else None
        writer = kept if kept and (not kept.path or is_file(kept.path)) else writer_of(self.library.open(game_id, file))
        writer.catch_up()
        return writer

    def hold(self, section: Section, writer: Writer) -> str:
        """Give a path to a game that the library may not list, such as one in memory."""
        game_id = writer.game_id if has_own_path(writer.game_id) else writer.game().fingerprint
        self._keep(self._games, game_id, writer, MOST_HELD_GAMES, replace=True)
        return game_path(section, game_id)

    def hold_fork(self, events: Sequence[Event], beside: Path | None) -> Writer:
        """A fork stays in memory until somebody makes a move in it. It is then saved beside its game."""
        writer = start_log(None, events)
        if writer.game_id not in self._games:  # or the page has repeated itself
            self.unsaved[writer.game_id] = (
                GameFolder(beside.parent) if beside and not is_guided_file(beside) else self.library
            )
            self.hold("play", writer)
        return self._games[writer.game_id]

    def keep_moments(self, name: str, moments: Moments) -> Moments:
        return self._keep(self.moments, name, moments, MOST_MOMENT_LISTS, replace=True)

    def keep_upload(self, name: str, data: bytes) -> str:
        key = hashlib.sha256(data).hexdigest()[:12]
        self._keep(self.uploads, key, Uploaded(name, data), MOST_UPLOADS, replace=True)
        return key

    def sender(self, role: str, name: str) -> Sender:
        """Guests are kept apart, so that none can get another's answer or crowd the owner's out."""
        return self._keep(self._guest_senders if role else self._senders, role + name, Sender(), MOST_SENDERS)

    def table(self, game: str) -> Night:
        """A game's table for phones. A fork gets its file now, since its links must outlive a restart."""
        writer = self.writer(game)
        if writer.path is None and (library := self.unsaved.get(writer.game_id)):
            library.save(writer)
        return self.nights.table_for(
            game_part(game_path("play", writer.game_id)) if has_own_path(writer.game_id) else game
        )

    def invitation(self, path: str) -> Invitation:
        assert self.address
        return invitation(self.address, path)

    def aftermath(self, writer: Writer, ready: Callable[[], object]) -> Aftermath:
        with self._aftermath_lock:
            assert writer.path
            found = self._aftermaths.get(writer.path) or Aftermath(writer.path, ready)
            return self._keep(self._aftermaths, writer.path, found, MOST_HELD_GAMES)

    def reviewer(self, game: Game) -> "Reviewer":
        """One for all who look at the game, so that its work is done once."""
        from ..coach.reviewing import Reviewer  # slow to import

        reviewer = self._reviewers.get(game.fingerprint) or Reviewer(game, self._review_seed)
        return self._keep(self._reviewers, game.fingerprint, reviewer, MOST_REVIEWS)

    def puzzle_search(self, player: str | None) -> "PuzzleSearch":
        from ..puzzle.search import PuzzleSearch  # slow to import

        season = self.season()
        key = (player, self._season and self._season[0])
        return self._keep(self._searches, key, self._searches.get(key) or PuzzleSearch(season, player), MOST_REVIEWS)

    def season(self) -> "Season":
        """The library's frames, read again only if its files have changed."""
        from ..stats.filters import Filter
        from ..stats.loading import read_season

        if self.own_season is not None:
            return self.own_season
        with self._season_lock:
            self.library.check_not_moved()
            stamps = self.library.stamp()
            if self._season is None or self._season[0] != stamps:
                key = (self.library.folder, stamps)
                season = _SEASONS.get(key)
                if season is None:
                    season = _SEASONS[key] = read_season(self.library.folder, Filter())
                self._season = (stamps, season)
            return self._season[1]

    def _keep(self, kept: OrderedDict[Key, Value], key: Key, value: Value, most: int, replace: bool = False) -> Value:
        """The value under the key, which is `value` if it is new. What was used longest ago makes room."""
        with self._lock:
            if replace or key not in kept:
                kept[key] = value
            kept.move_to_end(key)
            if len(kept) > most:
                kept.popitem(last=False)
            return kept[key]
