"""A finished game's story and review, for a game night.

Each is made in a process of its own that gives way to all others, one at a time. So the other tables do not wait for
it, and the server keeps neither Polars nor the coach in memory.
"""

import logging
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from ...coach.results import Review
from ...files.disk import is_file
from ...language import Text
from ..core.recent import Recent
from ..core.runner import Runner

MOST_ENDINGS = 50
NICENESS = 19  # the lowest priority
_log = logging.getLogger("pigpile_replay")


@dataclass
class Ending:
    """`story` and `review` are None until they are made. `changed` is then called, on the runner."""

    log: Path
    changed: Callable[[], object]
    story: list[Text] | None = None
    review: Review | None = None
    failed: bool = False

    @property
    def needs_work(self) -> bool:
        """The work waits while the log is away, as in the trash."""
        return self.review is None and not self.failed and is_file(self.log)


class Endings:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._recent: Recent[tuple[Path, tuple[str, ...]], Ending] = Recent(MOST_ENDINGS)

    def of(self, log: Path, players: tuple[str, ...], changed: Callable[[], object]) -> Ending:
        """What there is so far. Asking has the rest made, and made again once a player's name is corrected."""
        ending = self._recent.get_or_make((log, players), lambda: Ending(log, changed))
        if ending.needs_work:
            self._runner.start(self._make_all, queue=self)
        return ending

    def _make_all(self) -> None:
        while ending := self._most_urgent():
            _make_next_part(ending)
            ending.changed()

    def _most_urgent(self) -> Ending | None:
        """Stories come first, so that one waits for one review at most."""
        waiting = [ending for ending in self._recent.values() if ending.needs_work]
        without_story = [ending for ending in waiting if ending.story is None]
        return next(iter(without_story or waiting), None)


def _make_next_part(ending: Ending) -> None:
    try:
        if ending.story is None:
            ending.story = msgspec.json.decode(_run_process("story", ending.log), type=list[Text])
        else:
            ending.review = msgspec.json.decode(_run_process("review", ending.log), type=Review)
    except (OSError, subprocess.CalledProcessError, msgspec.DecodeError) as error:
        if is_file(ending.log):  # or it was taken away meanwhile
            _log.error("The end of %s could not be told: %s", ending.log, getattr(error, "stderr", error))
            ending.failed = True


def _run_process(part: Literal["story", "review"], log: Path) -> bytes:
    command = [sys.executable, "-P", "-m", f"{__package__}.ending_process", part, str(log), str(NICENESS)]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout
