"""The server's routes. It serves its own page and two scripts, and everything else goes through the socket."""

import asyncio
from typing import Any

import msgspec
from msgspec.structs import replace
from tornado.web import Application

from ..app.core.addresses import game_part, seat_path
from ..language import PigPileError
from ..render.page import app_page
from ..web.assets import asset
from .access import is_loopback
from .guard import GUEST_LINK, Guarded, Site
from .page_socket import MAX_MESSAGE_BYTES, Socket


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


class Page(Guarded):
    def get(self) -> None:
        self.check_room()  # here too, since a page cannot tell why its socket was refused
        guest_link = self.role.name
        if guest_link:
            boot = replace(self.site.boot, navigation=False, folder="", guest=guest_link)
            self.write(app_page(boot, f"{guest_link}/server.js"))
        else:
            self.write(app_page(self.site.boot, "/static/server.js"))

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
            seats = await asyncio.wrap_future(self.site.app.runner.submit(self._seats, queue=self))
            self.write(msgspec.json.encode(seats))
        except PigPileError as error:
            self.set_status(404)
            self.write(msgspec.json.encode({"error": error.explain(self.site.boot.lang)}))

    def _seats(self) -> list[dict[str, object]]:
        table = self.site.app.nights.table_for(game_part(self.request.path))
        names = table.writer.game().players
        start = self._start_for_phones()
        return [
            {"seat": link.seat, "name": names[link.seat], "link": start + seat_path(link.key)}
            for link in table.file.seats
        ]

    def _start_for_phones(self) -> str:
        """The address that was asked, unless that works on this computer alone and the server has a better one."""
        address = self.site.app.nights.address
        if address and not address.only_here and is_loopback(self.request.host_name):
            return address.start
        return f"http://{self.request.host}"


class NotFound(Guarded):
    def get(self) -> None:
        raise self.refuse(404, "not_found")
