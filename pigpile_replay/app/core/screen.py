"""What every screen has in common."""

import hashlib
import re
import secrets
from collections.abc import Callable
from typing import Any, ClassVar, Literal

from msgspec import Struct

from ...language import LANGUAGES, Language, Phrase, PigPileError, Text, in_every_language
from ...log.input_ids import InputId
from ...log.writer import Writer
from ...render.stills import Still, html_still, needs_kernel, tag
from .messages import Request, View


class Call(Struct, frozen=True):
    """What comes with a request."""

    input_id: InputId | None = None
    at: int | None = None
    attachment: bytes | None = None

    def new_game_id(self) -> str:
        """Random, but the same when a page repeats its input, so that it starts one game."""
        if self.input_id is None:
            return secrets.token_hex(8)
        return hashlib.sha256(repr(self.input_id).encode()).hexdigest()[:16]


class Result(Struct, frozen=True):
    """What a screen answers. See `Answer` for the fields."""

    reply: object = None
    at: int | None = None
    go: str | None = None
    news: Text | None = None
    outcome: Literal["done", "more"] = "done"


class Download(Struct):
    name: str
    html: str


class StaleInput(PigPileError):
    """The input was meant for a position that is no longer the game's."""


class Screen:
    """One client's screen. `query`, `lang` and `spoilers` are set by the client, and may change between calls.

    A screen that shows a game names its `writer`, and is then drawn again whenever anybody appends to it.
    """

    REQUESTS: ClassVar[Any] = Request  # the union of those that it takes
    writer: Writer | None = None

    def __init__(self, path: str) -> None:
        self.path = path
        self.query: dict[str, str] = {}
        self.lang: Language = "en"
        self.spoilers = True

    @property
    def listeners(self) -> set[Callable[[], object]]:
        """Whoever is in it is told when somebody else changes what the screen shows."""
        return self.writer.listeners if self.writer else set()

    def view(self) -> View:
        """It is called after every message. Keep a large field as the same object for as long as it is unchanged."""
        raise NotImplementedError

    def handle(self, request: Any, call: Call) -> Result | None:
        """Carry out a request, or raise PigPileError to refuse it."""
        raise bad_message()

    def still(self, seq: int) -> Still:
        """What a saved notebook shows in the screen's place. `seq` is the moment that a board is at."""
        return html_still([needs_kernel(self.lang)])

    def poll(self) -> None:
        """Look for what other programs have changed."""
        if self.writer:
            self.writer.catch_up()

    def rest(self) -> None:
        """Free or pack whatever is large. The next `view` must show the same as it would have."""

    def number(self, key: str) -> int | None:
        """A whole number from the query."""
        text = self.query.get(key, "")
        return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


class ProblemView(View, tag="problem"):
    problem: Text


class ProblemScreen(Screen):
    """Stands in for a screen that could not be opened."""

    def __init__(self, path: str, error: PigPileError) -> None:
        super().__init__(path)
        self.error = error

    def view(self) -> ProblemView:
        return ProblemView(in_every_language(self.error))

    def still(self, seq: int) -> Still:
        problem = self.view().problem[LANGUAGES.index(self.lang)]
        return html_still([tag("p", problem)])


class FileState(Struct):
    """What a reader should know about a game's file."""

    name: str | None  # None for a guided round, or a game that is only in memory
    notices: list[Text]
    problem: Text | None


def file_state(writer: Writer) -> FileState:
    name = writer.path.name.encode(errors="replace").decode() if writer.path else None
    problem = in_every_language(writer.problem) if writer.problem else None
    return FileState(name, [in_every_language(notice) for notice in writer.notices], problem)


def bad_message() -> PigPileError:
    """The refusal of a request that our own page would never send."""
    return PigPileError(Phrase("ui.bad_message"))
