"""Who a client is. Which screens it can reach follows from that, and is decided here alone."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from ..files import LogError
from ..language import Phrase, PigPileError
from .app import App
from .core.addresses import join_path, seat_path
from .core.screen import Screen
from .night.guest_screens import JoinScreen, SeatScreen
from .night.taken_away import says_taken_away
from .routes import open_screen


class Owner(Struct, frozen=True):
    """Has the app's token, or the notebook."""

    name = ""

    def screen_at(self, app: App, path: str) -> Screen:
        return open_screen(app, path)

    def told(self, error: PigPileError) -> PigPileError:
        return error


class Guest(Struct, frozen=True):
    """Came by a game night's link, and has that link's screen and no other."""

    name: str  # the link's path
    open: Callable[[], Screen]

    def screen_at(self, app: App, path: str) -> Screen:
        if path != self.name:
            raise PigPileError(Phrase("ui.no_such_page"))
        return self.open()

    def told(self, error: PigPileError) -> PigPileError:
        """A file's name is the host's business."""
        if says_taken_away(error):
            return PigPileError(Phrase("night.taken_away"))
        return PigPileError(Phrase("night.host_trouble")) if isinstance(error, LogError) else error


Role = Owner | Guest


def guest_of(app: App, kind: str, secret: str, seat_keys: Sequence[str] = ()) -> Guest | None:
    """For the link /seat/KEY or /join/CODE, if it opens anything.

    `seat_keys` are those that the phone has had. One of them that still holds a seat gets it past a closed table.
    """
    if kind == "seat":
        return _seated_guest(app, secret)
    if kind == "join":
        return _joining_guest(app, secret, seat_keys)
    return None


def _seated_guest(app: App, key: str) -> Guest | None:
    table = app.nights.by_key(key)
    if table is None:
        return None
    return Guest(seat_path(key), lambda: SeatScreen(app, table, key))


def _joining_guest(app: App, code: str, seat_keys: Sequence[str]) -> Guest | None:
    table = app.nights.by_code(code)
    if table is None:
        return None
    if table.file.closed and not table.file.seat_with(seat_keys):
        return None
    return Guest(join_path(table.file.code), lambda: JoinScreen(app, table, seat_keys))
