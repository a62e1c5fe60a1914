"""The program that `endings.py` runs. Given `story` or `review`, a log and a niceness, it prints that as JSON."""

import os
import sys

import msgspec

from ...coach.results import Review
from ...language import Text, in_every_language
from ...log import load


def story(log: str) -> list[Text]:
    from ...charting.game.story import tell_story  # slow to import
    from ...stats import load_all

    return [in_every_language(line.sentence) for line in tell_story(load_all(load(log)))]


def review(log: str) -> Review:
    from ...coach.reviewing import Reviewer  # slow to import

    return Reviewer(load(log)).finish(quietly=True)


if __name__ == "__main__":
    part, path, niceness = sys.argv[1:]
    if sys.platform != "win32":
        os.nice(int(niceness))
    sys.stdout.buffer.write(msgspec.json.encode(story(path) if part == "story" else review(path)))
