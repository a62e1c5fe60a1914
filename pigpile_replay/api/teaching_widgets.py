"""The widgets of lessons, puzzles and the board editor."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..app.app import App
from ..app.learn.saved_page import lessons_page
from ..app.learn.screen import LearnScreen
from ..app.puzzle.saved_page import puzzles_page
from ..app.puzzle.screen import PuzzlesScreen
from ..app.teach.board_editor import EditorScreen
from ..engine import State
from ..files import PathLike
from ..files.disk import write_export
from ..hosts.widget import ScreenWidget
from ..render.worksheet import lessons_worksheet, puzzles_worksheet

if TYPE_CHECKING:
    import polars as pl


class LessonsWidget(ScreenWidget):
    """Lessons to work through.

    >>> from pathlib import Path
    >>> lesson = '''
    ... Title: A Hog Wash
    ... Players: Ada, Ben, Cleo
    ...
    ... Table: pile 2 5; draw pile 12
    ... Ada: holds 3 8 9
    ... Ask: You are Ada. Wash the pile.
    ... Answer: wash
    ... '''
    >>> _ = Path("my.lesson").write_text(lesson)
    >>> course = pp.lessons("my.lesson")

    What it saves is in its `lang` of that moment.
    """

    def __init__(self, app: App, screen: LearnScreen, lang: str | None) -> None:
        self._lessons = screen.lessons
        super().__init__(app, screen, lang)

    def save_html(self, path: PathLike) -> Path:
        """Write the lessons as one page that works offline.

        >>> course.save_html("lessons.html").name
        'lessons.html'

        The page holds no pupil's progress.
        """
        return write_export(path, lessons_page(self._lessons, self.lang))

    def save_worksheet(self, path: PathLike) -> Path:
        """Write the exercises as a page to print.

        >>> course.save_worksheet("exercises.html").name
        'exercises.html'

        The answer key is in the same file.
        """
        return write_export(path, lessons_worksheet(self._lessons, self.lang))


class PuzzlesWidget(ScreenWidget):
    """Puzzles to solve. Its length is their number.

    >>> puzzles = pp.puzzles()

    What it saves is in its `lang` of that moment.
    """

    def __init__(self, app: App, screen: PuzzlesScreen, lang: str | None) -> None:
        self._puzzles = screen.puzzles
        super().__init__(app, screen, lang)

    def __len__(self) -> int:
        return len(self._puzzles)

    @property
    def frame(self) -> "pl.DataFrame":
        """A row for each puzzle.

        >>> puzzles.frame.height == len(puzzles)
        True

        `season.replay` takes it only for puzzles that were found in that season.
        """
        import polars as pl  # slow to import

        return pl.DataFrame([puzzle.to_dict() for puzzle in self._puzzles])

    def save_html(self, path: PathLike) -> Path:
        """Write the puzzles as one page that works offline.

        >>> puzzles.save_html("puzzles.html").name
        'puzzles.html'

        The page holds no pupil's progress.
        """
        return write_export(path, puzzles_page(self._puzzles, self.lang))

    def save_worksheet(self, path: PathLike) -> Path:
        """Write the puzzles as a page to print.

        >>> puzzles.save_worksheet("puzzles.html").name
        'puzzles.html'

        The answer key is in the same file.
        """
        return write_export(path, puzzles_worksheet(self._puzzles, self.lang))


class EditorWidget(ScreenWidget):
    """A position that is being set up by hand.

    >>> editor = pp.editor("A 5 9; B 3; C 7; pile 4")

    The position is in no file. Keep it with `editor.state.to_text()`.
    """

    def __init__(self, app: App, screen: EditorScreen, lang: str | None, query: dict[str, str]) -> None:
        self._editor = screen
        super().__init__(app, screen, lang, query)

    @property
    def state(self) -> State:
        """The position as it stands.

        >>> editor.state.pile
        (4,)

        It raises `PigPileError` while the rules do not allow the position.
        """
        return self._editor.state
