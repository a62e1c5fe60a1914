"""The host's screen at a game night. It is the public table, so it shows no hand."""

from msgspec import Struct

from ...language import Text, in_every_language
from ...live.starting import played_header
from ...scenes.scenes import SceneList, SceneTail
from ..app import App
from ..core.addresses import game_part, join_path, seat_path
from ..core.messages import Request, View
from ..core.screen import Call, FileState, Result, file_state, nonsense
from ..play.screen import NextRound
from .choosing_address import ChooseAddress, choose_address
from .invitation import Invitation
from .night import Night, link_of
from .night_file import Pace, new_key
from .screen import NightScreen, NightState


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

    def __init__(self, app: App, path: str, night: Night) -> None:
        super().__init__(app, path, night)
        self.poll()

    def view(self) -> HostView:
        night = self.night
        kept = self.night.kept
        problem = None if night.is_taken_away else night.problem  # the file's own banner says that
        return HostView(
            *self.table(None),
            self.app.invitation(join_path(kept.code)),
            [HostedSeat(link.seat, link.taken_by is not None, link.stand_in) for link in kept.seats],
            kept.closed,
            kept.pace,
            file_state(night.writer),
            in_every_language(problem) if problem else None,
            f"/games/{kept.game}",
            f"/play/{kept.game}",
        )

    def handle(self, request: Request, call: Call) -> Result | None:
        match request:
            case ShowSeatLink():
                return Result(self.app.invitation(seat_path(link_of(self.night.kept, request.seat).key)))
            case ChooseAddress():
                choose_address(self.app, request)
            case NextRound():
                self.night.next_round()
            case Rematch():
                return self._rematch(request, call)
            case _:
                with self.night.changing() as kept:
                    if isinstance(request, MoveSeat):
                        link = link_of(kept, request.seat)
                        link.key = new_key()
                        link.taken_by = None
                    elif isinstance(request, StandIn):
                        link_of(kept, request.seat).stand_in = request.bot
                    elif isinstance(request, SetTable):
                        kept.closed = kept.closed if request.closed is None else request.closed
                        kept.pace = request.pace or kept.pace
        return None

    def _rematch(self, request: Rematch, call: Call) -> Result:
        """The same table with a new game, so every phone keeps its link."""
        with self.night.changing() as kept:
            if request.after == f"/games/{kept.game}":
                game = self.night.writer.game()
                if not game.finished:
                    raise nonsense()
                header = played_header(
                    game.players,
                    game.header.bots,
                    game.header.rules,
                    None,
                    game_id=call.new_game_id(),
                    title=game.title,
                )
                kept.go_on_to(game_part(self.app.hold("play", self.app.library.start([header]))))
        return Result(go=f"/play/{self.night.kept.game}")
