"""The server's routes. It serves its own page and two scripts, and everything else goes through the socket."""

import asyncio
import hmac
import html
import logging
import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote, urlencode

import msgspec
from msgspec.structs import replace
from tornado.web import Application, Finish, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..app.addresses import game_part, seat_path
from ..app.app import App
from ..app.client import Client, is_slow, read_message
from ..app.importing import UPLOAD_MEGABYTES
from ..app.messages import Ping, Pong, ToPage
from ..app.roles import Guest, Owner, Role, guest_of
from ..language import LANGUAGES, PigPileError, say
from ..web.assets import asset
from ..web.page import html_page
from .access import RateLimit, WrongTries, answers_to, is_loopback
from .boot import Boot

MAX_MESSAGE_BYTES = (UPLOAD_MEGABYTES + 1) * 2**20
MESSAGES_A_SECOND = 200
MOST_WAITING = 32  # messages of one page that are not yet dealt with
MOST_PAGES = 200
MOST_GUEST_PAGES, MOST_BY_LINK = 180, {"seat": 10, "join": 80}  # so that guests cannot crowd the host out
MAX_GUEST_BYTES = 4096  # in a message
GUEST_LINK = r"/(?:seat|join)/[^/]+"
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
    pages: Counter[str] = msgspec.field(default_factory=Counter)  # by the name of their role
    wrong_tries: WrongTries = msgspec.field(default_factory=WrongTries)


def application(site: Site) -> Application:
    routes: list[Any] = [
        (r"/socket", Socket),
        (r"/static/(?:server|vega)\.js", Script),
        (rf"{GUEST_LINK}/socket", Socket),
        (rf"{GUEST_LINK}/server\.js", Script),
        (rf"{GUEST_LINK}/?", Page),
        (r"/play/[^/]+/seats", Seats),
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
    """Nothing is served under a foreign name, or without the token. A guest's link opens only what is below it."""

    role: Role = Owner()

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
        if re.match(GUEST_LINK, self.request.path):
            self.role = self._guest(*self.request.path.split("/")[1:3])
        else:
            self._check_token()

    def _guest(self, kind: str, secret: str) -> Guest:
        """A seat's long key works even after wrong tries, so that nobody's slips lock a player out."""
        tries, address = self.site.wrong_tries, self.request.remote_ip or ""
        guest, stopped = guest_of(self.site.app, kind, secret), tries.are_used_up(address)
        if guest and (kind == "seat" or not stopped):
            return guest
        tries.add(address, secret)
        raise self.refuse(429, "too_many_tries") if stopped else self.refuse(403, f"wrong_{kind}")

    def _check_token(self) -> None:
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
        told, guest = self.site.boot, self.role.name
        told = replace(told, navigation=False, folder="", guest=guest) if guest else told
        boot = msgspec.json.encode(told).decode().replace("<", "\\u003c")
        body = (
            f'<main></main>\n<script type="application/json" id="pp-boot">{boot}</script>\n'
            f'<script type="module" src="{guest or "/static"}/server.js"></script>'
        )
        self.write(html_page("Pig Pile", "en", body))

    head = get


class Script(Guarded):
    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.write(asset("vega.js" if self.request.path.endswith("/vega.js") else "server.js"))


class Seats(Guarded):
    """Each person's name and link. Asking opens the game's table, if it has none."""

    async def get(self) -> None:
        self.set_header("Content-Type", "application/json; charset=utf-8")
        try:
            self.write(msgspec.json.encode(await asyncio.to_thread(self._seats)))
        except PigPileError as error:
            self.set_status(404)
            self.write(msgspec.json.encode({"error": error.explain(self.site.boot.lang)}))

    def _seats(self) -> list[dict[str, object]]:
        app = self.site.app
        night = app.table(game_part(self.request.path))
        names, asked = night.writer.game().players, f"http://{self.request.host}"
        for_phones = app.address and not app.address.only_here and is_loopback(self.request.host_name)
        start = app.address.start if app.address and for_phones else asked
        return [
            {"seat": one.seat, "name": names[one.seat], "link": start + seat_path(one.key)} for one in night.kept.seats
        ]


class NotFound(Guarded):
    def get(self) -> None:
        raise self.refuse(404, "not_found")


class Socket(Guarded, WebSocketHandler):
    """One page. Its messages are dealt with in order on a thread of its own, and its slow ones on others.

    Tornado refuses a socket whose Origin is not this server.
    """

    def prepare(self) -> None:
        super().prepare()
        pages, guest = self.site.pages, self.role.name
        crowded = guest and (pages.total() >= MOST_GUEST_PAGES or pages[guest] >= MOST_BY_LINK[guest.split("/")[1]])
        if crowded or pages.total() >= MOST_PAGES:
            raise self.refuse(503, "too_many")

    def open(self, *_: str, **__: str) -> None:
        self.site.pages[self.role.name] += 1
        self.set_nodelay(True)
        self._loop = asyncio.get_running_loop()
        self._in_order, self._slow = ThreadPoolExecutor(1), ThreadPoolExecutor(4)
        self._room = asyncio.Semaphore(MOST_WAITING)
        self._messages = RateLimit(MESSAGES_A_SECOND, 2 * MESSAGES_A_SECOND)
        self._bytes = RateLimit(MAX_MESSAGE_BYTES / 4, 2 * MAX_MESSAGE_BYTES)
        self._polling: Future[None] | None = None
        self._client = Client(self.site.app, self._send, lambda: self._later(self._client.refresh), self.role)

    async def on_message(self, data: str | bytes) -> None:
        """A page that talks too fast is made to wait, so that nothing it says is dropped."""
        if wait := max(self._messages.wait_for(1), self._bytes.wait_for(len(data))):
            await asyncio.sleep(wait)
        text, _, attachment = data.partition(b"\n") if isinstance(data, bytes) else (data, None, None)
        if (self.role.name and len(data) > MAX_GUEST_BYTES) or (message := read_message(text)) is None:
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
            self.site.pages[self.role.name] -= 1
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
