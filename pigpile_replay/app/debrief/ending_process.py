"""The program that `endings.py` runs. Given `story` or `review`, a log's path and a niceness, it prints that as JSON.

Standard input has a line with the length of the log, and then the log. The app keeps it open for as long as it waits.
Before its last line, it prints a line with each percentage that a review reaches.
"""

import os
import sys
from pathlib import Path

import msgspec

from ...coach.results import Review
from ...language import Text, in_every_language
from ...log import Game
from ...log.reader import parse
from ..core.runner import ThreadRunner


def story(game: Game) -> list[Text]:
    from ...charting.game.story import tell_story  # slow to import
    from ...stats import as_season

    return [in_every_language(line.sentence) for line in tell_story(as_season(game))]


def review(game: Game) -> Review:
    from ...coach.reviewing import Reviewer  # slow to import

    reviewer = Reviewer(game)
    while not reviewer.review:
        _print(int(100 * reviewer.progress))
        reviewer.work()
    return reviewer.review


def _print(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


def _end_with_the_app() -> None:
    """The input closes however the app ends, even if it is killed."""
    os.read(sys.stdin.fileno(), 1)  # `sys.stdin` has a lock, which would trip a normal exit
    os._exit(1)


if __name__ == "__main__":
    part, path, niceness = sys.argv[1:]
    if sys.platform != "win32":
        os.nice(int(niceness))
    length = int(sys.stdin.buffer.readline())
    ended = parse(sys.stdin.buffer.read(length), Path(path), on_disk=True)
    if sys.platform != "win32":  # there, a waiting read blocks the loading of libraries, so a failed print must do
        ThreadRunner().start(_end_with_the_app, queue=sys.stdin)
    _print(story(ended) if part == "story" else review(ended))
