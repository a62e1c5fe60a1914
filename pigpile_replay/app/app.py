"""What all the clients of one host share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.events import Event
from ..learn.own_lessons import OwnLessons
from ..library import GameFolder
from ..log import Game
from ..log.writer import Writer
from .board.moments import Moments
from .coach.reviewers import Reviewers
from .core.addresses import Section
from .core.once import LastAnswers
from .core.recent import Recent
from .core.runner import ImmediateRunner, Runner
from .games.open_games import OpenGames
from .games.uploads import Uploads
from .night.invitation import Address
from .night.table import NightTable
from .night.tables import NightTables
from .puzzle.searches import PuzzleSearches
from .season.library_season import LibrarySeason

if TYPE_CHECKING:
    from ..coach.reviewing import Reviewer
    from ..puzzle.search import PuzzleSearch
    from ..stats import Season

MOST_MOMENT_LISTS = 20


class App:
    """A library, and what each feature keeps for all pages. Any thread may use it.

    Without a `runner` it is a notebook's, and does all work at once.
    """

    def __init__(self, folder: Path, review_seed: int = 0, runner: Runner | None = None) -> None:
        self.runner = runner or ImmediateRunner()
        self.library = GameFolder(folder)
        self.last_answers = LastAnswers()
        self.games = OpenGames(self.library)
        self.uploads = Uploads()
        self.moments: Recent[str, Moments] = Recent(MOST_MOMENT_LISTS)  # by name
        self.reviewers = Reviewers(review_seed)
        self.lessons = OwnLessons(self.library.folder)
        self.puzzle_searches = PuzzleSearches()
        self.nights = NightTables(self.library.folder, self.games, self.runner)
        self.own_season: Season | None = None  # a notebook's, in place of the library's
        self._library_season = LibrarySeason(self.library)

    def season(self) -> "Season":
        return self._library_season.current() if self.own_season is None else self.own_season

    def hold(self, section: Section, writer: Writer) -> str:
        return self.games.hold(section, writer)

    def hold_fork(self, events: Sequence[Event], beside: Path | None) -> Writer:
        return self.games.hold_fork(events, beside)

    def keep_moments(self, name: str, moments: Moments) -> Moments:
        return self.moments.put(name, moments)

    def keep_upload(self, name: str, data: bytes) -> str:
        return self.uploads.keep(name, data)

    def reviewer(self, game: Game) -> "Reviewer":
        return self.reviewers.of(game)

    def puzzle_search(self, player: str | None) -> "PuzzleSearch":
        return self.puzzle_searches.of(self.season(), player)

    def writer(self, part: str) -> Writer:
        return self.games.writer(part)

    def table(self, game: str) -> NightTable:
        return self.nights.table_for(game)

    @property
    def address(self) -> Address | None:
        return self.nights.address
