"""The calls that a notebook makes. Each gives one widget."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..app.app import App
from ..app.board.screen import GameScreen
from ..app.core.addresses import EDITOR, PLAYER_PAGE, PUZZLES
from ..app.games.screen import GamesScreen
from ..app.learn.again import TryAgainScreen
from ..app.learn.screen import LearnScreen
from ..app.live.set_up import SetUpScreen
from ..app.play.screen import PlayScreen
from ..app.puzzle.screen import PuzzlesScreen
from ..app.record.screen import RecordScreen
from ..app.season.screen import PlayerScreen, SeasonScreen
from ..app.teach.board_editor import EditorScreen
from ..app.teach.from_board import editor_query
from ..engine import State
from ..engine.events import Event, GameStarted
from ..engine.players import find_seat
from ..engine.positions.picture import position_picture
from ..engine.positions.read_text import position
from ..engine.rules.decide import check_is_state
from ..files import LogError, PathLike
from ..files.disk import as_path, is_file, is_folder, writing
from ..language import Phrase, PigPileError, choose_language, usual_names
from ..learn.syllabus import course, read_lessons
from ..library.aliases import check_different_people
from ..library.naming import destination, means_a_file, warn_if_unlisted
from ..live.starting import Seated, check_resumable, game_at, new_header, played_from, played_header, starts_from
from ..log import Game, GameLike, as_game
from ..log.reader import read
from ..log.writer import Writer, start_log, writer_of
from ..puzzle.choosing import puzzles_of
from ..simulation.seating import seat_names
from .analysis_widgets import ChartWidget, MomentsWidget
from .notebook_widgets import (
    EditorWidget,
    GameDashboardWidget,
    GamesWidget,
    LessonsWidget,
    PuzzlesWidget,
    ReplayWidget,
    ReviewWidget,
    SeasonWidget,
    TableWidget,
)
from .widget import ScreenWidget

if TYPE_CHECKING:
    from ..stats import SeasonLike


def home(folder: PathLike | None = None, *, lang: str | None = None) -> ScreenWidget:
    """Games, Learn, Play, Record and Season, over a folder of logs (default: logs)."""
    app = App(destination(folder))
    with writing(app.library.folder):
        app.library.folder.mkdir(parents=True, exist_ok=True)
    return GamesWidget(app, GamesScreen(app, "/games"), lang, home=True)


def replay(
    game: GameLike | State,
    *,
    lang: str | None = None,
    seat: str | int | None = None,
    seq: int | None = None,
    spoilers: bool = True,
    follow: bool = False,
) -> ReplayWidget | GamesWidget:
    """Step through a game or a log, or look at a position. Given a folder, list its games to choose from.

    >>> viewer = pp.replay("logs/simulated-01.jsonl", seat="영희", seq=120)
    >>> viewer.seq = 200

    `seat` shows one player's view, or the "onlooker"'s. `seq` is the event to start at, and `follow` keeps up with a
    growing log.
    """
    folder = _folder(game)
    if folder:
        app = App(folder)
        return GamesWidget(app, GamesScreen(app, "/games"), lang, spoilers=spoilers)
    if isinstance(game, State):
        eyes = game.perspective
        game = game_at(game)
        viewer = replay(game, lang=lang, seat=seat, seq=game.state.seq if seq is None else seq, spoilers=spoilers)
        if seat is None and spoilers:
            viewer.eyes = eyes
        return viewer
    game = as_game(game, lang)
    query = {"follow": "1"} if follow else {}
    if seat == "onlooker" and seat not in game.players:
        query["eyes"] = "onlooker"
    elif seat is not None:
        query["eyes"] = str(find_seat(game.players, seat))
    if seq is not None:
        query["seq"] = str(game.state_at(seq).seq)
    return ReplayWidget(*_board(game), lang, query, spoilers=spoilers)


def dashboard(
    games: "SeasonLike", *, player: str | None = None, lang: str | None = None
) -> GameDashboardWidget | SeasonWidget:
    """One game's board, open at its charts. Given a folder, a list or a season, the charts of all its games.

    With `player`, that player's own page: games, form and bests.
    """
    from ..stats import Season
    from ..stats.filters import Filter
    from ..stats.loading import read_season

    screen: GameScreen | SeasonScreen
    if isinstance(games, Game | str | os.PathLike) and not _folder(games) and player is None:
        app, screen = _board(as_game(games, lang))
    else:
        app = App(_folder(games) or destination(None))
        if not _folder(games):
            app.own_season = games if isinstance(games, Season) else read_season(games, Filter())
        screen = SeasonScreen(app, "/season") if player is None else PlayerScreen(app, PLAYER_PAGE)
    screen.lang = choose_language(lang)
    screen.query = {} if player is None else {"player": player}
    screen.load_charts()  # now, so that they show even if the kernel goes on to other cells
    if isinstance(screen, GameScreen):
        return GameDashboardWidget(app, screen, lang, {"panel": "charts"})
    return SeasonWidget(app, screen, lang, screen.query)


def review(
    game: GameLike, *, player: str | None = None, seed: int = 0, lang: str | None = None
) -> ReviewWidget | LessonsWidget:
    """A game's board, open at the coach's review. Given a folder, the worst moments of its games, to try again.

    With `player`, just that player's worst moments. The same `seed` gives the same verdicts.
    """
    from ..bots.chance import read_seed
    from ..coach.reviewing import review_game
    from ..learn.again import folder_lessons, game_lessons

    folder = _folder(game)
    if folder:
        worst = folder_lessons(folder, player, seed, choose_language(lang))
    elif player is None:
        return ReviewWidget(*_board(as_game(game, lang), read_seed(seed)), lang, {"panel": "coach"})
    else:
        game = as_game(game, lang)
        worst = game_lessons(game, find_seat(game.players, player), review_game(game, seed))
    app = App(destination(None))
    return LessonsWidget(app, TryAgainScreen(app, "/learn/again", worst), lang)


def lessons(files: PathLike | Iterable[PathLike] | None = None, *, lang: str | None = None) -> LessonsWidget:
    """The course. Given lesson files, or a folder of them, those instead."""
    paths = [files] if isinstance(files, str | os.PathLike) else list(files or ())
    app = App(destination(None))
    chosen = read_lessons([as_path(path) for path in paths]) if paths else course()
    return LessonsWidget(app, LearnScreen(app, "/learn", chosen), lang)


def puzzles(
    games: "SeasonLike | None" = None, *, player: str | None = None, most: int = 30, lang: str | None = None
) -> PuzzlesWidget:
    """The puzzles that ship. Given games, up to `most` that the coach finds in them, the newest games first.

    >>> pp.puzzles("logs", player="영희").save_worksheet("puzzles.html")
    """
    app = App(_folder(games) or destination(None))
    return PuzzlesWidget(app, PuzzlesScreen(app, PUZZLES, puzzles_of(games, player, most)), lang)


def editor(state: State | str | None = None, *, lang: str | None = None) -> EditorWidget:
    """Set a position up by hand, starting from a `State` or its text. The widget's `state` is what is there now."""
    app = App(destination(None))
    start = position(state) if isinstance(state, str) else state
    if start is not None:
        check_is_state(start)
    query = editor_query(start) if start else {}
    if isinstance(state, str):
        del query["names"]
    return EditorWidget(app, EditorScreen(app, EDITOR), lang, query)


