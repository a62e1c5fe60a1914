"""The one anywidget, which carries a client's messages through Jupyter."""

import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

import anywidget
import msgspec
import traitlets

from ..app.app import App
from ..app.board.screen import GameScreen
from ..app.board.visibility import sees_all
from ..app.client import Client, read_message
from ..app.core.messages import Open, Ping, ToPage, Update
from ..app.core.screen import Screen
from ..engine.players import find_seat
from ..language import LANGUAGES, PigPileError, choose_language, say
from ..render.stills import Still, for_any_reader, still_of_hidden_results
from ..scenes.scenes import BoardPerspective
from ..web.assets import asset, browser_words, gzipped
from .boot import Boot, OwnChart
from .kernel import runs_unattended
from .resting import forget, keep_awake

LARGE_BYTES = 64_000
# Guards every widget's client. JupyterLab sends a widget's messages on a thread of their own, and widgets wake one
# another.
ONE_AT_A_TIME = threading.RLock()


def _from_python() -> Any:
    """JSON that is kept `_packed`, and sent as bytes: Jupyter would otherwise walk through every value.

    The page cannot set it.
    """
    return traitlets.Bytes(_packed(None)).tag(
        sync=True, python_only=True, to_json=lambda kept, _: zlib.decompress(kept)
    )


def _packed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), level=3)


@cache
def _shared_boot(navigation: bool) -> bytes:
    return _packed(Boot(browser_words(), navigation))


@lru_cache(maxsize=32)
def _shared_text(text: str) -> str:
    """The first of equal texts. IPython keeps every output, and a cell that is run again gives the same still form."""
    return text


