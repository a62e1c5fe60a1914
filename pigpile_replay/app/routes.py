"""Which screen a path shows."""

import re
from urllib.parse import parse_qsl, unquote

from ..engine.players import TABLE_SIZES, check_seat
from ..language import Phrase, PigPileError
from ..learn.syllabus import course
from ..log import Game
from ..puzzle.puzzle import shipped_puzzles
from .app import App
from .board.moment_screen import MomentScreen
from .board.moments import Moments
from .board.screen import GameScreen
from .club.post_screen import PostScreen
from .club.screen import ClubScreen
from .coach.season_review_screen import SeasonReviewScreen
from .core.addresses import game_part
from .core.screen import Screen
from .games.edit_screen import EditScreen
from .games.import_screen import ImportScreen
from .games.screen import GamesScreen
from .games.trash_screen import TrashScreen
from .learn.again import TryAgainScreen
from .learn.screen import LearnScreen
from .live.set_up import SetUpScreen
from .night.host_screen import HostScreen
from .play.screen import PlayScreen
from .puzzle.screen import PuzzlesScreen
from .record.screen import RecordScreen
from .season.explore_screen import ExploreScreen
from .season.player_screen import PlayerScreen
from .season.screen import SeasonScreen
from .site.screen import PublishScreen
from .teach.board_editor import EditorScreen
from .teach.lesson_editor import LessonEditorScreen

_SEATS = [str(seat) for seat in range(max(TABLE_SIZES))]


def open_screen(app: App, path: str) -> Screen:
    match path.strip("/").split("/"):
        case ["" | "games"]:
            return GamesScreen(app, path)
        case ["games", game]:
            return GameScreen(app, path, app.games.writer(game))
        case ["games", game, "edit"]:
            return EditScreen(app, path, app.games.writer(game))
        case ["import"]:
            return ImportScreen(app, path)
        case ["import", key]:
            return ImportScreen(app, path, key)
        case ["trash"]:
            return TrashScreen(app, path)
        case ["games", game, "again", seat] if seat in _SEATS:
            return _try_again(app, path, app.games.writer(game).game(), int(seat))
        case ["games", game, "again", seat, seq] if seat in _SEATS and re.fullmatch("[0-9]{1,9}", seq):
            return _try_again(app, path, app.games.writer(game).game(), int(seat), int(seq))
        case ["learn"]:
            return LearnScreen(app, path, course())
        case ["learn", "editor"]:
            return EditorScreen(app, path)
        case ["learn", "puzzles"]:
            return PuzzlesScreen(app, path, shipped_puzzles())
        case ["learn", "puzzles", "found"]:
            return PuzzlesScreen(app, path, puzzles=None)
        case ["learn", "own", name]:
            return LearnScreen(app, path, [app.lessons.read(unquote(name))])
        case ["learn", "own", name, "edit"]:
            return LessonEditorScreen(app, path, unquote(name))
        case ["play"]:
            return SetUpScreen(app, path, "played")
        case ["record"]:
            return SetUpScreen(app, path, "recorded")
        case ["play", _, "table"] if app.nights.address:
            return HostScreen(app, path, app.nights.table_for(game_part(path)))
        case ["play", game]:
            table = app.nights.of_game(game_part(path)) if app.nights.address else None
            if table:
                return HostScreen(app, path, table)
            return PlayScreen(app, path, app.games.writer(game))
        case ["record", game]:
            return RecordScreen(app, path, app.games.writer(game))
        case ["season"]:
            return SeasonScreen(app, path)
        case ["season", "player"]:
            return PlayerScreen(app, path)
        case ["season", "player", name, "drill" | "lesson" as what]:
            from .season.habit_screens import habit_lessons_screen  # slow to import

            return habit_lessons_screen(app, path, unquote(name), is_drill=what == "drill")
        case ["season", "review"]:
            return SeasonReviewScreen(app, path)
        case ["season", "post"]:
            return PostScreen(app, path)
        case ["season", "publish"]:
            return PublishScreen(app, path)
        case ["season", "club"] if app.own_season is None:
            return ClubScreen(app, path)
        case ["season", "moments"]:
            return ExploreScreen(app, path)
        case ["season", "moments", name, row] if re.fullmatch("[1-9][0-9]{0,8}", row):
            screen = _moment_screen(app, unquote(name), int(row) - 1)
            screen.path = path  # as the page spells it
            return screen
    raise PigPileError(Phrase("ui.no_such_page"))


def _moment_screen(app: App, name: str, row: int) -> MomentScreen:
    if "habit" not in dict(parse_qsl(name)):
        return MomentScreen(app, name, _moments(app, name), row)
    from .season.habit_screens import HabitMomentScreen  # slow to import

    return HabitMomentScreen(app, name, row)


def _moments(app: App, name: str) -> Moments:
    """A list that is kept under this name, or else the one that the name finds when it is read as a query."""
    kept = app.moments.get(name)
    if kept is not None:
        return kept
    query = dict(parse_qsl(name, keep_blank_values=True))
    if "what" not in query:
        raise PigPileError(Phrase("ui.no_such_page"))
    from .season.filters import filtered
    from .season.finder import find_moments, read_search  # slow to import

    season = filtered(app.season(), query)
    found, _counts = find_moments(season, read_search(season, query))
    return app.moments.put(name, found)


def _try_again(app: App, path: str, game: Game, seat: int, seq: int | None = None) -> TryAgainScreen:
    """Lessons made of the seat's move at `seq`, or else of its worst moves."""
    from ..learn.again import game_lessons  # slow to import

    check_seat(game.players, seat)
    reviewer = app.reviewers.of(game)
    review = reviewer.so_far()
    has_judged_the_move = any(decision.seq == seq for decision in review.decisions)
    if not has_judged_the_move:
        review = reviewer.finish(quietly=True)
    return TryAgainScreen(app, path, game_lessons(game, seat, review, seq), game.players[seat])
