"""What each kind of widget offers to Python code, beyond its traits."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..app.addresses import game_path
from ..app.app import App
from ..app.game import GameScreen
from ..app.learn import LearnScreen
from ..app.routes import open_screen
from ..app.saved_pages import course_page
from ..app.screen import Screen
from ..app.season import SeasonScreen
from ..coach.results import Review
from ..engine import State
from ..files import PathLike
from ..files.disk import write_export
from ..log import Game
from .widget import ONE_AT_A_TIME, ScreenWidget

if TYPE_CHECKING:
    import polars as pl

    from ..stats import Season


class _WithBoard(ScreenWidget):
    """A widget from which a game can be opened."""

    def __init__(self, app: App, screen: Screen, *arguments: Any, **options: Any) -> None:
        self._first = screen
        super().__init__(app, screen, *arguments, **options)

    @property
    def replay(self) -> "_WithBoard | None":
        """This very widget while it has a game, and else None."""
        return self if self.board or isinstance(self._first, GameScreen) else None

    @property
    def game(self) -> Game:
        """The game, with the moves and notes written since it was opened."""
        return self._game_screen().game

    @property
    def state(self) -> State:
        """The position at `seq`, with every card that the log knows."""
        return self.game.state_at(self.seq)

    def note(self, text: str, author: str | None = None) -> None:
        """Write a note on the moment shown. It replaces that author's note there, and empty text removes it."""
        with ONE_AT_A_TIME:
            self._game_screen().write_note(self.seq, text, author or "")

    def refresh(self) -> None:
        """Read the log again if it has changed. While the widget is on screen, the page asks for this by itself."""
        with ONE_AT_A_TIME:
            self.client.poll()

    def save_html(self, path: PathLike, anonymous: bool = False) -> Path:
        """Write one page that replays offline, and opens at `seq`. It holds only what `eyes` can see."""
        return write_export(path, self._game_screen().page(anonymous, self.seq))

    def _game_screen(self) -> GameScreen:
        screen = self.board or self._first
        if not isinstance(screen, GameScreen):
            raise AttributeError("no game is open in this widget")
        return screen


class ReplayWidget(_WithBoard):
    """Steps through one game. `seq`, `eyes`, `spoilers`, `follow` and `lang` can be set, observed and linked."""


class GamesWidget(_WithBoard):
    """A folder's games."""

    def open_game(self, file: str) -> None:
        """Open a game by its file's name within the folder."""
        with ONE_AT_A_TIME:
            self.client.show(open_screen(self.client.app, game_path("games", "", file)), {}, self.lang, self.spoilers)


class GameDashboardWidget(_WithBoard):
    @property
    def season(self) -> "Season":
        """The frames behind the charts."""
        from ..stats import load_all

        return load_all(self.game)

    def save_html(self, path: PathLike) -> Path:  # type: ignore[override]
        """Write the charts as one page that draws offline."""
        return write_export(path, self._game_screen().report())


class SeasonWidget(_WithBoard):
    _first: SeasonScreen

    @property
    def season(self) -> "Season":
        """The frames behind the charts, as filtered now."""
        return self._first.season()

    def save_html(self, path: PathLike) -> Path:  # type: ignore[override]
        """Write the charts as one page that draws offline."""
        self._first.lang = self.lang
        return write_export(path, self._first.report())


class ReviewWidget(_WithBoard):
    """On screen the review fills in by itself. `moves`, `players` and `save_html` wait for it."""

    @property
    def moves(self) -> "pl.DataFrame":
        """A row for each move that had an alternative."""
        import polars as pl

        schema = {"seq": pl.Int32(), "seat": pl.Int16(), "played": pl.String(), "best": pl.String()}
        schema |= {"loss": pl.Float64(), "error": pl.Float64(), "verdict": pl.Enum(["best", "fine", "slip", "blunder"])}
        return pl.DataFrame([decision.to_dict() for decision in self._finished().decisions], pl.Schema(schema))

    @property
    def players(self) -> "pl.DataFrame":
        """Each player's pigs, split into the table's average, luck and decisions."""
        import polars as pl

        return pl.DataFrame(self._finished().players(self.game.players))

    def save_html(self, path: PathLike, anonymous: bool = False) -> Path:
        """Write one page that replays offline, with the review."""
        self._finished()
        return super().save_html(path, anonymous)

    def _finished(self) -> Review:
        review = self._game_screen().review(finish=True)
        assert review is not None
        self.redraw()
        return review


class LessonsWidget(ScreenWidget):
    def __init__(self, app: App, screen: LearnScreen, lang: str | None) -> None:
        self._lessons = screen.lessons
        super().__init__(app, screen, lang)

    def save_html(self, path: PathLike) -> Path:
        """Write the lessons as one page that works offline."""
        return write_export(path, course_page(self._lessons, self.lang))


class TableWidget(ScreenWidget):
    """A game that is being played or recorded."""

    @property
    def game(self) -> Game | None:
        """The game so far. None while the form is shown."""
        if (writer := self.client.screen.writer) is None:
            return None
        with ONE_AT_A_TIME:
            self.client.poll()
        return writer.game()
