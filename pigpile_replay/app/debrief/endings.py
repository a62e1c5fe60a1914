"""A finished game's review, and for a game night its story.

Each is made in a process of its own, one at a time. So the other tables do not wait for it, and the server keeps
neither Polars nor the coach in memory.
"""

import logging
import subprocess
import sys
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryFile
from typing import Literal

import msgspec

from ...coach.results import Review
from ...files.disk import is_file
from ...language import Text
from ...log import Game
from ..core.recent import Recent
from ..core.runner import Runner

Part = Literal["story", "review"]
MOST_ENDINGS = 50
GIVING_WAY = 10  # a niceness. At 19, a busy computer would leave a review 1.5% of a core
PERCENT_STEP = 5  # since each step redraws every screen of the game
_log = logging.getLogger("pigpile_replay")


@dataclass
class Ending:
    """`story` and `review` are None until they are made. Those in `to_tell` are then called, on the runner."""

    log: Path
    data: bytes  # the log as it ended, since the end may be taken back while it waits
    wants_story: bool = False
    to_tell: set[Callable[[], object]] = field(default_factory=set)
    story: list[Text] | None = None
    review: Review | None = None
    percent: int = 0  # of the review
    failed: bool = False
    is_outdated: bool = False  # the game has been corrected since, or has ended in another way

    def tell(self) -> None:
        for changed in list(self.to_tell):
            changed()

    @property
    def needs_story(self) -> bool:
        return self.wants_story and self.story is None

    @property
    def needs_work(self) -> bool:
        """The work waits while the log is away, as in the trash."""
        lacks_a_part = self.needs_story or self.review is None
        return lacks_a_part and not self.failed and not self.is_outdated and is_file(self.log)


class Endings:
    def __init__(self, runner: Runner, must_give_way: Callable[[], bool] = lambda: False) -> None:
        """`must_give_way` is asked as each process starts. Unless it holds, those who wait get the usual priority."""
        self._runner = runner
        self._must_give_way = must_give_way
        self._recent: Recent[tuple[Path, str], Ending] = Recent(MOST_ENDINGS)

    def of(self, game: Game, changed: Callable[[], object], *, with_story: bool) -> Ending:
        """What there is so far, for a game on disk. Asking has the rest made, and made again after a correction."""
        log = game.file
        assert log
        ending = self._recent.get_or_make((log, game.fingerprint), lambda: Ending(log, game.data))
        for other in self._recent.values():
            if other.log == log:
                other.is_outdated = other is not ending
        if with_story:
            ending.wants_story = True
        if ending.needs_work:
            ending.to_tell.add(changed)
            self._runner.start(self._make_all, queue=self)
        return ending

    def _make_all(self) -> None:
        while ending := self._most_urgent():
            _make_next_part(ending, niceness=GIVING_WAY if self._must_give_way() else 0)
            ending.tell()
            if not ending.needs_work:
                ending.to_tell.clear()  # or it would keep their games in memory

    def _most_urgent(self) -> Ending | None:
        """Stories come first, so that one waits for one review at most."""
        waiting = [ending for ending in self._recent.values() if ending.needs_work]
        without_story = [ending for ending in waiting if ending.needs_story]
        return next(iter(without_story or waiting), None)


def _make_next_part(ending: Ending, niceness: int) -> None:
    part: Part = "story" if ending.needs_story else "review"
    try:
        with closing(_run_process(part, ending.log, ending.data, niceness)) as lines:
            for line in lines:
                _take_line(ending, part, line)
                if ending.is_outdated or not is_file(ending.log):
                    return
    except (OSError, subprocess.CalledProcessError, msgspec.DecodeError) as error:
        if is_file(ending.log):  # or it was taken away meanwhile
            _log.error("The end of %s could not be told: %s", ending.log, getattr(error, "stderr", error))
            ending.failed = True


def _take_line(ending: Ending, part: Part, line: bytes) -> None:
    if part == "story":
        ending.story = msgspec.json.decode(line, type=list[Text])
    elif not line.strip().isdigit():
        ending.review = msgspec.json.decode(line, type=Review)
    elif int(line) >= ending.percent + PERCENT_STEP:
        ending.percent = int(line)
        ending.tell()


def _run_process(part: Part, log: Path, data: bytes, niceness: int) -> Generator[bytes, None, None]:
    """The lines that it prints. Closing this ends the process."""
    command = [sys.executable, "-P", "-m", f"{__package__}.ending_process", part, str(log), str(niceness)]
    with (
        TemporaryFile() as errors,  # a pipe that nobody reads could fill up
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors) as process,
    ):
        assert process.stdin
        assert process.stdout
        process.stdin.write(b"%d\n%b" % (len(data), data))
        process.stdin.flush()
        yield from process.stdout
        if process.wait():
            errors.seek(0)
            raise subprocess.CalledProcessError(
                process.returncode, command, stderr=errors.read().decode(errors="replace")
            )
