"""Where all background work runs. The host chooses the runner, and nothing else starts a thread or a timer."""

import logging
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from typing import Protocol, TypeVar

Work = Callable[[], object]
Value = TypeVar("Value")
_log = logging.getLogger("pigpile_replay")


class Timer(Protocol):
    def cancel(self) -> None:
        """Too late if its work has begun, so the work must check that it is still wanted."""


class Runner(ABC):
    """Any thread may use it."""

    HAS_THREADS = False  # so work goes on while no page asks for anything

    def __init__(self) -> None:
        self._waiting: dict[Hashable, deque[Work]] = {}  # only the queues that are being worked through
        self._lock = threading.Lock()  # guards `_waiting`

    def start(self, work: Work, queue: Hashable) -> None:
        """Work in one queue runs in order, one piece at a time. A queue is any key, and waits for no other."""
        with self._lock:
            if queue in self._waiting:
                self._waiting[queue].append(work)
                return
            self._waiting[queue] = deque([work])
        try:
            self._begin(partial(self._work_through, queue))
        except BaseException:  # such as an interrupted kernel, or no thread to be had. The queue must work again later
            with self._lock:
                self._waiting.pop(queue, None)
            raise

    def start_after(self, seconds: float, work: Work, queue: Hashable) -> Timer:
        """Add the work to the queue later."""
        timer = threading.Timer(seconds, self.start, [work, queue])
        timer.daemon = True
        timer.start()
        return timer

    def submit(self, work: Callable[[], Value], queue: Hashable) -> Future[Value]:
        """Like `start`, for work whose result or failure somebody waits for."""
        future: Future[Value] = Future()

        def settle() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        self.start(settle, queue)
        return future

    @abstractmethod
    def _begin(self, work: Work) -> None:
        """Have a queue worked through."""

    def _work_through(self, queue: Hashable) -> None:
        while work := self._take_next(queue):
            work()

    def _take_next(self, queue: Hashable) -> Work | None:
        with self._lock:
            if self._waiting[queue]:
                return self._waiting[queue].popleft()
            del self._waiting[queue]
            return None


class ThreadRunner(Runner):
    """The server's. A queue has a thread for as long as it has work. A failure is logged, and the queue goes on."""

    HAS_THREADS = True

    def start(self, work: Work, queue: Hashable) -> None:
        super().start(partial(_log_failure, work), queue)

    def _begin(self, work: Work) -> None:
        # Not a pool: one that is full would make a move wait for another page's charts.
        threading.Thread(target=work, daemon=True).start()


class ImmediateRunner(Runner):
    """A notebook's. Work is done on the thread that starts it, so nothing goes on once the kernel is idle."""

    def _begin(self, work: Work) -> None:
        work()


def _log_failure(work: Work) -> None:
    try:
        work()
    except BaseException:  # a panic in Polars is no Exception
        _log.exception("Background work failed.")
