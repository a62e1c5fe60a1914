"""What a board offers a teacher: its moment as a puzzle or in the editor, and a stretch as part of a lesson."""

from urllib.parse import urlencode

from msgspec.structs import replace

from ...engine import State
from ...engine.hindsight.unseen_cards import Hindsight
from ...engine.positions.notation import format_list
from ...engine.state_fields import player_names
from ...language import Phrase, PigPileError
from ...learn.from_game import puzzle_rows, stretch_rows
from ...log import Game
from ...scenes.scenes import BoardPerspective
from ..app import App
from ..board.visibility import sees_all
from ..core.addresses import EDITOR
from ..core.messages import Request
from ..core.screen import Result
from .adding import ListLessons, add_to_lesson


class MomentToPuzzle(Request, tag="make_puzzle"):
    seq: int
    lesson: str | None  # None for a new one


class StretchToLesson(Request, tag="add_stretch"):
    """From the table after one event to the table after another."""

    since: int
    until: int
    lesson: str | None


class MomentToEditor(Request, tag="open_editor"):
    seq: int


TeachingRequest = ListLessons | MomentToPuzzle | StretchToLesson | MomentToEditor


def teach(app: App, game: Game, perspective: BoardPerspective, request: Request) -> Result:
    match request:
        case MomentToEditor():
            query = editor_query(_seen(game, request.seq, perspective))
            return Result(go=f"{EDITOR}?{urlencode(query)}")
        case MomentToPuzzle() | StretchToLesson() if not sees_all(perspective):
            raise PigPileError(Phrase("exercise.needs_all_cards"))
        case MomentToPuzzle():
            return add_to_lesson(app, request.lesson, puzzle_rows(_seen(game, request.seq, "hindsight")))
        case StretchToLesson():
            return add_to_lesson(app, request.lesson, stretch_rows(game, first=request.since + 1, last=request.until))
        case _:
            return Result(app.lessons.listed())


def editor_query(state: State) -> dict[str, str]:
    return {
        "position": replace(state, perspective="all").to_text(),
        "names": format_list(player_names(state)),
    }


def _seen(game: Game, seq: int, perspective: BoardPerspective) -> State:
    if perspective == "hindsight":
        return Hindsight(game.events, forgotten=0).fill(game.state_at(seq))
    return game.ledger.table_at(seq).to_state(perspective)
