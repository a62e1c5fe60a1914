"""The widgets that show a game's board, and what they offer to Python code beyond their traits."""

from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..app.app import App
from ..app.board.screen import GameScreen
from ..app.core.screen import Screen
from ..app.saved.page import page_of
from ..app.saved.screen import SavedScreen
from ..coach.results import Review
from ..engine import State
from ..files import PathLike
from ..files.disk import write_export
from ..hosts.kernel import running_kernel, runs_unattended
from ..hosts.widget import ScreenWidget
from ..language import choose_language
from .game import Game, public_game

if TYPE_CHECKING:
    import polars as pl


class Embedded:
    """A saved page inside a notebook's output.

    >>> pp.replay("logs/teaching-example.jsonl").embed()
    <Pig Pile: The teaching example>

    Only its still form shows where frames are stripped, as on GitHub.
    """

    def __init__(self, screen: SavedScreen) -> None:
        self._page = page_of(screen)
        self._still = "".join(screen.still)
        self._name = screen.title
        self._height = "140px" if screen.is_one_line else "clamp(520px, 80vh, 700px)"

    def __repr__(self) -> str:
        return f"<Pig Pile: {self._name}>"

    def _repr_html_(self) -> str:
        place = "position: absolute; inset: 0; width: 100%; height: 100%; border: 0; background: #fff"
        page = self._page.decode().replace("&", "&amp;").replace('"', "&quot;")
        frame = f'<iframe title="{escape(self._name)}" style="{place}" srcdoc="{page}"></iframe>'
        room = f"position: relative; height: {self._height}; overflow: hidden"
        return f'<div style="{room}">{self._still}{frame}</div>'


class WithBoard(ScreenWidget):
    """A widget in which a game can be open. `seq`, `eyes`, `spoilers`, `follow` and `lang` can be set and observed.

    >>> viewer = pp.replay("logs/teaching-example.jsonl")
    >>> viewer.seq = 9

    While it shows no game, as at a folder's list, whatever needs one raises `AttributeError`.
    """

    def __init__(self, app: App, screen: Screen, *arguments: Any, **options: Any) -> None:
        self._first_screen = screen
        super().__init__(app, screen, *arguments, **options)

    @property
    def game(self) -> Game:
        """The game, with the moves and notes written since it was opened.

        >>> viewer.game.players
        ['철수', '영희', '민수']

        It is the whole game, whatever `eyes` and `spoilers` hide on screen.
        """
        return public_game(self._game_screen().game)

    @property
    def state(self) -> State:
        """The position at `seq`.

        >>> viewer.state.pile
        (3, 3)

        It has every card that the log knows. `pp.seat_view` hides what a player could not see.
        """
        return self.game.state_at(self.seq)

    def note(self, text: str, author: str | None = None) -> None:
        """Write a note on the moment shown, into the game's log.

        >>> viewer.note("Why both 3s?", author="Ada")
        >>> viewer.game.notes[0].text
        'Why both 3s?'

        It replaces that author's note there, and empty text removes it.
        """
        with self._in_use():
            self._game_screen().write_note(self.seq, text, author or "")

    def refresh(self) -> None:
        """Read the log again if it has changed.

        >>> viewer.refresh()

        Only code needs this. While the widget is on screen, the page asks for it by itself.
        """
        with self._in_use():
            self.client.poll()

    def embed(self, anonymous: bool = False, *, charts: bool = False) -> Embedded:
        """The game's saved page as a cell's output, so that it can still be stepped in a converted notebook.

        >>> viewer.embed(anonymous=True)
        <Pig Pile: Pig Pile>

        It holds all that `eyes` can see, so from a view of all cards it holds every card. `charts` adds the dashboard.
        """
        return Embedded(self._saved(anonymous=anonymous, charts=charts))

    def _saved(self, *, anonymous: bool, charts: bool) -> SavedScreen:
        return self._game_screen().saved(self.seq, anonymous=anonymous, charts=charts)

    def _game_screen(self) -> GameScreen:
        with self._in_use():
            screen = self.board or self._first_screen
        if not isinstance(screen, GameScreen):
            raise AttributeError("no game is open in this widget")
        return screen


