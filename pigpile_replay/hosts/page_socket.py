"""The socket of one page, and the limits on its messages."""

import asyncio
from contextlib import suppress

import msgspec
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..app.client import Client, read_message
from ..app.core.messages import FromPage, Ping, Pong, ToPage
from ..app.games.import_screen import UPLOAD_MEGABYTES
from .access import RateLimit
from .guard import Guarded

MAX_MESSAGE_BYTES = (UPLOAD_MEGABYTES + 1) * 2**20
MESSAGES_A_SECOND = 200
BYTES_A_SECOND = MAX_MESSAGE_BYTES / 4
MOST_WAITING = 32  # messages of one page that are not yet dealt with
MAX_GUEST_BYTES = 4096  # in a message
INVALID_DATA = 1007  # a WebSocket's code for closing


class Socket(Guarded, WebSocketHandler):
    """One page. Its client works on the runner's threads, so that the event loop never waits for a screen.

    Tornado refuses a socket whose Origin is not this server.
    """

    def prepare(self) -> None:
        super().prepare()
        self.check_room()

    def open(self, *_: str, **__: str) -> None:
        self.site.pages[self.role.name] += 1
        self.set_nodelay(True)
        self._loop = asyncio.get_running_loop()
        self._room = asyncio.Semaphore(MOST_WAITING)
        self._messages = RateLimit(per_second=MESSAGES_A_SECOND, burst=2 * MESSAGES_A_SECOND)
        self._bytes = RateLimit(per_second=BYTES_A_SECOND, burst=2 * MAX_MESSAGE_BYTES)
        self._is_polling = False
        self._client = Client(self.site.app, self._send, self._wake, self.role)

    async def on_message(self, data: str | bytes) -> None:
        """A page that talks too fast is made to wait, so that nothing it says is dropped."""
        wait = max(self._messages.wait_for(1), self._bytes.wait_for(len(data)))
        if wait:
            await asyncio.sleep(wait)
        message, attachment = self._read(data)
        if message is None:
            self.close(INVALID_DATA, "not a message of this app")
        elif isinstance(message, Ping):
            self._send(Pong(message.number))  # at once, so that a busy screen does not look like a lost line
            if not self._is_polling:
                self._is_polling = True
                self._client.in_turn(self._poll)
        else:
            await self._room.acquire()
            if self.ws_connection:  # or the page went while its message waited
                self._client.receive(message, attachment, done=self._make_room)

    def on_close(self) -> None:
        if hasattr(self, "_client"):
            self.site.pages[self.role.name] -= 1
            self._client.in_turn(self._client.close)

    def _read(self, data: str | bytes) -> tuple[FromPage | None, bytes | None]:
        """The message, and the file that follows its first line if it is binary."""
        is_guest = bool(self.role.name)
        if is_guest and len(data) > MAX_GUEST_BYTES:
            return None, None
        if isinstance(data, str):
            return read_message(data), None
        first_line, _, attachment = data.partition(b"\n")
        return read_message(first_line), attachment

    def _poll(self) -> None:
        try:
            self._client.poll()
        finally:
            self._is_polling = False

    def _wake(self) -> None:
        self._client.refresh_in_turn()

    def _make_room(self) -> None:
        self._loop.call_soon_threadsafe(self._room.release)

    def _send(self, message: ToPage) -> None:
        self._loop.call_soon_threadsafe(self._write, msgspec.json.encode(message))

    def _write(self, data: bytes) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(data).add_done_callback(lambda sent: sent.exception())
