"""The calls that show something in a notebook. Each gives one widget."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, overload

from .. import log
from ..app.app import App
from ..app.core.addresses import EDITOR, PLAYER_PAGE, PUZZLES
from ..app.games.screen import GamesScreen
from ..app.learn.again import TryAgainScreen
from ..app.learn.screen import LearnScreen
from ..app.puzzle.screen import PuzzlesScreen
from ..app.season.player_screen import PlayerScreen
from ..app.season.screen import SeasonScreen
from ..app.teach.board_editor import EditorScreen
from ..app.teach.from_board import editor_query
from ..engine import State
from ..engine.players import find_seat
from ..engine.positions.read_text import position
from ..engine.rules.decide import check_is_state
from ..files import PathLike
from ..files.disk import as_path, is_folder, writing
from ..language import choose_language
from ..learn.syllabus import course, read_lessons
from ..library.naming import destination
from ..live.starting import game_at
from ..log import GameLike, as_game
from ..puzzle.choosing import puzzles_of
from .board_widgets import ReplayWidget, ReviewWidget
from .opening import default_app, open_board
from .teaching_widgets import EditorWidget, LessonsWidget, PuzzlesWidget

if TYPE_CHECKING:
    from ..stats import SeasonLike
    from .dashboard_widgets import GameDashboardWidget, SeasonWidget


def home(folder: PathLike | None = None, *, lang: str | None = None) -> ReplayWidget:
    """Games, Learn, Play, Record and Season, as in `pigpile app`, over a folder of logs (default: logs).

    >>> pp.home("club")
    <Pig Pile>

    It takes the folder of logs itself, where `pigpile app` takes the one above it. A missing folder is made.
    """
    app = App(destination(folder))
    with writing(app.library.folder):
        app.library.folder.mkdir(parents=True, exist_ok=True)
    return ReplayWidget(app, GamesScreen(app, "/games"), lang, home=True)


def replay(
    game: GameLike | State,
    *,
    lang: str | None = None,
    seat: str | int | None = None,
    seq: int | None = None,
    spoilers: bool = True,
    follow: bool = False,
) -> ReplayWidget:
    """Step through a game or a log, or look at a position. Given a folder, list its games to choose from.

    >>> viewer = pp.replay("logs/simulated-01.jsonl", seat="영희", seq=120)
    >>> viewer.seq = 200

    `seat` shows one player's view, or the "onlooker"'s. `seq` is the event to start at, and `follow` keeps up with a
    growing log. Without a `seat` it shows every card, unless `spoilers` is False.
    """
    folder = _folder(game)
    if folder:
        app = App(folder)
        return ReplayWidget(app, GamesScreen(app, "/games"), lang, spoilers=spoilers)
    if isinstance(game, State):
        return _replay_position(game, lang=lang, seat=seat, seq=seq, spoilers=spoilers)
    game = as_game(game, lang)
    query = {"follow": "1"} if follow else {}
    if seat == "onlooker" and seat not in game.players:
        query["eyes"] = "onlooker"
    elif seat is not None:
        query["eyes"] = str(find_seat(game.players, seat))
    if seq is not None:
        query["seq"] = str(game.state_at(seq).seq)
    app, screen = open_board(game)
    return ReplayWidget(app, screen, lang, query, spoilers=spoilers)


def _replay_position(
    state: State, *, lang: str | None, seat: str | int | None, seq: int | None, spoilers: bool
) -> ReplayWidget:
    game = game_at(state)
    if seq is None:
        seq = game.state.seq
    viewer = replay(game, lang=lang, seat=seat, seq=seq, spoilers=spoilers)
    if seat is None and spoilers:
        viewer.eyes = state.perspective
    return viewer


def dashboard(
    games: "SeasonLike", *, player: str | None = None, lang: str | None = None
) -> "GameDashboardWidget | SeasonWidget":
    """One game's dashboard. Given a folder, a list or a season, the charts of all its games.

    >>> pp.dashboard("logs", player="영희").season
    <Season of 10 games>

    With `player`, it is that player's own page: games, form and bests. A list of one game is still a season.
    """
    from ..stats import Season  # these are slow to import
    from ..stats.filters import Filter
    from ..stats.loading import read_season
    from .dashboard_widgets import GameDashboardWidget, SeasonWidget

    folder = _folder(games)
    if isinstance(games, log.Game | str | os.PathLike) and not folder and player is None:
        app, board = open_board(as_game(games, lang))
        board.lang = choose_language(lang)
        board.load_charts()  # now, so that they show even if the kernel goes on to other cells
        return GameDashboardWidget(app, board, lang, {"panel": "dashboard"})

    if folder:
        app = App(folder)
    else:
        app = default_app()
        app.own_season = games if isinstance(games, Season) else read_season(games, Filter())
    screen = SeasonScreen(app, "/season") if player is None else PlayerScreen(app, PLAYER_PAGE)
    screen.lang = choose_language(lang)
    screen.query = {} if player is None else {"player": player}
    screen.load_charts()
    return SeasonWidget(app, screen, lang, screen.query)


@overload
def review(game: log.Game, *, player: None = None, seed: int = 0, lang: str | None = None) -> ReviewWidget: ...


@overload
def review(game: GameLike, *, player: str, seed: int = 0, lang: str | None = None) -> LessonsWidget: ...


@overload
def review(
    game: GameLike, *, player: str | None = None, seed: int = 0, lang: str | None = None
) -> ReviewWidget | LessonsWidget: ...


def review(
    game: GameLike, *, player: str | None = None, seed: int = 0, lang: str | None = None
) -> ReviewWidget | LessonsWidget:
    """A game's debrief, which leads on to its board and the coach. The same `seed` gives the same verdicts.

    >>> pp.review("logs/teaching-example.jsonl").moves["player"].n_unique()
    3

    Given a folder or a `player`, it gives the worst moments as lessons to try again, which have no `moves`.
    """
    from ..bots.chance import read_seed
    from ..coach.reviewing import review_game  # these are slow to import
    from ..learn.again import folder_lessons, game_lessons

    folder = _folder(game)
    if folder:
        worst = folder_lessons(folder, player, seed, choose_language(lang))
    elif player is None:
        app, screen = open_board(as_game(game, lang), review_seed=read_seed(seed))
        return ReviewWidget(app, screen, lang, {"panel": "debrief"})
    else:
        game = as_game(game, lang)
        seat = find_seat(game.players, player)
        player = game.players[seat]
        worst = game_lessons(game, seat, review_game(game, seed))
    app = default_app()
    name = player if isinstance(player, str) else None
    return LessonsWidget(app, TryAgainScreen(app, "/learn/again", worst, name), lang)


def lessons(files: PathLike | Iterable[PathLike] | None = None, *, lang: str | None = None) -> LessonsWidget:
    """The course. Given lesson files, or a folder of them, those instead.

    >>> pp.lessons(lang="ko")
    <Pig Pile>

    Progress is kept in the user's data folder, and not in the notebook.
    """
    paths = [files] if isinstance(files, str | os.PathLike) else list(files or ())
    app = default_app()
    chosen = read_lessons([as_path(path) for path in paths]) if paths else course()
    return LessonsWidget(app, LearnScreen(app, "/learn", chosen), lang)


def puzzles(
    games: "SeasonLike | None" = None, *, player: str | None = None, most: int = 30, lang: str | None = None
) -> PuzzlesWidget:
    """The puzzles that ship. Given games, up to `most` that the coach finds in them, the newest games first.

    >>> len(pp.puzzles()) > 30
    True

    `player` and `most` are for a search in games, which takes seconds a game.
    """
    app = App(_folder(games) or destination(None))
    return PuzzlesWidget(app, PuzzlesScreen(app, PUZZLES, puzzles_of(games, player, most)), lang)


def editor(state: State | str | None = None, *, lang: str | None = None) -> EditorWidget:
    """Set a position up by hand, starting from a `State` or its text.

    >>> pp.editor("A 5 9; B 3; C 7; pile 4").state.to_beat
    4

    The `State` that was passed in stays as it was. The widget's `state` is what is there now.
    """
    app = default_app()
    start = position(state) if isinstance(state, str) else state
    query = {}
    if start is not None:
        check_is_state(start)
        query = editor_query(start)
    if isinstance(state, str):
        del query["names"]  # a text names nobody, so the editor uses its language's names
    return EditorWidget(app, EditorScreen(app, EDITOR), lang, query)


def _folder(given: object) -> Path | None:
    if isinstance(given, str | os.PathLike) and is_folder(as_path(given)):
        return as_path(given)
    return None
