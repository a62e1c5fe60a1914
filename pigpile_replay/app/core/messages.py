"""What a page and Python say to each other, whichever host carries it."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Raw, Struct

from ...language import Language, Text
from ...log.input_ids import InputId

AnyRequest = Annotated[Raw, Meta(extra={"typescript": "Request"})]  # decoded by the screen that takes it


class Request(Struct, tag_field="do", forbid_unknown_fields=True):
    """Something that a page asks its screen to do. `REPLY` is the type of what it gets back."""

    REPLY: ClassVar[Any] = None


class SlowRequest(Request):
    """One that may take seconds. It runs beside its page's other messages, so `view` may be called meanwhile.

    Those of one kind run one at a time on each screen, or with `ONE_FOR_ALL_PAGES` in the whole app.
    """

    ONE_FOR_ALL_PAGES: ClassVar[bool] = False


class View(Struct, tag_field="screen"):
    """All that a page needs to draw one screen."""


class Open(Struct, tag_field="kind", tag="open"):
    """Show this address. With the same path as before, the screen stays and only takes the new query.

    The page makes up a new `sight_id` whenever its reader changes the perspective or the spoilers switch.
    """

    path: str
    query: dict[str, str]
    lang: Language
    spoilers: bool = True
    sight_id: int = 0


class Ask(Struct, tag_field="kind", tag="ask"):
    """A request that does no harm if it is repeated."""

    id: int
    path: str
    request: AnyRequest
    at: int | None = None


class Input(Struct, tag_field="kind", tag="input"):
    """A request that changes something. The page repeats it until it is answered, and it is applied at most once.

    `at` is the version of the game that it was meant for.
    """

    id: InputId
    path: str
    request: AnyRequest
    at: int | None = None


class Ping(Struct, tag_field="kind", tag="ping"):
    """Is Python there, and has another program changed anything? `lost` asks for the whole view again."""

    number: int
    lost: bool = False


class Update(Struct, tag_field="kind", tag="update"):
    """The fields of the view that have changed, each with a digest by which the page can tell that it has it.

    `sight_id` is that of the last `Open`, so that the page can tell a view that its reader no longer wants to see.
    """

    path: str
    query: dict[str, str]
    parts: dict[str, tuple[str, Raw]]
    sight_id: int


class Answer(Struct, tag_field="kind", tag="answer", omit_defaults=True):
    """`more` means that the input is only the start of an entry. `illegal` is a refusal by the rules."""

    id: int | InputId
    outcome: Literal["done", "more", "illegal", "refused"]
    problem: Text | None = None
    reply: Any = None
    at: int | None = None  # the version of the game after it
    go: str | None = None  # an address to open next
    news: Text | None = None  # a notice about what has been done


class Pong(Struct, tag_field="kind", tag="pong"):
    number: int


FromPage = Open | Ask | Input | Ping
ToPage = Update | Answer | Pong