class ReplayWidget(WithBoard):
    """Steps through one game, or through the one that the reader opens from a list.

    >>> viewer = pp.replay("logs/teaching-example.jsonl", seat="영희", seq=9)
    >>> viewer.eyes
    1

    `eyes` is kept as a seat's number, even when it is set to a name.
    """

    def save_html(self, path: PathLike, anonymous: bool = False, *, charts: bool = False) -> Path:
        """Write one page that replays offline, and opens at `seq`.

        >>> viewer.save_html("for-younghee.html").name
        'for-younghee.html'

        It holds only what `eyes` can see. `charts` adds the dashboard, and about 500 KB.
        """
        return write_export(path, page_of(self._saved(anonymous=anonymous, charts=charts)))


class ReviewWidget(ReplayWidget):
    """A game's debrief, and its board with the coach's review.

    >>> review = pp.review("logs/teaching-example.jsonl")

    Showing it in a notebook waits for the review, as do its frames, `embed` and `save_html`. That can take seconds.
    The saved page opens at the debrief, unless `seq` has been changed.
    """

    @property
    def moves(self) -> "pl.DataFrame":
        """The coach's verdicts, with the move that was `played`, the `best` one and the `loss` in expected pigs.

        >>> review.moves.filter(seq=10)["played"].item()
        '5'

        Only a move that had an alternative has a row.
        """
        from ..coach.frames import moves_frame  # slow to import

        return moves_frame([(self.game, self.game.players, self._finished())], choose_language(self.lang))

    @property
    def chances(self) -> "pl.DataFrame":
        """For each player after each turn: the `pigs` to expect from the round, and the chance that one `wins`.

        >>> review.chances["wins"].is_between(0, 1).all()
        True

        They are estimates from simulated play, and change a little with the `seed`.
        """
        from ..coach.frames import chances_frame  # slow to import

        return chances_frame(self.game.game_id, self.game.players, self._finished())

    @property
    def players(self) -> "pl.DataFrame":
        """Each player's pigs, split into the table's average, luck and decisions.

        >>> review.players["player"].to_list()
        ['철수', '영희', '민수']

        It is a frame, where a game's `players` is a list of names.
        """
        import polars as pl  # slow to import

        return pl.DataFrame([split.to_dict(self.game.players) for split in self._finished().splits])

    def _saved(self, *, anonymous: bool, charts: bool) -> SavedScreen:
        self._finished()
        screen = self._game_screen()
        is_at_the_start = self.seq == screen.view().opening_seq
        return screen.saved(
            self.seq, anonymous=anonymous, charts=charts, opens_at="debrief" if is_at_the_start else None
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """A notebook saves the still form as it is now. The wait holds no lock, so other widgets go on working."""
        try:
            if self.board and running_kernel():
                self._finished()
        except KeyboardInterrupt:  # it only ends the wait, since the page then asks for the rest
            if runs_unattended():
                raise
        return super()._repr_mimebundle_(**options)

    def _finished(self) -> Review:
        review = self._game_screen().review(finish=True)
        assert review is not None
        self.redraw()
        return review


class TableWidget(ScreenWidget):
    """A game that is being played or recorded.

    >>> table = pp.record(["Ada", "Ben", "Cleo"], out="logs/tonight.jsonl")

    Every move is on disk at once, so there is nothing to save.
    """

    @property
    def game(self) -> Game | None:
        """The game so far.

        >>> table.game.players
        ['Ada', 'Ben', 'Cleo']

        It is None while the form is shown.
        """
        with self._in_use():
            writer = self.client.screen.writer
            if writer is None:
                return None
            self.client.poll()
        return public_game(writer.game())
