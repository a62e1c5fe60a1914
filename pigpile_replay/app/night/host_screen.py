"""The host's screen at a game night. It is the public table, so it shows no hand."""

from msgspec import Struct

from ...language import Text, in_every_language
from ...live.starting import played_header
from ...scenes.scenes import SceneList, SceneTail
from ..app import App
from ..core.addresses import game_part, join_path, seat_path
from ..core.messages import Request, View
from ..core.screen import Call, FileState, Result, bad_message, file_state
from ..play.screen import NextRound
from .invitation import ChooseAddress, Invitation
from .screen import NightScreen, NightState
from .table import NightTable
from .table_file import Pace, new_key


class MoveSeat(Request, tag="move_seat"):
    """Its link stops working, and the seat is free for another phone."""

    seat: int


class ShowSeatLink(Request, tag="seat_link"):
    REPLY = Invitation
    seat: int


class StandIn(Request, tag="stand_in"):
    seat: int
    bot: bool


class SetTable(Request, tag="set_table"):
    closed: bool | None = None
    pace: Pace | None = None


class Rematch(Request, tag="rematch"):
    after: str  # the finished game's path, so that a second tap starts no second game


class HostedSeat(Struct):
    seat: int
    taken: bool
    stand_in: bool


class HostView(View, tag="host"):
    scenes: SceneList
    tail: SceneTail | None
    state: NightState
    invitation: Invitation
    seats: list[HostedSeat]
    closed: bool
    pace: Pace
    file: FileState
    problem: Text | None
    board_path: str
    table_path: str  # which changes with a rematch


class HostScreen(NightScreen):
    REQUESTS = MoveSeat | ShowSeatLink | StandIn | SetTable | ChooseAddress | NextRound | Rematch

    def __init__(self, app: App, path: str, table: NightTable) -> None:
        super().__init__(app, path, table)
        self.poll()

    def view(self) -> HostView:
        table = self.table
        file = table.file
        problem = None if table.is_taken_away else table.bots_problem  # the file's own banner says that
        sync, state = self.seen_from(seat=None)
        seats = [HostedSeat(link.seat, taken=link.taken_by is not None, stand_in=link.stand_in) for link in file.seats]
        return HostView(
            scenes=sync.whole,
            tail=sync.tail,
            state=state,
            invitation=self.app.nights.invitation(join_path(file.code)),
            seats=seats,
            closed=file.closed,
            pace=file.pace,
            file=file_state(table.writer),
            problem=in_every_language(problem) if problem else None,
            board_path=f"/games/{file.game}",
            table_path=f"/play/{file.game}",
        )

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case ShowSeatLink():
                link = self.table.file.link_of(request.seat)
                return Result(self.app.nights.invitation(seat_path(link.key)))
            case ChooseAddress():
                self.app.nights.choose_address(request.start)
            case NextRound():
                self.table.next_round()
            case Rematch():
                return self._rematch(request, call)
            case MoveSeat():
                with self.table.changing() as file:
                    link = file.link_of(request.seat)
                    link.key = new_key()
                    link.taken_by = None
            case StandIn():
                with self.table.changing() as file:
                    file.link_of(request.seat).stand_in = request.bot
            case SetTable():
                with self.table.changing() as file:
                    if request.closed is not None:
                        file.closed = request.closed
                    if request.pace is not None:
                        file.pace = request.pace
        return None

    def _rematch(self, request: Rematch, call: Call) -> Result:
        """The same table with a new game, so every phone keeps its link."""
        with self.table.changing() as file:
            if request.after == f"/games/{file.game}":
                game = self.table.writer.game()
                if not game.finished:
                    raise bad_message()
                header = played_header(
                    game.players,
                    game.header.bots,
                    game.header.rules,
                    seed=None,
                    game_id=call.new_game_id(),
                    title=game.title,
                )
                path = self.app.games.hold("play", self.app.library.start([header]))
                file.go_on_to(game_part(path))
        return Result(go=f"/play/{self.table.file.game}")
