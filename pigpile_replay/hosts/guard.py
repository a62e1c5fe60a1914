"""What every request to the server must pass: the host's name, and the token or a guest's link."""

import hmac
import html
import re
from collections import Counter
from urllib.parse import quote, unquote, urlencode

import msgspec
from tornado.web import Finish, RequestHandler
from tornado.websocket import WebSocketHandler

from ..app.app import App
from ..app.roles import Guest, Owner, Role, guest_of
from ..language import LANGUAGES, say
from ..render.page import CHECK_HASH, html_page
from .access import WrongTries, answers_to
from .boot import Boot

MOST_PAGES = 200
MOST_GUEST_PAGES = 180  # so that guests cannot crowd the host out
MOST_BY_LINK = {"seat": 10, "join": 80}
SEAT_COOKIE = "pigpile-seat-"  # a phone has one for each seat that it has had. See web/src/night/guest.tsx
GUEST_LINK = r"/(?:seat|join)/[^/]+"
# Vega compiles its expressions, which needs 'unsafe-eval'.
POLICY = (
    f"default-src 'none'; script-src 'self' 'unsafe-eval' '{CHECK_HASH}'; style-src 'unsafe-inline'; "
    "img-src blob: data:; connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
)


class Site(msgspec.Struct):
    app: App
    boot: Boot
    token: str
    listening_on: str
    pages: Counter[str] = msgspec.field(default_factory=Counter)  # by the name of their role
    wrong_tries: WrongTries = msgspec.field(default_factory=WrongTries)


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
            _, kind, secret, *_ = self.request.path.split("/")
            self.role = self._guest(kind, secret)
        else:
            self._check_token()

    def _guest(self, kind: str, secret: str) -> Guest:
        """A seat's long key works even after wrong tries, so that nobody's slips lock a player out."""
        tries = self.site.wrong_tries
        address = self.request.remote_ip or ""
        seat_keys = [cookie.value for name, cookie in self.request.cookies.items() if name.startswith(SEAT_COOKIE)]
        guest = guest_of(self.site.app, kind, secret, seat_keys)
        stopped = tries.are_used_up(address)
        if guest and (kind == "seat" or not stopped):
            return guest
        tries.add(address, secret)
        if stopped:
            raise self.refuse(429, "too_many_tries")
        raise self.refuse(403, f"wrong_{kind}")

    def _check_token(self) -> None:
        """A token in the address moves to a cookie, so that it is not left in the browser's history."""
        query = {
            name: [value.decode(errors="replace") for value in values]
            for name, values in self.request.query_arguments.items()
        }
        in_address = query.pop("token", [None])[-1]
        in_cookie = unquote(self.get_cookie(self._token_cookie()) or "")
        in_header = self.request.headers.get("Authorization", "").removeprefix("token ")
        tried = [in_cookie, in_header] if in_address is None else [in_address]
        if not any(hmac.compare_digest(token.encode(errors="replace"), self.site.token.encode()) for token in tried):
            raise self.refuse(403, "wrong_token")
        if in_address is not None and not isinstance(self, WebSocketHandler):
            self.set_cookie(self._token_cookie(), quote(in_address), expires_days=365, httponly=True, samesite="Lax")
            path = "/" + self.request.path.lstrip("/\\")  # with two slashes, it would name another server
            self.redirect(f"{path}?{urlencode(query, doseq=True)}".rstrip("?"))
            raise Finish

    def _token_cookie(self) -> str:
        """Cookies are shared by all of a computer's ports, so each has a name of its own."""
        host = self.request.host
        _, _, port = host.rpartition(":")
        return f"pigpile-token-{port if host[-1].isdigit() else 80}"

    def check_room(self) -> None:
        """Refuse one more page if too many are open."""
        pages = self.site.pages
        guest_link = self.role.name
        if guest_link:
            _, kind, _ = guest_link.split("/")
            is_full = pages.total() >= MOST_GUEST_PAGES or pages[guest_link] >= MOST_BY_LINK[kind]
        else:
            is_full = pages.total() >= MOST_PAGES
        if is_full:
            raise self.refuse(503, "too_many")

    def refuse(self, status: int, key: str) -> Finish:
        """A page that says why, in every language."""
        parts = (
            f'<div lang="{lang}"><h1>{html.escape(say(f"server.{key}", lang))}</h1>'
            f"<p>{html.escape(say(f'server.{key}_how', lang))}</p></div>"
            for lang in LANGUAGES
        )
        self.set_status(status)
        return Finish(html_page("Pig Pile", "en", f'<main class="pp pp-plain">{"".join(parts)}</main>'))
