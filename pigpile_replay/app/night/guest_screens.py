"""A phone's screen at a game night: one seat, or the way in and an onlooker's view."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from ...engine.players import MAX_NAME
from ...language import Phrase, PigPileError
from ...scenes.scenes import SceneList, SceneTail
from ..app import App
from ..core.addresses import join_path, seat_path
from ..core.messages import Request, View
from ..core.screen import Call, Result, bad_message
from ..play.screen import MakeMove
from .screen import NightScreen, NightState
from .table import NightTable
from .table_file import SeatLink


class TakeSeat(Request, tag="take_seat"):
    seat: int
    name: Annotated[str, Meta(max_length=MAX_NAME)]  # empty to keep the seat's


class OwnSeat(Struct):
    """The seat that a phone at the way in already has."""

    path: str
    at_once: bool  # there is no other seat to choose, so it is led back without being asked


class GuestView(View, tag="guest"):
    scenes: SceneList
    tail: SceneTail | None
    state: NightState
    seat: int | None
    stand_in: bool
    free_seats: list[int]
    led_to: int | None  # the moment of the replay that the host is leading
    host_left: bool  # a class stays at that moment, since it has no result to go back to
    own_seat: OwnSeat | None


class GuestScreen(NightScreen):
    def guest_view(
        self,
        seat: int | None,
        stand_in: bool = False,
        free_seats: Sequence[int] = (),
        own_seat: OwnSeat | None = None,
    ) -> GuestView:
        place = self.table.leader.place if self.is_led else None
        sync, state = self.seen_from(seat, shared=place.shared if place else None)
        return GuestView(
            scenes=sync.whole,
            tail=sync.tail,
            state=state,
            seat=seat,
            stand_in=stand_in,
            free_seats=list(free_seats),
            led_to=place.seq if place else None,
            host_left=place is not None and not self.table.leader.is_here,
            own_seat=own_seat,
        )

    @property
    def is_led(self) -> bool:
        """Players go back to their result when the leader leaves. A class has none, so it stays."""
        file = self.table.file
        return file.leading and (self.table.leader.is_here or not file.seats)


class JoinScreen(GuestScreen):
    """`seat_keys` are those of the seats that the phone has had, at any table."""

    REQUESTS = TakeSeat

    def __init__(self, app: App, table: NightTable, seat_keys: Sequence[str]) -> None:
        super().__init__(app, join_path(table.file.code), table)
        self._seat_keys = seat_keys

    def view(self) -> GuestView:
        file = self.table.file
        own_seat = None
        own_link = file.seat_with(self._seat_keys)
        if own_link:
            own_seat = OwnSeat(seat_path(own_link.key), at_once=file.closed or self.is_led)
        else:
            self._check_open()
        free_seats = [link.seat for link in file.seats if link.taken_by is None]
        return self.guest_view(seat=None, free_seats=free_seats, own_seat=own_seat)

    def handle(self, request: TakeSeat, call: Call) -> Result:
        self._check_open()
        if call.input_id is None:
            raise bad_message()
        link = self.table.take_seat(request.seat, request.name, page=call.input_id.sender)
        return Result(go=seat_path(link.key))

    def _check_open(self) -> None:
        if self.table.is_over:
            raise PigPileError(Phrase("night.over"))
        if self.table.file.closed:
            raise PigPileError(Phrase("night.table_closed"))


class SeatScreen(GuestScreen):
    """The key is checked each time, since the host may have moved the seat to another phone."""

    REQUESTS = MakeMove

    def __init__(self, app: App, table: NightTable, key: str) -> None:
        super().__init__(app, seat_path(key), table)
        self._key = key
        link = self._link()
        if link.taken_by is None:  # its own link was opened, so nobody else may take it
            table.take_seat(link.seat, name="", page="its link")

    def view(self) -> GuestView:
        link = self._link()
        return self.guest_view(link.seat, stand_in=link.stand_in)

    def handle(self, request: MakeMove, call: Call) -> None:
        link = self._link()
        if link.stand_in:
            raise PigPileError(Phrase("night.bot_plays"))
        self.table.make_move(link.seat, request.gesture, call)

    def _link(self) -> SeatLink:
        link = self.table.file.seat_with([self._key])
        if link is None:
            raise PigPileError(Phrase("night.seat_moved"))
        return link
