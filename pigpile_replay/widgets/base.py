"""What every widget shares: a language, and checked requests from the browser."""

from collections.abc import Sequence
from typing import Any, ClassVar

import anywidget
import msgspec
import traitlets

from ..language import LANGUAGES, Phrase, PigPileError, choose_language, say
from ..web.assets import browser_words, script, style

pack = msgspec.json.encode


class Request(msgspec.Struct, tag_field="do", forbid_unknown_fields=True):
    """Something that the page asks Python to do."""


def packed_trait() -> Any:
    """JSON as bytes: Jupyter would otherwise walk through every value. The page cannot set it."""
    return traitlets.Bytes(b"null").tag(sync=True, python_only=True)


class Component(anywidget.AnyWidget):
    ENTRY: ClassVar[str]
    SHEETS: ClassVar[tuple[str, ...]] = ()
    WORDS: ClassVar[tuple[str, ...]] = ()
    REQUESTS: ClassVar[Any] = Request

    lang = traitlets.Enum(LANGUAGES, default_value="en").tag(sync=True)
    _esm = traitlets.Unicode().tag(sync=True, python_only=True)
    _css = traitlets.Unicode().tag(sync=True, python_only=True)
    _words = packed_trait()
    _problem = traitlets.Unicode().tag(sync=True)
    _opened = traitlets.Bool().tag(sync=True, python_only=True)  # under another component: scroll to it

    def __init__(self, lang: str | None, **traits: Any) -> None:
        super().__init__(
            lang=choose_language(lang),
            _esm=script(self.ENTRY),
            _css=style(*self.SHEETS),
            _words=pack(browser_words(*self.WORDS)),
            **traits,
        )
        self.on_msg(self._receive)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the page's changes, but put back any that make no sense."""
        open_to_page = [key for key in self.keys if not self.trait_metadata(key, "python_only")]
        allowed = {key: value for key, value in sync_data.items() if key in open_to_page}
        try:
            super().set_state(allowed)
        except (traitlets.TraitError, PigPileError):
            self.send_state(list(allowed))

    def _set(self, **traits: object) -> None:
        """Change several traits in one message."""
        with self.hold_sync():
            for name, value in traits.items():
                setattr(self, name, value)

    def _answer(self, request: Any, buffers: Sequence[bytes]) -> bytes | None:
        """Carry out a request, perhaps giving a file to download."""
        raise NotImplementedError

    def _receive(self, _widget: object, message: object, buffers: Sequence[bytes]) -> None:
        message = message if isinstance(message, dict) else {}
        file, problem = None, say("ui.failed", self.lang)
        try:
            file, problem = self._answer(self._read(message.get("request")), buffers), ""
        except PigPileError as error:
            problem = error.explain(self.lang).encode(errors="replace").decode()
        finally:  # also after a fault, as in a user's own bot: the page must not wait for ever
            if self.comm is not None:  # or the request has replaced this component with another
                self._problem = problem
                self.send({"id": str(message.get("id"))[:40], "done": not problem}, [file] if file else None)

    def _read(self, request: object) -> Any:
        try:
            # Through JSON again, which refuses text that could not be written to a log.
            return msgspec.json.decode(pack(request), type=self.REQUESTS)
        except (msgspec.DecodeError, UnicodeError, OverflowError):
            raise PigPileError(Phrase("ui.bad_message")) from None
