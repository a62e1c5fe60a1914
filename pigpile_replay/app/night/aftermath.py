"""A finished game's story and review, for a game night.

Each is made in a process of its own that gives way to all others, one at a time. So the other tables do not wait for
it, and the server keeps neither Polars nor the coach in memory.
"""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import msgspec

from ...coach.results import Review
from ...files.disk import is_file
from ...language import Text, in_every_language
from ...log import load

_RUNNING = threading.Lock()
_NEXT_REVIEW = threading.Lock()  # reviews queue apart, so that a story waits for one at most
_log = logging.getLogger("pigpile_replay")


class Aftermath:
    """`story` and `review` are None until they are ready. `ready` is then called, on another thread."""

    def __init__(self, log: Path, ready: Callable[[], object]) -> None:
        self.story: list[Text] | None = None
        self.review: Review | None = None
        self.failed = False
        self._log = log
        self._ready = ready
        self._starting = threading.Lock()
        self._waits_for_log = True
        self.go_on_if_back()

    def go_on_if_back(self) -> None:
        """The work waits while the log is away, as in the trash."""
        with self._starting:
            if self._waits_for_log and is_file(self._log):
                self._waits_for_log = False
                threading.Thread(target=self._make, args=[self._log, self._ready], daemon=True).start()

    def _make(self, log: Path, ready: Callable[[], object]) -> None:
        try:
            self.story = msgspec.json.decode(_run("story", log), type=list[Text])
            ready()
            with _NEXT_REVIEW:
                self.review = msgspec.json.decode(_run("review", log), type=Review)
        except (OSError, subprocess.CalledProcessError, msgspec.DecodeError) as error:
            if is_file(log):
                _log.error("The end of %s could not be told: %s", log, getattr(error, "stderr", error))
                self.failed = True
            else:
                self._waits_for_log = True
        ready()


def _run(job: str, log: Path) -> bytes:
    with _RUNNING:
        command = [sys.executable, "-P", "-m", __name__, job, str(log)]
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout


def _work(job: str, log: str) -> object:
    if job == "review":
        from ...coach.reviewing import Reviewer

        return Reviewer(load(log)).finish(quietly=True)
    from ...charting.story import tell_story
    from ...stats import load_all

    return [in_every_language(line.sentence) for line in tell_story(load_all(load(log), forks=True))]


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    sys.stdout.buffer.write(msgspec.json.encode(_work(*sys.argv[1:])))
