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
from ..core.screen import Call, Result, StaleInput, nonsense
from ..play.screen import MakeMove
from .night import Night
from .night_file import SeatLink
from .screen import NightScreen, NightState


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
    def shown(
        self,
        seat: int | None,
        stand_in: bool = False,
        free_seats: Sequence[int] = (),
        own_seat: OwnSeat | None = None,
    ) -> GuestView:
        seq, shared = self.night.leader.place if self.is_led else (None, None)
        host_left = seq is not None and not self.night.leader.is_here
        return GuestView(*self.table(seat, shared), seat, stand_in, list(free_seats), seq, host_left, own_seat)

    @property
    def is_led(self) -> bool:
        kept = self.night.kept
        return kept.leading and (self.night.leader.is_here or not kept.seats)


class JoinScreen(GuestScreen):
    """`seat_keys` are those of the seats that the phone has had, at any table."""

    REQUESTS = TakeSeat

    def __init__(self, app: App, night: Night, seat_keys: Sequence[str]) -> None:
        super().__init__(app, join_path(night.kept.code), night)
        self._seat_keys = seat_keys

    def view(self) -> GuestView:
        kept = self.night.kept
        own_seat = None
        link = kept.seat_with(self._seat_keys)
        if link:
            own_seat = OwnSeat(seat_path(link.key), at_once=kept.closed or self.is_led)
        else:
            self._check_open()
        free_seats = [link.seat for link in kept.seats if link.taken_by is None]
        return self.shown(None, free_seats=free_seats, own_seat=own_seat)

    def handle(self, request: TakeSeat, call: Call) -> Result:
        self._check_open()
        if call.input_id is None:
            raise nonsense()
        return Result(go=seat_path(self.night.take_seat(request.seat, request.name, call.input_id.sender).key))

    def _check_open(self) -> None:
        if self.night.over or self.night.kept.closed:
            raise PigPileError(Phrase("night.over" if self.night.over else "night.table_closed"))


class SeatScreen(GuestScreen):
    """The key is checked each time, since the host may have moved the seat to another phone."""

    REQUESTS = MakeMove

    def __init__(self, app: App, night: Night, key: str) -> None:
        super().__init__(app, seat_path(key), night)
        self._key = key
        if self._link().taken_by is None:  # its own link was opened, so nobody else may take it
            night.take_seat(self._link().seat, "", "its link")

    def view(self) -> GuestView:
        link = self._link()
        return self.shown(link.seat, link.stand_in)

    def handle(self, request: MakeMove, call: Call) -> None:
        link = self._link()
        if link.stand_in:
            raise PigPileError(Phrase("night.bot_plays"))
        if not self.night.make(link.seat, request.gesture, call.input_id, call.at):
            raise StaleInput(Phrase("night.too_late"))

    def _link(self) -> SeatLink:
        link = self.night.kept.seat_with([self._key])
        if link:
            return link
        raise PigPileError(Phrase("night.seat_moved"))
