"""One page's side of the conversation: its screen, its language, and what it has been sent."""

import hashlib
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Raw

from ..engine import RuleError
from ..language import Language, Phrase, PigPileError, in_every_language
from .app import App
from .core.messages import Answer, Ask, FromPage, Input, Open, Ping, Pong, Request, SlowRequest, ToPage, Update, View
from .core.screen import Call, ProblemScreen, Result, Screen, nonsense
from .core.views import ResultsHiddenView
from .roles import Owner, Role
from .spoilers import prints_results, wants_results, without_results

_log = logging.getLogger("pigpile_replay")
_SLOW = {kind.__struct_config__.tag for kind in SlowRequest.__subclasses__()}


class _Named(msgspec.Struct):
    do: str = ""


def read_message(data: bytes | str) -> FromPage | None:
    """None if it is no message of ours."""
    try:
        message: FromPage = msgspec.json.decode(data, type=FromPage)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return message


def is_slow(message: FromPage) -> bool:
    try:
        return isinstance(message, Ask) and msgspec.json.decode(message.request, type=_Named).do in _SLOW
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return False


class Client:
    """Takes a page's messages, and gives `send` what goes back. The view is always sent before the answer.

    `wake` is called, on any thread, when somebody else has changed what the page shows. The host must then call
    `refresh`. `given` holds screens that the routes cannot make, such as a notebook's own lessons.
    """

    def __init__(
        self, app: App, send: Callable[[ToPage], None], wake: Callable[[], object], role: Role | None = None
    ) -> None:
        self.app = app
        self.role = role or Owner()
        self.screen: Screen = ProblemScreen("", nonsense())
        self.given: dict[str, Screen] = {}
        self.parts: dict[str, tuple[str, Raw]] = {}
        self.is_resting = False
        self._send = send
        self._wake = wake
        self._values: dict[str, object] = {}
        self._address: tuple[str, dict[str, str]] | None = None
        self._opened_on_results = False
        self._lock = threading.RLock()

    @property
    def hides_results(self) -> bool:
        """Whether a question stands in for the screen. A game that ends while one is at its table needs none."""
        return self._opened_on_results and not wants_results(self.screen) and prints_results(self.screen)

    def receive(self, message: FromPage, attachment: bytes | None = None) -> None:
        match message:
            case Open():
                self.open(message.path, message.query, message.lang, message.spoilers)
            case Ping():
                self.poll()
                self._send(Pong(message.number))
            case Ask() | Input():
                answer = self._once(message) if isinstance(message, Input) else self._answer(message, attachment)
                self.refresh()
                self._send(answer)

    def open(self, path: str, query: dict[str, str], lang: Language, spoilers: bool = True) -> None:
        """Go to an address. If it cannot be opened, the screen says why."""
        with self._lock:
            screen = self.screen
            if path != screen.path or isinstance(screen, ProblemScreen):
                try:
                    screen = self._screen_at(path)
                except Exception as error:
                    screen = ProblemScreen(path, self._explained(error))
            self.show(screen, query, lang, spoilers)

    def show(self, screen: Screen, query: dict[str, str], lang: Language, spoilers: bool = True) -> None:
        with self._lock:
            self.close()
            if screen is not self.screen:
                self._opened_on_results = True
                with suppress(PigPileError):  # as when its game has just gone, which its view will say
                    self._opened_on_results = prints_results(screen)
            self.screen = screen
            screen.query = query
            screen.lang = lang
            screen.spoilers = spoilers
            screen.listeners.add(self._wake)
            self.refresh()

    def poll(self) -> None:
        with self._lock:
            if self._address:  # or nothing has been opened yet
                self.screen.poll()
                self.refresh()

    def refresh(self) -> None:
        """Send the fields of the view that have changed."""
        with self._lock:
            if self.is_resting:
                self.is_resting = False
                self.screen.listeners.add(self._wake)
            try:
                view = self._view()
            except Exception as error:
                view = ProblemScreen(self.screen.path, self._explained(error)).view()
            values = {"screen": view.__struct_config__.tag, **msgspec.structs.asdict(view)}
            parts = {
                name: self.parts[name] if self._values.get(name, self) is value else _part(value)
                for name, value in values.items()
            }
            changed = {name: part for name, part in parts.items() if part[0] != self.parts.get(name, ("",))[0]}
            address = (self.screen.path, self.screen.query)
            self.parts = parts
            self._values = values
            if changed or address != self._address:
                self._address = address
                self._send(Update(*address, changed))

    def rest(self, listening: bool) -> None:
        """Keep as little as possible until the next `refresh`, which sends only what has changed meanwhile.

        Unless it is `listening`, somebody else's change does not wake it.
        """
        with self._lock:
            if not listening:
                self.close()
            for screen in (self.screen, *self.given.values()):
                screen.rest()
            self.parts = {name: (digest, Raw()) for name, (digest, _) in self.parts.items()}
            self._values = {}
            self.is_resting = True

    def close(self) -> None:
        self.is_resting = False
        self.screen.listeners.discard(self._wake)

    def _view(self) -> View:
        if self.hides_results:
            return ResultsHiddenView()
        view = self.screen.view()
        return view if self.screen.spoilers else without_results(view)

    def _screen_at(self, path: str) -> Screen:
        return self.given.get(path) or self.role.screen_at(self.app, path)

    def _once(self, message: Input) -> Answer:
        """A repeat gets the first answer again. Across a restart, the marks in the log do this job."""
        sender = self.app.sender(self.role.name, message.id.sender)
        with sender.lock:
            if message.id.number < sender.number:
                return Answer(message.id, "done")  # the page moved on, so it has had the real answer
            if message.id.number > sender.number or sender.answer is None:
                sender.number, sender.answer = message.id.number, self._answer(message, None)
            return sender.answer

    def _answer(self, message: Ask | Input, attachment: bytes | None) -> Answer:
        try:
            screen = self.screen
            if message.path != screen.path or isinstance(screen, ProblemScreen):  # it was queued, and the page has left
                screen = self._screen_at(message.path)
                screen.lang = self.screen.lang
                screen.spoilers = self.screen.spoilers
            # An input still goes through: it may be a game's last move, which has waited since before a reload.
            if isinstance(message, Ask) and screen is self.screen and self.hides_results:
                raise PigPileError(Phrase("ui.hidden"))
            request = _read_request(message.request, screen)
            call = Call(message.id if isinstance(message, Input) else None, message.at, attachment)
            result = screen.handle(request, call) or Result()
        except Exception as error:
            problem = in_every_language(error.reason if isinstance(error, RuleError) else self._explained(error))
            return Answer(message.id, "illegal" if isinstance(error, RuleError) else "refused", problem)
        return Answer(message.id, result.outcome, None, result.reply, result.at, result.go)

    def _explained(self, error: Exception) -> PigPileError:
        """After a fault, as in a user's own bot, the page must still get an answer."""
        if isinstance(error, PigPileError):
            return self.role.told(error)
        _log.error("A request failed.", exc_info=error)
        return PigPileError(Phrase("ui.failed"))


def _read_request(raw: Raw, screen: Screen) -> Request:
    try:
        request: Request = msgspec.json.decode(raw, type=screen.REQUESTS)
    except (msgspec.DecodeError, UnicodeError, OverflowError, RecursionError):
        raise nonsense() from None
    return request


def _part(value: object) -> tuple[str, Raw]:
    encoded = msgspec.json.encode(value)
    return hashlib.blake2b(encoded, digest_size=8).hexdigest(), Raw(encoded)
