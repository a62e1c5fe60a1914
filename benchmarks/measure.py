"""Taking times and memory."""

import statistics
import threading
import time
from contextlib import contextmanager, suppress
from itertools import count

import psutil

MOVES = ("face_up_chosen", "played", "flipped", "picked_up")


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def cpu_seconds(work):
    """Of this process alone, without what it waits for."""
    start = time.process_time()
    work()
    return time.process_time() - start


def side_by_side(ours, theirs, repeats=9):
    """Each makes some moves and says how many. They take turns, so that both meet the same machine."""

    def rate(work):
        start = time.perf_counter()
        return work() / (time.perf_counter() - start)

    pairs = [(rate(ours), rate(theirs)) for _ in range(repeats)]
    return *map(statistics.median, zip(*pairs, strict=True)), statistics.median(one / other for one, other in pairs)


def moves_in(game):
    """A pickup after a misfit is a consequence, not a move."""
    moves = sum(event.type in MOVES for event in game.events)
    misfits = sum(event.type == "flipped" and not event.fits for event in game.events)
    return moves - misfits


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


@contextmanager
def watching_memory(pid):
    """Gives a list that ends up holding the peak megabytes of the process and its children."""
    peak = [0.0]
    done = threading.Event()

    def watch():
        family = []
        ticks = count()
        while not done.wait(0.05):
            with suppress(psutil.Error):
                if next(ticks) % 10 == 0:  # finding them is slow, and would take time from what is being timed
                    family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
                peak[0] = max(peak[0], sum(one.memory_info().rss for one in family) / 2**20)

    thread = threading.Thread(target=watch)
    thread.start()
    try:
        yield peak
    finally:
        done.set()
        thread.join()
