"""What no-spoilers does to every screen but a game's board. The client asks here, so a screen need not know of it."""

from msgspec.structs import replace

from .core.messages import View
from .core.screen import ProblemScreen, Screen
from .games.rows import GameRow
from .games.screen import GamesView
from .games.trash_screen import TrashView
from .live.screen import LiveScreen
from .live.set_up import SetUpView
from .night.screen import NightScreen

UNNAMED_WINNER = "…"  # a row with no winner at all is an unfinished game


def prints_results(screen: Screen) -> bool:
    """A screen that is not named here is taken to print results."""
    if isinstance(screen, ProblemScreen):
        return False
    if isinstance(screen, LiveScreen):
        return screen.writer.game().finished
    if isinstance(screen, NightScreen):
        return screen.table.writer.game().finished
    match screen.path.strip("/").split("/"):
        case ["games", _] | ["season", "moments", _, _]:  # a board hides what lies ahead by itself
            return False
        case ["" | "games" | "trash" | "play" | "record"]:  # see `without_results`
            return False
        case ["import"] | ["chart"] | ["learn"] | ["learn", "editor" | "puzzles"] | ["learn", "own", *_]:
            return False
        case ["season", "player", _, "lesson"]:
            return False
    return True


def wants_results(screen: Screen) -> bool:
    """The answer to the question stands in the address, so it lasts for that screen alone."""
    return screen.spoilers or screen.query.get("reveal") == "results"


def without_results(view: View) -> View:
    """The lists of games are of use without their results."""
    match view:
        case GamesView():
            removed = _row_without_result(view.removed) if view.removed else None
            return replace(view, rows=[_row_without_result(row) for row in view.rows], removed=removed)
        case TrashView():
            return replace(view, rows=[_row_without_result(row) for row in view.rows])
        case SetUpView() if view.just_entered:
            return replace(view, just_entered=replace(view.just_entered, players=tuple(view.last_players)))
    return view


def _row_without_result(row: GameRow) -> GameRow:
    return replace(row, winners=[UNNAMED_WINNER] if row.winners else [], most_pigs=0)
