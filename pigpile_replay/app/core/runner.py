"""Where all background work runs. The host chooses the runner, and nothing else starts a thread or a timer."""

import logging
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Protocol

Work = Callable[[], object]
_log = logging.getLogger("pigpile_replay")


class Timer(Protocol):
    def cancel(self) -> None:
        """Too late if its work has begun, so the work must check that it is still wanted."""


class Runner(ABC):
    """Any thread may use it. Work that raises is logged, and does not hold up the rest."""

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
        self._begin(partial(self._work_through, queue))

    def start_after(self, seconds: float, work: Work, queue: Hashable) -> Timer:
        """Add the work to the queue later. A program that ends does not wait for it."""
        timer = threading.Timer(seconds, self.start, [work, queue])
        timer.daemon = True
        with suppress(RuntimeError):  # the program is ending
            timer.start()
        return timer

    @abstractmethod
    def _begin(self, work: Work) -> None:
        """Have a queue worked through."""

    def _work_through(self, queue: Hashable) -> None:
        while work := self._take_next(queue):
            try:
                work()
            except Exception:
                _log.exception("Background work failed.")
            except BaseException:  # such as an interrupted kernel, after which the queue must work again
                with self._lock:
                    del self._waiting[queue]
                raise

    def _take_next(self, queue: Hashable) -> Work | None:
        with self._lock:
            if self._waiting[queue]:
                return self._waiting[queue].popleft()
            del self._waiting[queue]
            return None


class ThreadRunner(Runner):
    """The server's. A queue has a thread while it has work, which a program that ends waits for."""

    def _begin(self, work: Work) -> None:
        # Not a pool: one that is full would make a move wait for another page's charts.
        threading.Thread(target=work, daemon=False).start()


class ImmediateRunner(Runner):
    """A notebook's. Work is done on the thread that starts it, so nothing goes on once the kernel is idle."""

    def _begin(self, work: Work) -> None:
        work()
