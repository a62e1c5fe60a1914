"""One page's side of the conversation: its screen, its language, and what it has been sent."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import msgspec

from ..engine import RuleError
from ..language import Language, Phrase, PigPileError, in_every_language
from .app import App
from .core.messages import Answer, Ask, FromPage, Input, Open, Ping, Pong, Request, SlowRequest, ToPage, View
from .core.runner import Work
from .core.screen import Call, ProblemScreen, Result, Screen, bad_message
from .core.updates import Part, SentView
from .core.views import ResultsHiddenView
from .roles import Owner, Role
from .spoilers import prints_results, wants_results, without_results

Value = TypeVar("Value")
_log = logging.getLogger("pigpile_replay")


def read_message(data: bytes | str) -> FromPage | None:
    """None if it is no message of ours."""
    try:
        message: FromPage = msgspec.json.decode(data, type=FromPage)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return message


class Client:
    """Takes a page's messages, and gives `send` what goes back. The view is always sent before the answer.

    Any thread may call `receive`, `in_turn` and `refresh_in_turn`, which use the page's own queue of the app's runner.
    The other methods must be called one at a time, as they are in that queue.

    `wake` is called, on any thread, when somebody else has changed what the page shows. The host must then call
    `refresh`. `given` holds screens that the routes cannot make, such as a notebook's own lessons.
    """

    def __init__(
        self, app: App, send: Callable[[ToPage], None], wake: Callable[[], object], role: Role | None = None
    ) -> None:
        self.app = app
        self.role = role or Owner()
        self.screen: Screen = ProblemScreen("", bad_message())
        self.given: dict[str, Screen] = {}
        self.is_resting = False
        self._send = send
        self._wake = wake
        self._sent = SentView()
        self._sight_id = 0
        self._opened_on_results = False
        self._is_closed = False
        self._refresh_waits = False

    @property
    def parts(self) -> dict[str, Part]:
        """Every field of the view, as it was last sent."""
        return self._sent.parts

    @property
    def hides_results(self) -> bool:
        """Whether a question stands in for the screen. A game that ends while one is at its table needs none."""
        return self._opened_on_results and not wants_results(self.screen) and prints_results(self.screen)

    def receive(self, message: FromPage, attachment: bytes | None = None, done: Work = lambda: None) -> None:
        """`done` is called once the message has been dealt with."""
        self.in_turn(partial(self._deal_with, message, attachment, done))

    def in_turn(self, work: Work) -> None:
        """Do something after all that the page has sent so far, but for its slow requests."""
        self.app.runner.start(work, queue=self)

    def refresh_in_turn(self) -> None:
        """However much others change while the page is busy, one refresh waits for it."""

        def refresh() -> None:
            self._refresh_waits = False  # first, so that a change during this one gets another
            self.refresh()

        if not self._refresh_waits:
            self._refresh_waits = True
            self.in_turn(refresh)

    def open(self, path: str, query: dict[str, str], lang: Language, spoilers: bool = True) -> None:
        """Go to an address. If it cannot be opened, the screen says why."""
        screen = self.screen if self._shows(path) else _attempt(partial(self._screen_at, path))
        if isinstance(screen, PigPileError):
            screen = ProblemScreen(path, self.role.told(screen))
        self.show(screen, query, lang, spoilers)

    def show(self, screen: Screen, query: dict[str, str], lang: Language, spoilers: bool = True) -> None:
        self._stop_listening()
        self.is_resting = False
        if screen is not self.screen:
            # An error, as when its game has just gone, counts as a yes. The view will say what is wrong.
            self._opened_on_results = _attempt(partial(prints_results, screen)) is not False
        self.screen = screen
        screen.query = query
        screen.lang = lang
        screen.spoilers = spoilers
        screen.listeners.add(self._wake)
        self.refresh()

    def poll(self) -> None:
        """Look for what other programs have changed."""
        has_opened = self._sent.address is not None
        if has_opened:
            self.screen.poll()
            self.refresh()

    def refresh(self) -> None:
        """Send the fields of the view that have changed."""
        if self.is_resting:
            self.is_resting = False
            self.screen.listeners.add(self._wake)
        view = _attempt(self._view)
        if isinstance(view, PigPileError):
            view = ProblemScreen(self.screen.path, self.role.told(view)).view()
        update = self._sent.update_to(view, self.screen.path, self.screen.query, self._sight_id)
        if update:
            self._send(update)

    def rest(self, listening: bool) -> None:
        """Keep as little as possible until the next `refresh`, which sends only what has changed meanwhile.

        Unless it is `listening`, somebody else's change does not wake it.
        """
        if not listening:
            self._stop_listening()
        for screen in (self.screen, *self.given.values()):
            screen.rest()
        self._sent.keep_only_digests()
        self.is_resting = True

    def close(self) -> None:
        """The page has gone. Its slow requests that have not begun are dropped."""
        self._is_closed = True
        self.is_resting = False
        self._stop_listening()

    def _stop_listening(self) -> None:
        self.screen.listeners.discard(self._wake)

    def _view(self) -> View:
        if self.hides_results:
            return ResultsHiddenView()
        view = self.screen.view()
        return view if self.screen.spoilers else without_results(view)

    def _shows(self, path: str) -> bool:
        return path == self.screen.path and not isinstance(self.screen, ProblemScreen)

    def _screen_at(self, path: str) -> Screen:
        return self.given.get(path) or self.role.screen_at(self.app, path)

    def _deal_with(self, message: FromPage, attachment: bytes | None, done: Work) -> None:
        try:
            match message:
                case Open():
                    self._sight_id = message.sight_id
                    self.open(message.path, message.query, message.lang, message.spoilers)
                case Ping():
                    self.poll()
                    self._send(Pong(message.number))
                case Input():
                    self._take_input(message)
                case Ask():
                    self._take_ask(message, attachment, done)
        finally:
            if not isinstance(message, Ask):  # which may go on in another queue
                done()

    def _take_input(self, message: Input) -> None:
        def apply() -> Answer:
            addressed = _attempt(partial(self._addressed, message))
            if isinstance(addressed, PigPileError):
                return self._refusal(message, addressed)
            screen, request = addressed
            return self._answer(message, screen, request, Call(input_id=message.id, at=message.at))

        self._reply(self.app.last_answers.answer_once(message.id, self.role.name, apply))

    def _take_ask(self, message: Ask, attachment: bytes | None, done: Work) -> None:
        addressed = _attempt(partial(self._addressed, message))
        if isinstance(addressed, PigPileError):
            self._reply(self._refusal(message, addressed), done)
            return
        screen, request = addressed
        call = Call(at=message.at, attachment=attachment)
        if not isinstance(request, SlowRequest):
            self._reply(self._answer(message, screen, request, call), done)
            return

        def answer_slowly() -> None:
            if self._is_closed:
                done()
                return
            answer = self._answer(message, screen, request, call)
            self.in_turn(partial(self._reply, answer, done))

        kind = type(request)
        queue = kind if request.ONE_FOR_ALL_PAGES else (screen, kind)
        self.app.runner.start(answer_slowly, queue)

    def _addressed(self, message: Ask | Input) -> tuple[Screen, Request]:
        """The screen that a message is for, and the request as that screen reads it."""
        screen = self.screen
        if not self._shows(message.path):  # it was queued, and the page has left
            screen = self._screen_at(message.path)
            screen.lang = self.screen.lang
            screen.spoilers = self.screen.spoilers
        # An input still goes through: it may be a game's last move, which has waited since before a reload.
        if isinstance(message, Ask) and screen is self.screen and self.hides_results:
            raise PigPileError(Phrase("ui.hidden"))
        try:
            return screen, msgspec.json.decode(message.request, type=screen.REQUESTS)
        except (msgspec.DecodeError, UnicodeError, OverflowError, RecursionError):
            raise bad_message() from None

    def _answer(self, message: Ask | Input, screen: Screen, request: Request, call: Call) -> Answer:
        result = _attempt(lambda: screen.handle(request, call) or Result())
        if isinstance(result, PigPileError):
            return self._refusal(message, result)
        return Answer(message.id, result.outcome, reply=result.reply, at=result.at, go=result.go, news=result.news)

    def _refusal(self, message: Ask | Input, error: PigPileError) -> Answer:
        if isinstance(error, RuleError):
            return Answer(message.id, "illegal", problem=in_every_language(error.reason))
        return Answer(message.id, "refused", problem=in_every_language(self.role.told(error)))

    def _reply(self, answer: Answer, done: Work = lambda: None) -> None:
        try:
            self.refresh()
            self._send(answer)
        finally:
            done()


def _attempt(work: Callable[[], Value]) -> Value | PigPileError:
    """What the work gives, or why it failed. After a fault, as in a user's own bot, the page still needs an answer."""
    try:
        return work()
    except PigPileError as error:
        return error
    except KeyboardInterrupt:
        raise
    except BaseException:  # a panic in Polars is no Exception
        _log.exception("A request failed.")
        return PigPileError(Phrase("ui.failed"))
