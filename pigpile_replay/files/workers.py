"""One long job on every core: in processes, or on threads if its work releases the GIL."""

import gc
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from .progress import progress_bar

Item = TypeVar("Item")
Result = TypeVar("Result")

# How many batches are handed out before their results are asked for.
AHEAD_FOR_A_WORKER = 4
AHEAD_ON_A_CLUSTER = 256  # an executor that is given does not say how many workers it has

_WORKER_ENVIRONMENT = {
    "POLARS_MAX_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's threads spin for a while after they start
    # Polars and NumPy hand freed memory back to the system, so each batch would have to fetch it again.
    "_RJEM_MALLOC_CONF": "dirty_decay_ms:-1",
    "MALLOC_TOP_PAD_": str(64 * 2**20),
}


def in_batches(
    work: Callable[[Sequence[Item]], Result],
    items: Sequence[Item],
    size: int,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> Iterator[Result]:
    """The result for each batch of `size` items, in order, with a progress bar.

    Work of one or two batches stays in this process.
    """
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    workers = 1
    if len(batches) > 2:
        workers = min(jobs or _cores(), len(batches))
    with progress_bar(len(items)) as bar, _pool(workers, executor) as pool:
        results: Iterator[Result]
        if pool is None:
            results = map(work, batches)
        else:
            ahead = AHEAD_ON_A_CLUSTER if executor else AHEAD_FOR_A_WORKER * workers
            results = _in_order(work, batches, pool, ahead=ahead)
        for batch, result in zip(batches, results, strict=True):
            bar.update(len(batch))
            yield result


def thread_pool(most: int) -> ThreadPoolExecutor:
    """For the parts of one answer that release the GIL. Use it in a `with`, so that no thread outlives the call."""
    return ThreadPoolExecutor(min(most, _cores()))


def on_threads(steps: Sequence[Callable[[], None]], *, seconds: float) -> None:
    """Take as many of the steps as there is time for, in order, and at least one. No thread outlives the call.

    After an error or Ctrl-C, only the steps that have begun are finished.
    """
    waiting = iter(steps)
    deadline = time.monotonic() + seconds
    stop = threading.Event()

    def take_steps() -> None:
        try:
            for step in waiting:
                step()
                if stop.is_set() or time.monotonic() > deadline:
                    break
        finally:
            stop.set()

    with ThreadPoolExecutor(_cores()) as pool:
        try:
            threads = [pool.submit(take_steps) for _ in range(_cores())]
            for thread in threads:
                thread.result()
        finally:
            stop.set()


def _cores() -> int:
    return os.cpu_count() or 1


def _in_order(work: Callable[[Item], Result], items: Sequence[Item], pool: Executor, *, ahead: int) -> Iterator[Result]:
    """Like `pool.map`, but with few results waiting at a time, and none cancelled: loky's shutdown trips over those."""
    waiting: deque[Future[Result]] = deque()
    for item in items:
        with _ctrl_c_held():
            waiting.append(pool.submit(work, item))
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    yield from (future.result() for future in waiting)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C. A worker that starts meanwhile inherits that, so it is not interrupted while it imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _pool(workers: int, given: Executor | None) -> Iterator[Executor | None]:
    if given is not None or workers < 2:
        yield given
        return
    # Unlike the standard pool, loky neither forks (unsafe with Polars) nor runs the user's script again.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, env=_WORKER_ENVIRONMENT)
    try:
        yield pool
    except BaseException:
        pool.shutdown(kill_workers=True)
        raise
    pool.shutdown()  # not killed, since a user's bot may have output to flush


def _start_worker() -> None:
    gc.set_threshold(1_000_000)  # a batch keeps what it makes until its end, so collecting sooner only costs time
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business
