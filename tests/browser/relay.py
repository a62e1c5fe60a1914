"""A bad network between the browser and the app, on this computer: it delays, cuts and repeats."""

import asyncio
import threading
from contextlib import suppress
from random import Random


class Relay:
    """Set `delay` (seconds each way) and `repeat` (the share of messages that come twice), or call `cut`."""

    def __init__(self, target_port):
        self.delay, self.repeat, self.lose_answers = 0, 0, False
        self._target, self._state, self._open, self._rng = target_port, "up", set(), Random(1)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.port = self._server.sockets[0].getsockname()[1]

    def cut(self, silently=False):
        """A silent cut swallows everything and closes nothing, as when the wifi drops."""
        self._state = "silent" if silently else "cut"
        if not silently:
            self._close_all()

    def mend(self):
        if self._state == "silent" or self.lose_answers:  # their streams have gaps now
            self._close_all()
        self._state, self.lose_answers = "up", False

    def close(self):
        self.cut()
        self._loop.call_soon_threadsafe(self._server.close)
        asyncio.run_coroutine_threadsafe(asyncio.sleep(0.05 + self.delay), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def _close_all(self):
        async def close():
            for writer in list(self._open):
                writer.transport.abort()

        asyncio.run_coroutine_threadsafe(close(), self._loop).result()

    async def _connect(self, from_page, to_page):
        self._open.add(to_page)
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await from_page.readuntil(b"\r\n\r\n")
            if self._state == "silent":
                await from_page.read()
            elif self._state == "up":
                from_app, to_app = await asyncio.open_connection("127.0.0.1", self._target)
                self._open.add(to_app)
                to_app.write(head)
                if is_socket := b"upgrade: websocket" in head.lower():
                    to_page.write(await from_app.readuntil(b"\r\n\r\n"))
                await asyncio.gather(
                    self._carry(from_page, to_app, is_socket, False), self._carry(from_app, to_page, is_socket, True)
                )
        to_page.close()
        self._open.discard(to_page)

    async def _carry(self, reader, writer, is_socket, from_app):
        earlier, due = [], 0

        def later(action, *arguments):
            nonlocal due
            due = max(due + 1e-6, self._loop.time() + self.delay)  # in order, whatever the delay is set to meanwhile
            self._loop.call_at(due, lambda: writer.is_closing() or action(*arguments))

        with suppress(OSError, asyncio.IncompleteReadError):
            while data := await (_frame(reader) if is_socket else reader.read(2**16)):
                if self._state != "up" or (from_app and is_socket and self.lose_answers):
                    continue
                later(writer.write, data)
                if is_socket and data[0] == 0x81 and self._rng.random() < self.repeat:  # a whole text message
                    later(writer.write, data)
                    if b'"input"' in _payload(data) or b'"answer"' in data[:30]:  # these may also turn up much later
                        earlier.append(data)
                        later(writer.write, self._rng.choice(earlier[-5:]))
        if self._state != "silent":
            later(writer.close)


async def _frame(reader):
    head = await reader.readexactly(2)
    more = await reader.readexactly({126: 2, 127: 8}.get(head[1] & 127, 0))
    size = int.from_bytes(more) if more else head[1] & 127
    return head + more + await reader.readexactly(size + (4 if head[1] & 128 else 0))


def _payload(frame):
    """The start of a message from the page, unmasked."""
    start = {126: 4, 127: 10}.get(frame[1] & 127, 2)
    return bytes(byte ^ frame[start + n % 4] for n, byte in enumerate(frame[start + 4 :][:30]))
