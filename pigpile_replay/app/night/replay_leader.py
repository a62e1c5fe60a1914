"""Where the leader of a replay stands, and whether they are still at their board."""

from collections.abc import Callable

from msgspec import Struct

from ...scenes.scenes import BoardPerspective
from ..core.runner import Runner

# The leader's page reports every two seconds. After a goodbye there is time for a reload, or for another tab to report.
SECONDS_OF_SILENCE = 12.0
SECONDS_AFTER_GOODBYE = 4.0


class Place(Struct, frozen=True):
    seq: int = 0
    shared: BoardPerspective | None = None  # the view that every phone gets, in place of its own seat's


class _Wait:
    """The time in which the leader must be heard again. Each has its own flag, so a late timer ends no later wait."""

    def __init__(self, runner: Runner, seconds: float, ran_out: Callable[[], object]) -> None:
        self.is_over = False
        self._ran_out = ran_out
        self.timer = runner.start_after(seconds, self._end, queue=self)

    def _end(self) -> None:
        self.is_over = True
        self._ran_out()


class ReplayLeader:
    """Any thread may use it. `changed` is called when the phones must be drawn again."""

    def __init__(self, runner: Runner, changed: Callable[[], object]) -> None:
        self.place = Place()
        self._runner = runner
        self._changed = changed
        self._wait: _Wait | None = None

    @property
    def is_here(self) -> bool:
        return self._wait is not None and not self._wait.is_over

    def move_to(self, place: Place) -> None:
        self.place = place
        self._wait_for(SECONDS_OF_SILENCE)
        self._changed()

    def stay(self) -> None:
        if self.is_here:
            self._wait_for(SECONDS_OF_SILENCE)

    def leave(self) -> None:
        if self.is_here:
            self._wait_for(SECONDS_AFTER_GOODBYE)

    def _wait_for(self, seconds: float) -> None:
        earlier = self._wait
        self._wait = _Wait(self._runner, seconds, ran_out=self._changed)
        if earlier:
            earlier.timer.cancel()
