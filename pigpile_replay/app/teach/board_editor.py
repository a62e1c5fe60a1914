"""The board editor. The position is its text, in the query, so it survives a reload and can be shared."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine import State, seat_view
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
from ...log.writer import Writer
from ...render.stills import Still, svg_still
from ..app import App
from ..coach.review import move_values
from ..coach.views import MoveValues
from ..core.addresses import game_path
from ..core.memo import Memo
from ..core.messages import Request, SlowRequest, View
from ..core.screen import Call, Result, Screen
from .adding import ListLessons, add_to_lesson
from .deal import DealChoice, DealView, RankDeal, deal_still, deal_view, rank_deal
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
    deal: DealView | None  # while "Which three cards?" is open in the position's place


class EditorScreen(Screen):
    """The query has `position`, and `names` if the players are not the usual ones. `deal.py` has the rest."""

    REQUESTS = EditPosition | AskCoach | RankDeal | DrawPosition | PlayOut | PositionToPuzzle | ListLessons

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
        self._shown: Memo[EditorView] = Memo()
        self._ranked: tuple[RankDeal, list[DealChoice]] | None = None  # the latest, for the still form

    @property
    def state(self) -> State:
        text = self.query.get("position", START)
        return position(text, self._names(read_draft(text)))

    def view(self) -> EditorView:
        chosen = [self.query.get(name) for name in ("position", "names", "deal", "players", "rules")]
        return self._shown.get((*chosen, self.lang), self._view)

    def still(self, seq: int) -> Still:
        deal = self.view().deal
        if deal:
            return deal_still(deal, self._choices_for(deal), self.lang)
        if self.view().problem:
            return super().still(seq)
        return svg_still(position_picture(self.state, self.lang))

    def _choices_for(self, deal: DealView) -> list[DealChoice]:
        if self._ranked is None:
            return []
        asked, choices = self._ranked
        return choices if asked == RankDeal(deal.cards, deal.players, deal.rules) else []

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
        places = [_editor_place(table, "pile", seat=0)]
        for seat in range(len(names)):
            places += [_editor_place(table, zone, seat) for zone in ZONES]
        return EditorView(
            position=text,
            names=names,
            places=places,
            shown=[len(holding.shown) == len(holding.hand) for holding in table.holdings],
            turn=table.next_seat,
            direction=table.direction,
            draw_pile=table.draw_pile,
            most_to_draw=max(0, spare_cards(table)) + table.draw_pile,
            table_sizes=(TABLE_SIZES[0], TABLE_SIZES[-1]),
            problem=problem,
            deal=deal_view(self.query) if "deal" in self.query else None,
        )

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case EditPosition():
                if request.change:
                    return Result(edited(request.position, request.change))
                return Result(position(request.position).to_text())
            case AskCoach():
                state = position(request.position, request.names)
                seat = seat_to_act(state)
                return Result(move_values(coach_values(state, seat), seat_view(state, seat), seat))
            case RankDeal():
                choices = rank_deal(request)
                self._ranked = (request, choices)
                return Result(choices)
            case DrawPosition():
                return Result(position_picture(position(request.position, request.names), self.lang))
            case PlayOut():
                state = position(request.position, request.names)
                return Result(go=game_path("play", self._fork(state, call.new_game_id()).game_id))
            case PositionToPuzzle():
                state = position(request.position, request.names)
                return add_to_lesson(self._app, request.lesson, puzzle_rows(state))
            case _:
                return Result(self._app.lessons.listed())

    def _fork(self, state: State, game_id: str) -> Writer:
        """A game against bots that goes on from this position, and ends with its round."""
        last_round = replace(state, options=replace(state.options, rounds=state.round))
        header, *events = played_from(last_round, bots=None, seed=None)
        assert isinstance(header, GameStarted)
        return self._app.games.hold_fork([replace(header, game_id=game_id), *events], beside=None)

    def _names(self, table: Table) -> list[str]:
        """Those in the query, filled up with the usual ones."""
        given = read_list(self.query.get("names", ""))
        spare = [name for name in usual_names(self.lang) if name not in given]
        names = (given + spare)[: len(table.players)]
        try:
            check_players(names)
        except RuleError:
            return list(usual_names(self.lang)[: len(names)])
        return names


def _editor_place(table: Table, place: Place, seat: int) -> EditorPlace:
    offered = [card or UNSEEN for card in placeable(table, place, seat)]
    return EditorPlace(place, seat, cards=cards_in(table, place, seat), offered=offered)
