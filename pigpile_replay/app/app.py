"""What all the clients of one host share."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..learn.own_lessons import OwnLessons
from ..library import GameFolder
from .board.moments import Moments
from .coach.reviewers import Reviewers
from .core.once import LastAnswers
from .core.recent import Recent
from .core.runner import ImmediateRunner, Runner
from .debrief.endings import Endings
from .games.open_games import OpenGames
from .games.uploads import Uploads
from .night.tables import NightTables
from .puzzle.searches import PuzzleSearches
from .season.library_season import LibrarySeason

if TYPE_CHECKING:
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
        self.endings = Endings(self.runner, must_give_way=self.nights.any_is_playing)
        self.own_season: Season | None = None  # a notebook's, in place of the library's
        self._library_season = LibrarySeason(self.library)

    def season(self) -> "Season":
        return self._library_season.current() if self.own_season is None else self.own_season
