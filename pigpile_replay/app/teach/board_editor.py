"""The board editor. The position is its text, in the query, so it survives a reload and can be shared."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine import State
from ...engine.events import GameStarted
from ...engine.players import TABLE_SIZES, check_players
from ...engine.positions.notation import read_list
from ...engine.positions.picture import position_picture
from ...engine.positions.placing import Place, placeable, spare_cards
from ...engine.positions.read_text import position, read_draft
from ...engine.refusal import RuleError
from ...engine.rules.turns import seat_to_act
from ...engine.table import Table
from ...language import PigPileError, Text, in_every_language, usual_names
from ...learn.answers import coach_values
from ...learn.from_game import puzzle_rows
from ...live.starting import played_from
from ...render.stills import Still, svg_still
from ..app import App
from ..coach.review import move_values
from ..coach.views import MoveValues
from ..core.addresses import game_path
from ..core.messages import Request, SlowRequest, View
from ..core.screen import Call, Result, Screen
from .lesson_editor import ListLessons, add_to_lesson
from .position_edits import UNSEEN, PositionEdit, cards_in, edited

START = "A 5 7 9 / 10 11 12 / ? ? ?; B ?x3 / 6 9 W / ? ? ?; C ?x3 / 7 10 12 / ? ? ?; pile 3; draw 0; turn A"
ZONES: tuple[Place, ...] = ("hand", "face_up", "slop")
Names = Annotated[list[str], Meta(max_length=TABLE_SIZES[-1])]


class EditPosition(Request, tag="edit_position"):
    """Without a `change`, the text is only read and tidied."""

    REPLY = str
    position: str
    change: PositionEdit | None = None


class AskCoach(SlowRequest, tag="ask_coach"):
    REPLY = MoveValues
    position: str
    names: Names


class DrawPosition(Request, tag="draw_position"):
    REPLY = str  # SVG
    position: str
    names: Names


class PlayOut(Request, tag="play_out"):
    position: str
    names: Names


class PositionToPuzzle(Request, tag="position_puzzle"):
    position: str
    names: Names
    lesson: str | None


class EditorPlace(Struct):
    place: Place
    seat: int
    cards: list[int]
    offered: list[int]


class EditorView(View, tag="editor"):
    position: str
    names: list[str]
    places: list[EditorPlace]  # the pile, and then each seat's
    shown: list[bool]  # by seat: whether all know the cards in its hand
    turn: int
    direction: int
    draw_pile: int
    most_to_draw: int
    table_sizes: tuple[int, int]
    problem: Text | None  # why the rules do not allow it yet


class EditorScreen(Screen):
    """The query has `position`, and `names` if the players are not the usual ones."""

    REQUESTS = EditPosition | AskCoach | DrawPosition | PlayOut | PositionToPuzzle | ListLessons

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
        self._shown: tuple[object, EditorView] | None = None

    @property
    def state(self) -> State:
        text = self.query.get("position", START)
        return position(text, self._names(read_draft(text)))

    def view(self) -> EditorView:
        key = (self.query.get("position"), self.query.get("names"), self.lang)
        if self._shown is None or self._shown[0] != key:
            self._shown = (key, self._view())
        return self._shown[1]

    def still(self, seq: int) -> Still:
        if self.view().problem:
            return super().still(seq)
        return svg_still(position_picture(self.state, self.lang))

    def _view(self) -> EditorView:
        text = self.query.get("position", START)
        problem = None
        try:
            table = read_draft(text)
        except PigPileError as error:  # in a link that was typed
            text = START
            table = read_draft(text)
            problem = in_every_language(error)
        names = self._names(table)
        try:
            position(text, names)
        except PigPileError as error:
            problem = in_every_language(error.reason if isinstance(error, RuleError) else error)
        where: list[tuple[Place, int]] = [("pile", 0), *((zone, n) for n in range(len(names)) for zone in ZONES)]
        places = [
            EditorPlace(*one, cards_in(table, *one), [card or UNSEEN for card in placeable(table, *one)])
            for one in where
        ]
        shown = [len(holding.shown) == len(holding.hand) for holding in table.holdings]
        most = max(0, spare_cards(table)) + table.draw_pile
        sizes = (TABLE_SIZES[0], TABLE_SIZES[-1])
        return EditorView(
            text, names, places, shown, table.next_seat, table.direction, table.draw_pile, most, sizes, problem
        )

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case EditPosition():
                text = request.position
                change = request.change
                return Result(edited(text, change) if change else position(text).to_text())
            case AskCoach():
                state = position(request.position, request.names)
                seat = seat_to_act(state)
                return Result(move_values(coach_values(state, seat), state, seat))
            case DrawPosition():
                return Result(position_picture(position(request.position, request.names), self.lang))
            case PlayOut():
                state = position(request.position, request.names)
                header, *events = played_from(
                    replace(state, options=replace(state.options, rounds=state.round)), None, None
                )
                assert isinstance(header, GameStarted)
                fork = self._app.hold_fork([replace(header, game_id=call.new_game_id()), *events], None)
                return Result(go=game_path("play", fork.game_id))
            case PositionToPuzzle():
                return add_to_lesson(self._app, request.lesson, puzzle_rows(position(request.position, request.names)))
        return Result(self._app.lessons.listed())

    def _names(self, table: Table) -> list[str]:
        names = read_list(self.query.get("names", ""))
        names = (names + [name for name in usual_names(self.lang) if name not in names])[: len(table.players)]
        try:
            check_players(names)
        except RuleError:
            return list(usual_names(self.lang)[: len(names)])
        return names
