"""Ten times the work costs about ten times the time and memory, and what is past a limit is refused at once."""

import json
import os
import statistics
import tempfile
import tracemalloc
from pathlib import Path
from unittest.mock import patch

import pigpile_replay as pp
from pigpile_replay.learn.syllabus import parse_lesson
from pigpile_replay.scenes.scenes import Scenes
from scripts.past_limits import cases

from .club_growth import WORKS
from .measure import cpu_seconds, seconds
from .reporting import report_ratio, report_time

REPEATS = 5
EXERCISE = b"Position: A 5 9; B 3 ?; C 2; pile 4\nSay: Look.\nAsk: Which?\nAnswer: 5\n"


def peak_memory(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def with_remarks(game, count, remark):
    lines = [json.dumps({"seq": len(game.events) + n, **remark(n)}) + "\n" for n in range(count)]
    return game.data + "".join(lines).encode()


def main():
    with tempfile.TemporaryDirectory() as folder:
        growth(Path(folder))
        growth_of_a_club(Path(folder))
        refusals(Path(folder))


def growth(folder):
    def loading(name, data):
        path = Path(tempfile.mkdtemp(dir=folder), name)
        path.write_bytes(data)
        return lambda: pp.load(path)

    long = {n: pp.simulate(3, 1, rules={"rounds": 8 * n, "pigs": 500}) for n in (1, 10)}
    last = long[1].state.seq
    works = {
        "loading": lambda n: loading("game.jsonl", long[n].data),
        "scenes": lambda n: lambda: Scenes(long[n].events),
        "importing a sheet": lambda n: loading("in.txt", long[n].save_sheet(folder / f"{n}.txt").read_bytes()),
    }
    for name, make in works.items():
        compare(name, make, len(long[10].events) / len(long[1].events) / 10)
    remarks = {
        "take-backs": lambda n: {"type": "taken_back", "to": last - n // 50},
        "notes": lambda n: {"type": "noted", "on": n % last, "text": "note", "author": str(n)},
    }
    compare("a lesson's exercises", lambda n: lambda: parse_lesson(EXERCISE * 5 * n, Path("long.lesson")))
    for name, remark in remarks.items():
        compare(name, lambda n, remark=remark: loading("game.jsonl", with_remarks(long[1], 3000 * n, remark)))


def growth_of_a_club(folder):
    """In CPU time, since some of it waits for the disk."""
    for name, make in WORKS.items():
        compare(name, lambda n, make=make: make(Path(tempfile.mkdtemp(dir=folder)), n), timer=cpu_seconds)


def compare(name, make, more=1, timer=seconds):
    """The big work and ten of the small take turns, so that both meet the same machine for about as long."""
    small = make(1)
    big = make(10)

    def ten_small():
        for _ in range(10):
            small()

    ratios = {
        "time": statistics.median(10 * timer(big) / timer(ten_small) for _ in range(REPEATS)),
        "memory": peak_memory(big) / peak_memory(small),
    }
    for what, ratio in ratios.items():
        report_ratio(f"{name}: {what} for ten times the work", ratio / more, at_most=13)


def refusals(folder):
    """The memory is this process's, so for the server's limits it is only the sender's."""
    with patch.dict(os.environ, PIGPILE_DATA=str(folder / "data")):
        for name, words, refuse in cases(folder):
            assert words in refuse(), name
            least = min(seconds(refuse) for _ in range(REPEATS))
            peak = peak_memory(refuse)
            report_time(f"refusing {name} ({peak / 2**20:.0f} MB of memory)", 1000 * least, "ms", at_most=1000)