def play(
    players: int | Sequence[str] | State | None = None,
    bots: Seated | None = None,
    out: PathLike | None = None,
    *,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    lang: str | None = None,
) -> TableWidget:
    """Play here. `bots` has a bot, or None for a person, for each seat. Without `players`, a form asks.

    >>> pp.play(["Me", "Ada", "Ben"], [None, "steady", "coach"], out="logs/mine.jsonl")

    `out` is the log, which is resumed if it exists, or a folder for a new one (default: logs). Given a position in
    place of `players`, the game goes on from there, with a person in the seat to move unless `bots` says otherwise.
    """
    app, file = _library_for(out)
    if isinstance(players, State) and rules is not None:
        raise PigPileError(Phrase("position.own_options"))
    if file and is_file(file):
        named = [seat.name for seat in players.seats] if isinstance(players, State) else players
        game = read(file)
        check_resumable(game, "played", named, rules)
        if isinstance(players, State) and not starts_from(game, players):
            raise LogError(file, None, Phrase("log.exists"))
        writer = writer_of(game)
    elif isinstance(players, State):
        choose_language(lang)
        events = played_from(players, bots, seed)
        writer = _start(app, file, events) if out is not None else app.hold_fork(events, None)
    elif players is None and bots is None:
        return TableWidget(app, SetUpScreen(app, "/play", "played", rules, seed, file=file), lang)
    else:
        names = _named(len(bots or ()) if players is None else players, lang)
        writer = _start(app, file, [played_header(names, bots, rules, seed)])
    if bots is not None:
        app.own_bots[writer.game_id] = bots
    return TableWidget(app, PlayScreen(app, app.hold("play", writer), writer), lang)


