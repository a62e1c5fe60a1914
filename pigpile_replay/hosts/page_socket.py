"""The socket of one page, and the limits on its messages."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import msgspec
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..app.client import Client, is_slow, read_message
from ..app.core.messages import Ping, Pong, ToPage
from ..app.games.importing import UPLOAD_MEGABYTES
from .access import RateLimit
from .guard import Guarded

MAX_MESSAGE_BYTES = (UPLOAD_MEGABYTES + 1) * 2**20
MESSAGES_A_SECOND = 200
MOST_WAITING = 32  # messages of one page that are not yet dealt with
MAX_GUEST_BYTES = 4096  # in a message
_log = logging.getLogger("pigpile_replay")


class Socket(Guarded, WebSocketHandler):
    """One page. Its messages are dealt with in order on a thread of its own, and its slow ones on others.

    Tornado refuses a socket whose Origin is not this server.
    """

    def prepare(self) -> None:
        super().prepare()
        self.check_room()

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
        wait = max(self._messages.wait_for(1), self._bytes.wait_for(len(data)))
        if wait:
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
