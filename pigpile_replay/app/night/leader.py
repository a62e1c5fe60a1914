"""Where the leader of a replay stands, and whether they are still at their board."""

import threading
from collections.abc import Callable

from ...scenes.scenes import BoardPerspective

# The leader's page reports every two seconds. After a goodbye there is time for a reload, or for another tab to report.
SECONDS_OF_SILENCE = 12.0
SECONDS_AFTER_GOODBYE = 4.0


class Leader:
    """Any thread may use it. `changed` is called when the phones must be drawn again."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self.place: tuple[int, BoardPerspective | None] = (0, None)  # the moment, and the view that is shared
        self._changed = changed
        self._lock = threading.Lock()
        self._absence: threading.Timer | None = None

    @property
    def is_here(self) -> bool:
        return self._absence is not None

    def move_to(self, seq: int, shared: BoardPerspective | None) -> None:
        with self._lock:
            self.place = (seq, shared)
            self._wait(SECONDS_OF_SILENCE)
        self._changed()

    def stay(self) -> None:
        with self._lock:
            if self.is_here:
                self._wait(SECONDS_OF_SILENCE)

    def leave(self) -> None:
        with self._lock:
            if self.is_here:
                self._wait(SECONDS_AFTER_GOODBYE)

    def _wait(self, seconds: float) -> None:
        if self._absence:
            self._absence.cancel()
        self._absence = threading.Timer(seconds, self._give_up)
        self._absence.daemon = True
        self._absence.start()

    def _give_up(self) -> None:
        with self._lock:
            if self._absence is threading.current_thread():  # or the leader was heard just in time
                self._absence = None
        self._changed()