class ScreenWidget(anywidget.AnyWidget):
    """Shows one screen, and whatever the user opens from there.

    The view travels in traits, so that it is on the page even while the kernel is busy. Its large parts, which
    seldom change, have a trait of their own. `seq`, `eyes` and `follow` apply while a game's board is shown.
    """

    OPENS_ON_CHARTS = False

    lang = traitlets.Enum(LANGUAGES, default_value="en").tag(sync=True)
    seq = traitlets.Int().tag(sync=True, echo_update=False)  # a late echo would pull a scrubbing reader back
    eyes = traitlets.TraitType[BoardPerspective, BoardPerspective | str]("all").tag(sync=True)
    spoilers = traitlets.Bool(default_value=True).tag(sync=True)
    follow = traitlets.Bool(default_value=False).tag(sync=True)
    _esm = traitlets.Unicode().tag(sync=True, python_only=True)
    _css = traitlets.Unicode().tag(sync=True, python_only=True)
    # For charts that are shown at once: a kernel that has gone on to other cells could not be asked for it.
    # All widgets hold the same bytes.
    _vega = traitlets.Bytes().tag(sync=True, python_only=True)
    _boot = _from_python()
    _large = _from_python()
    _small = _from_python()
    _way_back = _from_python()  # the first screen's address while another is shown, since a reload forgets the steps

    def __init__(
        self,
        app: App,
        screen: Screen,
        lang: str | None,
        query: dict[str, str] | None = None,
        home: bool = False,
        spoilers: bool = True,
        chart: OwnChart | None = None,
    ) -> None:
        self.client = Client(app, self._to_page, self.redraw)
        self.client.given[screen.path] = screen
        self._first = screen
        self._shown: Screen | None = None
        self._last_seq = 0
        self._large_digests: dict[str, str] | None = None
        boot = _packed(Boot(browser_words(), navigation=home, chart=chart)) if chart else _shared_boot(navigation=home)
        vega = gzipped("vega.js") if self.OPENS_ON_CHARTS else b""
        code = {"_esm": asset("notebook.js"), "_css": asset("style.css"), "_boot": boot, "_vega": vega}
        super().__init__(lang=choose_language(lang), spoilers=spoilers, **code)
        with ONE_AT_A_TIME:
            self.client.show(screen, query or {}, self.lang, spoilers)
        self.observe(self._trait_changed, ["lang", "eyes", "spoilers"])
        self.on_msg(self._from_page)

    @property
    def board(self) -> GameScreen | None:
        """The game's screen, if one is shown."""
        return self.client.screen if isinstance(self.client.screen, GameScreen) else None

    def redraw(self) -> None:
        with self._in_use():
            self.client.refresh()

    def rest(self) -> None:
        """Free what can be made again. The traits keep the view, so a page that is loaded anew still gets it."""
        self.client.rest(listening=self.follow)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the page's changes, but put back any that make no sense."""
        open_to_page = [key for key in self.keys if not self.trait_metadata(key, "python_only")]
        allowed = {key: value for key, value in sync_data.items() if key in open_to_page}
        try:
            self._check_eyes({"value": allowed.get("eyes", self.eyes)})  # traitlets rolls back only on its own errors
            super().set_state(allowed)
        except (traitlets.TraitError, PigPileError):
            self.send_state(list(allowed))

    def close(self) -> None:
        if hasattr(self, "client"):  # a widget whose arguments were refused is closed too
            self.client.close()
            forget(self)
        super().close()

    def still(self) -> Still:
        """What a saved notebook shows in the widget's place."""
        if self.client.hides_results:
            return still_of_hidden_results(self.lang)
        return self.client.screen.still(self.seq)

    def __repr__(self) -> str:
        return f"<Pig Pile: {', '.join(self.board.game.players)}, seq {self.seq}>" if self.board else "<Pig Pile>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        live, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        with self._in_use():
            words = repr(self)
            still = {kind: _shared_text(text) for kind, text in for_any_reader(self.still(), words).items()}
            still = {"text/plain": words, **still}
        # For web/src/lab, which shows and saves the still form unless the widget has come to hide more than it does.
        sight = f"{self.eyes} {'spoilers' if self.spoilers else 'no-spoilers'}"
        metadata = {**metadata, "pigpile": {"note": say("moments.needs_kernel", self.lang), "sight": sight}}
        # nbconvert would prefer the widget, whose code it fetches from the internet and whose kernel is gone.
        forms = still if runs_unattended() else {**live, **still}
        return forms, metadata

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        """Every use of the client, from a page or from Python, goes through here. It wakes a widget that rests."""
        with ONE_AT_A_TIME:
            keep_awake(self)
            if self.client.is_resting:
                self.client.refresh()
            yield

    def _from_page(self, _widget: object, content: object, buffers: Sequence[bytes]) -> None:
        message = read_message(content.encode(errors="replace")) if isinstance(content, str) else None
        if message is None:
            return
        with self._in_use():
            if isinstance(message, Ping) and message.lost:
                self.send_state(["_large", "_small"])
            if isinstance(message, Open):  # first, or setting `eyes` would bring the old ones back
                self.lang = message.lang
                self.spoilers = message.spoilers
            self.client.receive(message, bytes(buffers[0]) if buffers else None)

    def _to_page(self, message: ToPage) -> None:
        if not isinstance(message, Update):
            self.send({}, [msgspec.json.encode(message)])  # the view in JupyterLab cannot take None
            return
        parts = self.client.parts
        large = {name: (digest, json) for name, (digest, json) in parts.items() if len(json) > LARGE_BYTES}
        small = {name: part for name, part in parts.items() if name not in large}
        digests = {name: digest for name, (digest, _) in large.items()}
        keep_awake(self)
        with self.hold_sync():
            if digests != self._large_digests:
                self._large = _packed(large)
                self._large_digests = digests
            self._small = _packed(Update(message.path, message.query, small, message.sight_id))
            first = self._first
            has_left = type(self.client.screen) is not type(first)  # each of a list's moments has a screen of its own
            self._way_back = _packed({"path": first.path, "query": first.query} if has_left else None)
            board = self.board
            if board:
                self._follow_the_board(board)
            self._shown = self.client.screen

    def _follow_the_board(self, board: GameScreen) -> None:
        """Keep the traits true of a game that has just been opened, or has grown, or was taken back."""
        was_at_the_end = self.seq == self._last_seq
        self._last_seq = board.game.events[-1].seq
        if board is self._shown:
            wanted = self._last_seq if self.follow and was_at_the_end else self.seq
        else:
            self._shown = board
            self.follow = board.query.get("follow") == "1"
            wanted = self._opening_seq(board)
        self.seq = max(event.seq for event in board.game.events if event.seq <= max(0, wanted))
        self.eyes = board.perspective

    def _opening_seq(self, board: GameScreen) -> int:
        asked = board.number("seq")
        if asked is not None:
            return asked
        return self._last_seq if self.follow else board.view().opening_seq

    def _trait_changed(self, change: dict[str, Any]) -> None:
        with ONE_AT_A_TIME:
            keep_awake(self)
            screen = self.client.screen
            board = self.board
            query = dict(screen.query)
            if board and change["name"] == "eyes" and self.eyes != board.perspective:
                query["eyes"] = str(self.eyes)
            elif screen.spoilers and not self.spoilers:
                query.pop("reveal", None)
                if board and sees_all(board.perspective):
                    query.pop("eyes", None)
            if (query, self.lang, self.spoilers) != (screen.query, screen.lang, screen.spoilers):
                self.client.show(screen, query, self.lang, self.spoilers)

    @traitlets.validate("seq")
    def _check_seq(self, proposal: Any) -> int:
        try:
            return self.board.game.ledger.seq_in_force(proposal["value"]) if self.board else int(proposal["value"])
        except PigPileError as error:
            raise traitlets.TraitError(error.explain(self.lang)) from None

    @traitlets.validate("eyes")
    def _check_eyes(self, proposal: Any) -> BoardPerspective:
        eyes: BoardPerspective = proposal["value"]
        if eyes in ("all", "onlooker", "hindsight"):
            return eyes
        return find_seat(self.board.game.players, eyes) if self.board else "all"
