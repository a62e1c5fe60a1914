"""The one process behind `pigpile app`."""

import asyncio
import errno
import hashlib
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ..app.app import App
from ..app.core.runner import ThreadRunner
from ..app.night.invitation import Address, Network
from ..language import Language, Phrase, PigPileError
from ..web.assets import asset, browser_words
from .access import is_loopback
from .boot import Boot
from .guard import Site
from .handlers import application
from .own_addresses import own_addresses

PORTS_TO_TRY = 50
RESERVED_PORT = 10013  # WSAEACCES. Windows keeps ports for Hyper-V and WSL by the hundred, so those are not counted
# A move waits for the interpreter after each of its system calls, for this long, while another thread makes charts.
SWITCH_SECONDS = 0.0002


def serve(
    folder: Path,
    ip: str,
    port: int,
    token: str,
    lang: Language | None,
    theme: Literal["light", "dark"],
    ready: Callable[[int, Address], None],
) -> None:
    """Serve until Ctrl-C or SIGTERM.

    `ready` is given the port, which is the next free one if `port` is taken, and where the app can be found.
    """
    asset("server.js")  # say now if it is not built
    app = App(folder, runner=ThreadRunner())
    folder_id = hashlib.sha256(os.fsencode(app.library.folder)).hexdigest()[:12]
    boot = Boot(browser_words(), navigation=True, lang=lang, theme=theme, folder=folder_id)
    site = Site(app, boot, token=token, listening_on=ip)
    sockets = _listen(ip, port)
    _, port, *_ = sockets[0].getsockname()
    address = address_of(ip, port)
    app.nights.address = address
    sys.setswitchinterval(SWITCH_SECONDS)

    async def run() -> None:
        stopped = asyncio.Event()
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        HTTPServer(application(site), max_body_size=2**16, idle_connection_timeout=60).add_sockets(sockets)
        ready(port, address)
        await stopped.wait()

    try:
        asyncio.run(run())
    finally:
        for worker in multiprocessing.active_children():  # they may be reading a large folder
            worker.terminate()


def address_of(ip: str, port: int) -> Address:
    networks = tuple(Network(f"http://{host}:{port}", adapter) for host, adapter in own_addresses(ip).items())
    return Address(networks[0].start, only_here=is_loopback(ip), networks=networks)


def _listen(ip: str, first: int) -> list[socket.socket]:
    why = ""
    taken = 0
    for port in range(first, 2**16):
        try:
            return bind_sockets(port, "" if ip == "*" else ip)
        except (OSError, UnicodeError) as error:
            why = getattr(error, "strerror", None) or str(error)
            if getattr(error, "winerror", None) == RESERVED_PORT:
                continue
            taken += 1
            if getattr(error, "errno", None) != errno.EADDRINUSE or taken == PORTS_TO_TRY:
                break
    raise PigPileError(Phrase("server.cannot_listen", ip=ip, port=first, why=why))
