"""A phone's screen at a game night: one seat, or the way in and an onlooker's view."""

from typing import Annotated

from msgspec import Meta

from ..engine.players import MAX_NAME
from ..language import Phrase, PigPileError
from ..live.night import Night
from ..live.night_file import SeatLink
from ..scenes.scenes import SceneList, SceneTail
from .addresses import join_path, seat_path
from .app import App
from .messages import Request, View
from .night import NightScreen, NightState
from .play import MakeMove
from .screen import Call, Result, StaleInput, nonsense


class TakeSeat(Request, tag="take_seat"):
    seat: int
    name: Annotated[str, Meta(max_length=MAX_NAME)]  # empty to keep the seat's


class GuestView(View, tag="guest"):
    scenes: SceneList
    tail: SceneTail | None
    state: NightState
    seat: int | None
    stand_in: bool
    free_seats: list[int]
    led_to: int | None  # the moment of the replay that the host is leading


class GuestScreen(NightScreen):
    def shown(self, seat: int | None, stand_in: bool = False, free_seats: list[int] | None = None) -> GuestView:
        seq, shared = self.night.led if self.night.kept.leading else (None, None)
        return GuestView(*self.table(seat, shared), seat, stand_in, free_seats or [], seq)


class JoinScreen(GuestScreen):
    REQUESTS = TakeSeat

    def __init__(self, app: App, night: Night) -> None:
        super().__init__(app, join_path(night.kept.code), night)

    def view(self) -> GuestView:
        self._check_open()
        return self.shown(None, free_seats=[link.seat for link in self.night.kept.seats if link.taken_by is None])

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
        if (link := self._link()).stand_in:
            raise PigPileError(Phrase("night.bot_plays"))
        if not self.night.make(link.seat, request.gesture, call.input_id, call.at):
            raise StaleInput(Phrase("night.too_late"))

    def _link(self) -> SeatLink:
        if link := next((link for link in self.night.kept.seats if link.key == self._key), None):
            return link
        raise PigPileError(Phrase("night.seat_moved"))
