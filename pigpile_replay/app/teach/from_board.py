"""What a board offers a teacher: its moment as a puzzle or in the editor, and a stretch as part of a lesson."""

from urllib.parse import urlencode

from msgspec.structs import replace

from ...engine import State
from ...engine.hindsight.unseen_cards import Hindsight
from ...engine.positions.notation import format_list
from ...language import Phrase, PigPileError
from ...learn.from_game import puzzle_rows, stretch_rows
from ...log import Game
from ...scenes.scenes import BoardPerspective
from ..app import App
from ..board.visibility import sees_all
from ..core.addresses import EDITOR
from ..core.messages import Request
from ..core.screen import Result
from .lesson_editor import ListLessons, add_to_lesson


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
    if isinstance(request, MomentToEditor):
        return Result(go=f"{EDITOR}?{urlencode(editor_query(_seen(game, request.seq, perspective)))}")
    if isinstance(request, MomentToPuzzle | StretchToLesson) and not sees_all(perspective):
        raise PigPileError(Phrase("exercise.needs_all_cards"))
    if isinstance(request, MomentToPuzzle):
        return add_to_lesson(app, request.lesson, puzzle_rows(_seen(game, request.seq, "hindsight")))
    if isinstance(request, StretchToLesson):
        return add_to_lesson(app, request.lesson, stretch_rows(game, request.since + 1, request.until))
    return Result(app.lessons.listed())


def editor_query(state: State) -> dict[str, str]:
    return {
        "position": replace(state, perspective="all").to_text(),
        "names": format_list(seat.name for seat in state.seats),
    }


def _seen(game: Game, seq: int, perspective: BoardPerspective) -> State:
    if perspective == "hindsight":
        return Hindsight(game.events, forgotten=0).fill(game.state_at(seq))
    return game.ledger.table_at(seq).to_state(perspective)
