"""The app and the screen behind a widget."""

from ..app.app import App
from ..app.board.screen import GameScreen
from ..library.naming import destination
from ..log import Game
from ..log.writer import writer_of


def default_app() -> App:
    """Over the folder in which new games go."""
    return App(destination(None))


def open_board(game: Game, review_seed: int = 0) -> tuple[App, GameScreen]:
    app = App(game.file.parent if game.file else destination(None), review_seed)
    writer = writer_of(game)
    writer.catch_up()
    return app, GameScreen(app, app.games.hold("games", writer), writer)