def record(
    players: Sequence[str] | None = None,
    out: PathLike | None = None,
    *,
    rules: Mapping[str, Any] | None = None,
    scores_only: bool | None = None,
    lang: str | None = None,
) -> TableWidget:
    """Record a real game as an onlooker. Without `players`, a form asks.

    >>> pp.record(["A", "B", "C"], out="logs/tonight.jsonl")

    `out` is the log, which is resumed if it exists, or a folder for a new one (default: logs).
    """
    app, file = _library_for(out)
    if file and is_file(file):
        game = read(file)
        check_resumable(game, "recorded", players, rules)
        writer = writer_of(game)
    elif players is None:
        form = SetUpScreen(app, "/record", "recorded", rules, scores_only=scores_only, file=file)
        return TableWidget(app, form, lang)
    else:
        writer = _start(
            app, file, [new_header(_named(players, lang), rules, "recorded", scores_only=bool(scores_only))]
        )
    query = {} if scores_only is None else {"scores": str(int(scores_only))}
    return TableWidget(app, RecordScreen(app.library, app.hold("record", writer), writer), lang, query)


def widget_for_value(value: Any, *more: Any) -> ScreenWidget:
    """See `display.py`."""
    if isinstance(value, Game):
        return replay(value)
    from ..stats import Season  # slow to import

    if isinstance(value, Season):
        return MomentsWidget(App(destination(None)), value, *more)
    from ..charting.numbered_rows import numbered

    return ChartWidget(App(destination(None)), numbered(value), *more or [None])


def picture_of_state(state: State) -> str:
    """See `display.py`."""
    return position_picture(state, choose_language(None))


def _named(players: int | Sequence[str], lang: str | None) -> Sequence[str]:
    names = usual_names(choose_language(lang))  # first, since a bad language must not leave a log behind
    return names[: len(seat_names(players))] if isinstance(players, int) else seat_names(players)


def _folder(given: object) -> Path | None:
    return as_path(given) if isinstance(given, str | os.PathLike) and is_folder(as_path(given)) else None


def _board(game: Game, review_seed: int = 0) -> tuple[App, GameScreen]:
    app = App(game.file.parent if game.file else destination(None), review_seed)
    writer = writer_of(game)
    writer.catch_up()
    return app, GameScreen(app, app.hold("games", writer), writer)


def _library_for(out: PathLike | None) -> tuple[App, Path | None]:
    path = destination(out)
    return (App(path.parent), path) if means_a_file(path) else (App(path), None)


def _start(app: App, file: Path | None, events: Sequence[Event]) -> Writer:
    if file is None:
        return app.library.start(events)
    header = events[0]
    assert isinstance(header, GameStarted)
    check_different_people(app.library.folder, header)
    warn_if_unlisted(file)
    return start_log(file, events)
