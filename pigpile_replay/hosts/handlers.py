"""The server's routes. It serves its own page and two scripts, and everything else goes through the socket."""

import asyncio
import hmac
import html
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote, urlencode

import msgspec
from tornado.web import Application, Finish, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..app.app import App
from ..app.client import Client, is_slow, read_message
from ..app.importing import UPLOAD_MEGABYTES
from ..app.messages import Ping, Pong, ToPage
from ..language import LANGUAGES, say
from ..web.assets import asset
from ..web.page import html_page
from .access import RateLimit, answers_to
from .boot import Boot

MAX_MESSAGE_BYTES = (UPLOAD_MEGABYTES + 1) * 2**20
MESSAGES_A_SECOND = 200
MOST_WAITING = 32  # messages of one page that are not yet dealt with
MOST_PAGES = 200
# Vega compiles its expressions, which needs 'unsafe-eval'.
POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'unsafe-inline'; img-src blob: data:; "
    "connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
)
_log = logging.getLogger("pigpile_replay")


class Site(msgspec.Struct):
    app: App
    boot: Boot
    token: str
    listening_on: str
    pages: int = 0


def application(site: Site) -> Application:
    routes: list[Any] = [
        (r"/socket", Socket),
        (r"/static/(server\.js|vega\.js)", Script),
        (r"/(?:(?:games|learn|play|record|season|import|trash)(?:/.*)?)?", Page),
        (r".*", NotFound),
    ]
    return Application(
        [(pattern, handler, {"site": site}) for pattern, handler in routes],
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        websocket_ping_interval=30,
        log_function=lambda _: None,  # an address may hold the token
    )


class Guarded(RequestHandler):
    """Nothing is served under a foreign name, or without the token."""

    def initialize(self, site: Site) -> None:
        self.site = site

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "private, no-cache")

    def prepare(self) -> None:
        if not answers_to(self.request.host_name, self.site.listening_on):
            raise self.refuse(403, "wrong_host")
        # Cookies are shared by all of a computer's ports, so each has a name of its own.
        cookie = f"pigpile-token-{self.request.host.rpartition(':')[2] if self.request.host[-1].isdigit() else 80}"
        query = {
            name: [one.decode(errors="replace") for one in values]
            for name, values in self.request.query_arguments.items()
        }
        given = query.pop("token", [None])[-1]
        header = self.request.headers.get("Authorization", "").removeprefix("token ")
        tried = [given] if given is not None else [unquote(self.get_cookie(cookie) or ""), header]
        if not any(hmac.compare_digest(one.encode(errors="replace"), self.site.token.encode()) for one in tried):
            raise self.refuse(403, "wrong_token")
        if given is not None and not isinstance(self, WebSocketHandler):
            self.set_cookie(cookie, quote(given), expires_days=365, httponly=True, samesite="Lax")
            self.redirect(f"/{self.request.path.lstrip('/' + chr(92))}?{urlencode(query, doseq=True)}".rstrip("?"))
            raise Finish

    def refuse(self, status: int, key: str) -> Finish:
        """A page that says why, in every language."""
        parts = (
            f'<div lang="{lang}"><h1>{html.escape(say(f"server.{key}", lang))}</h1>'
            f"<p>{html.escape(say(f'server.{key}_how', lang))}</p></div>"
            for lang in LANGUAGES
        )
        self.set_status(status)
        return Finish(html_page("Pig Pile", "en", f'<main class="pp pp-plain">{"".join(parts)}</main>'))


class Page(Guarded):
    def get(self) -> None:
        boot = msgspec.json.encode(self.site.boot).decode().replace("<", "\\u003c")
        body = (
            f'<main></main>\n<script type="application/json" id="pp-boot">{boot}</script>\n'
            '<script type="module" src="/static/server.js"></script>'
        )
        self.write(html_page("Pig Pile", "en", body))

    head = get


class Script(Guarded):
    def get(self, name: Any) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.write(asset(name))


class NotFound(Guarded):
    def get(self) -> None:
        raise self.refuse(404, "not_found")


class Socket(Guarded, WebSocketHandler):
    """One page. Its messages are dealt with in order on a thread of its own, and its slow ones on others.

    Tornado refuses a socket whose Origin is not this server.
    """

    def prepare(self) -> None:
        super().prepare()
        if self.site.pages >= MOST_PAGES:
            raise self.refuse(503, "too_many")

    def open(self, *_: str, **__: str) -> None:
        self.site.pages += 1
        self.set_nodelay(True)
        self._loop = asyncio.get_running_loop()
        self._in_order, self._slow = ThreadPoolExecutor(1), ThreadPoolExecutor(4)
        self._room = asyncio.Semaphore(MOST_WAITING)
        self._messages = RateLimit(MESSAGES_A_SECOND, 2 * MESSAGES_A_SECOND)
        self._bytes = RateLimit(MAX_MESSAGE_BYTES / 4, 2 * MAX_MESSAGE_BYTES)
        self._polling: Future[None] | None = None
        self._client = Client(self.site.app, self._send, lambda: self._later(self._client.refresh))

    async def on_message(self, data: str | bytes) -> None:
        """A page that talks too fast is made to wait, so that nothing it says is dropped."""
        if wait := max(self._messages.wait_for(1), self._bytes.wait_for(len(data))):
            await asyncio.sleep(wait)
        text, _, attachment = data.partition(b"\n") if isinstance(data, bytes) else (data, None, None)
        if (message := read_message(text)) is None:
            self.close(1007, "not a message of this app")
        elif isinstance(message, Ping):  # answered at once, so that a busy screen does not look like a lost line
            self._send(Pong(message.number))
            if not self._polling or self._polling.done():
                self._polling = self._later(self._client.poll)
        else:

            def receive() -> None:
                try:
                    self._client.receive(message, attachment)
                finally:
                    self._loop.call_soon_threadsafe(self._room.release)

            await self._room.acquire()
            self._later((lambda: self._later(receive, self._slow)) if is_slow(message) else receive)

    def on_close(self) -> None:
        if hasattr(self, "_client"):
            self.site.pages -= 1
            self._later(self._client.close)
            self._in_order.shutdown(wait=False)
            self._slow.shutdown(wait=False, cancel_futures=True)

    def _later(self, work: Callable[[], object], threads: ThreadPoolExecutor | None = None) -> Future[None] | None:
        def logged() -> None:
            try:
                work()
            except Exception:
                _log.exception("A message from a page failed.")

        with suppress(RuntimeError):  # the page has gone
            return (threads or self._in_order).submit(logged)
        return None

    def _send(self, message: ToPage) -> None:
        self._loop.call_soon_threadsafe(self._write, msgspec.json.encode(message))

    def _write(self, data: bytes) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(data).add_done_callback(lambda sent: sent.exception())
