"""Reviewing games on an executor, whose workers may be on other machines and need not see the folder.

A worker is sent a log and what is stored of its review. It sends the whole review back, and the caller stores that.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from ..files.workers import AHEAD_ON_A_CLUSTER
from ..language import Phrase, PigPileError
from ..log import Game
from ..log.reader import parse
from . import stored_reviews
from .reviewing import Reviewer
from .stored_reviews import Files, Shelf, ShelfInMemory

MOST_FAILURES_IN_A_ROW = 10  # after so many, the fault is with the workers and not with the games
LONGEST_WAIT = 1  # seconds. On Windows, Ctrl-C is not heard during a wait


class _Job(NamedTuple):
    log: bytes
    seed: int
    stored: Files
    version: int
    attempt: str  # Dask names a task by its arguments, and would answer a second attempt with the first one's error


class _Sent(NamedTuple):
    game_id: str
    shelf: Shelf


class _Failure(NamedTuple):
    game_id: str
    error: BaseException


def review_on(executor: Executor, games: Iterable[Game], seed: int, when_stored: Callable[[str], None]) -> None:
    """Each review is stored as it comes in, and `when_stored` is given its game's id.

    A game that fails holds up no other: the error is raised once the rest are done.
    """
    out: dict[Future[Files], _Sent] = {}
    failures: list[_Failure] = []
    failures_in_a_row = 0
    try:
        for future in _as_they_end(executor, games, seed, out):
            game_id = out[future].game_id
            error = _error_of(future)
            if error is None:
                out[future].shelf.keep_files(future.result())
                when_stored(game_id)
                failures_in_a_row = 0
            else:
                failures.append(_Failure(game_id, error))
                failures_in_a_row += 1
            if error and (isinstance(error, BrokenExecutor) or failures_in_a_row >= MOST_FAILURES_IN_A_ROW):
                raise _stopped(error) from error
    finally:
        for future, sent in out.items():
            _call_off(future, sent.shelf)
    if failures:
        first = failures[0]
        words = Phrase("log.reviews_failed", n=len(failures), game_id=first.game_id, why=_why(first.error))
        raise PigPileError(words) from first.error


def _as_they_end(
    executor: Executor, games: Iterable[Game], seed: int, out: dict[Future[Files], _Sent]
) -> Iterator[Future[Files]]:
    """It keeps in `out` the games that are sent and not yet dealt with. A game is read only when there is room."""
    attempt = uuid4().hex
    for game in games:
        shelf = Shelf(game.file.parent if game.file else None)
        job = _Job(game.data, seed, shelf.files(game.game_id, seed), stored_reviews.VERSION, attempt)
        try:
            future = executor.submit(_review_game, job)
        except Exception as error:  # each kind of executor has its own for being closed
            raise _stopped(error) from error
        out[future] = _Sent(game.game_id, shelf)
        yield from _ended(out, seconds=0)
        while len(out) >= AHEAD_ON_A_CLUSTER:
            yield from _ended(out, seconds=LONGEST_WAIT)
    while out:
        yield from _ended(out, seconds=LONGEST_WAIT)


def _ended(out: dict[Future[Files], _Sent], *, seconds: float) -> Iterator[Future[Files]]:
    wait(out, seconds, return_when=FIRST_COMPLETED)
    for future in [future for future in out if future.done()]:
        yield future
        del out[future]


def _error_of(future: Future[Files]) -> BaseException | None:
    return CancelledError() if future.cancelled() else future.exception()


def _call_off(future: Future[Files], shelf: Shelf) -> None:
    """A game that has ended, or has begun and cannot be called off, is still stored."""

    def keep(ended: Future[Files]) -> None:
        if _error_of(ended) is None:
            shelf.keep_files(ended.result())

    future.add_done_callback(keep)
    future.cancel()


def _stopped(error: BaseException) -> PigPileError:
    return PigPileError(Phrase("log.executor_stopped", why=_why(error)))


def _why(error: BaseException) -> Phrase | str:
    if isinstance(error, PigPileError) and isinstance(error.cause, Phrase):
        return error.cause
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _review_game(job: _Job) -> Files:
    """What a worker does. It takes one core, since the executor decides how many games run at once."""
    if job.version != stored_reviews.VERSION:
        raise PigPileError(Phrase("log.other_coach"))
    shelf = ShelfInMemory(job.stored)
    Reviewer(parse(job.log, Path("game.jsonl")), job.seed, shelf).finish_on_this_thread()
    return shelf.written
