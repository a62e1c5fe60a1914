"""What each kind of widget offers to Python code, beyond its traits."""

from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..app.app import App
from ..app.board.screen import GameScreen
from ..app.core.addresses import game_path
from ..app.core.screen import Screen
from ..app.learn.screen import LearnScreen
from ..app.puzzle.screen import PuzzlesScreen
from ..app.routes import open_screen
from ..app.saved_pages import course_page, game_name, puzzles_page
from ..app.season.screen import SeasonScreen
from ..app.still_parts import image
from ..app.stills import Still, board_picture
from ..app.teach.board_editor import EditorScreen
from ..coach.results import Review
from ..display import runs_unattended
from ..engine import State
from ..files import PathLike
from ..files.disk import write_export
from ..language import say
from ..log import Game
from ..render.worksheet import lessons_worksheet, puzzles_worksheet
from .widget import ONE_AT_A_TIME, ScreenWidget

if TYPE_CHECKING:
    import polars as pl

    from ..stats import Season


class Embedded:
    """A saved page inside a notebook's output. Its picture shows where the frame is stripped, as on GitHub."""

    def __init__(self, page: bytes, picture: str, name: str) -> None:
        self._page = page
        self._picture = picture
        self._name = name

    def __repr__(self) -> str:
        return f"<Pig Pile: {self._name}>"

    def _repr_html_(self) -> str:
        place = "position: absolute; inset: 0; width: 100%; height: 100%; border: 0; background: #fff"
        page = self._page.decode().replace("&", "&amp;").replace('"', "&quot;")
        frame = f'<iframe title="{escape(self._name)}" style="{place}" srcdoc="{page}"></iframe>'
        picture = image("image/svg+xml", self._picture, self._name)
        return f'<div style="position: relative; height: clamp(520px, 80vh, 700px)">{picture}{frame}</div>'


class WithBoard(ScreenWidget):
    """A widget from which a game can be opened."""

    def __init__(self, app: App, screen: Screen, *arguments: Any, **options: Any) -> None:
        self._first = screen
        super().__init__(app, screen, *arguments, **options)

    @property
    def replay(self) -> "WithBoard | None":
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
            self._wake()
            self.client.poll()

    def save_html(self, path: PathLike, anonymous: bool = False) -> Path:
        """Write one page that replays offline, and opens at `seq`. It holds only what `eyes` can see."""
        return write_export(path, self._game_screen().page(anonymous, self.seq))

    def embed(self, anonymous: bool = False) -> Embedded:
        """The page of `save_html` as a cell's output, so that it can still be stepped in a converted notebook."""
        screen = self._game_screen()
        name = say("ui.pig_pile", self.lang) if anonymous else game_name(screen.game)
        return Embedded(screen.page(anonymous, self.seq), board_picture(screen, self.seq, anonymous), name)

    def _game_screen(self) -> GameScreen:
        self._wake()
        screen = self.board or self._first
        if not isinstance(screen, GameScreen):
            raise AttributeError("no game is open in this widget")
        return screen


class ReplayWidget(WithBoard):
    """Steps through one game. `seq`, `eyes`, `spoilers`, `follow` and `lang` can be set, observed and linked."""


class GamesWidget(WithBoard):
    """A folder's games."""

    def open_game(self, file: str) -> None:
        """Open a game by its file's name within the folder."""
        with ONE_AT_A_TIME:
            self.client.show(open_screen(self.client.app, game_path("games", "", file)), {}, self.lang, self.spoilers)


class GameDashboardWidget(WithBoard):
    OPENS_ON_CHARTS = True

    @property
    def season(self) -> "Season":
        """The frames behind the charts."""
        from ..stats import load_all

        return load_all(self.game)

    def save_html(self, path: PathLike) -> Path:  # type: ignore[override]
        """Write the charts as one page that draws offline."""
        return write_export(path, self._game_screen().report())


class SeasonWidget(WithBoard):
    OPENS_ON_CHARTS = True
    _first: SeasonScreen

    @property
    def season(self) -> "Season":
        """The frames behind the charts, as filtered now."""
        return self._first.season()

    def save_html(self, path: PathLike) -> Path:  # type: ignore[override]
        """Write the charts as one page that draws offline."""
        self._first.lang = self.lang
        return write_export(path, self._first.report())


class ReviewWidget(WithBoard):
    """On screen the review fills in by itself. Its frames and `save_html` wait for it."""

    @property
    def moves(self) -> "pl.DataFrame":
        """A row for each move that had an alternative."""
        from ..coach.frames import moves_frame

        return moves_frame([(self.game.game_id, self.game.players, self._finished())])

    @property
    def chances(self) -> "pl.DataFrame":
        """For each player after each turn: the `pigs` to expect from the round, and the chance that one `wins`."""
        from ..coach.frames import chances_frame

        return chances_frame(self.game.game_id, self.game.players, self._finished())

    @property
    def players(self) -> "pl.DataFrame":
        """Each player's pigs, split into the table's average, luck and decisions."""
        import polars as pl

        return pl.DataFrame([one.to_dict(self.game.players) for one in self._finished().splits])

    def save_html(self, path: PathLike, anonymous: bool = False) -> Path:
        """Write one page that replays offline, with the review."""
        self._finished()
        return super().save_html(path, anonymous)

    def still(self) -> Still:
        if self.board and runs_unattended():  # no page will ask for the review
            self._finished()
        return super().still()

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

    def save_worksheet(self, path: PathLike) -> Path:
        """Write the exercises as a page to print, with an answer key."""
        return write_export(path, lessons_worksheet(self._lessons, self.lang))


class PuzzlesWidget(ScreenWidget):
    def __init__(self, app: App, screen: PuzzlesScreen, lang: str | None) -> None:
        self._puzzles = screen.puzzles
        super().__init__(app, screen, lang)

    def __len__(self) -> int:
        return len(self._puzzles)

    @property
    def frame(self) -> "pl.DataFrame":
        """A row for each puzzle. `season.replay` takes it, for puzzles that were found in that season."""
        import polars as pl

        return pl.DataFrame([puzzle.to_dict() for puzzle in self._puzzles])

    def save_html(self, path: PathLike) -> Path:
        """Write the puzzles as one page that works offline."""
        return write_export(path, puzzles_page(self._puzzles, self.lang))

    def save_worksheet(self, path: PathLike) -> Path:
        """Write the puzzles as a page to print, with an answer key."""
        return write_export(path, puzzles_worksheet(self._puzzles, self.lang))


class EditorWidget(ScreenWidget):
    def __init__(self, app: App, screen: EditorScreen, lang: str | None, query: dict[str, str]) -> None:
        self._editor = screen
        super().__init__(app, screen, lang, query)

    @property
    def state(self) -> State:
        """The position as it stands, or PigPileError if the rules do not allow it yet."""
        return self._editor.state


class TableWidget(ScreenWidget):
    """A game that is being played or recorded."""

    @property
    def game(self) -> Game | None:
        """The game so far. None while the form is shown."""
        writer = self.client.screen.writer
        if writer is None:
            return None
        with ONE_AT_A_TIME:
            self._wake()
            self.client.poll()
        return writer.game()
