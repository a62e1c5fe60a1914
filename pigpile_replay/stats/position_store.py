"""A store's positions: built a batch at a time when first asked for, and cached beside that batch."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl
from msgspec import Struct

from ..files.workers import in_batches
from .batch import Positions, as_arrow
from .batch_cache import read_positions, write_positions
from .ordered_scan import scan_in_order
from .positions import position_rows
from .store import Log, Store


class _Job(Struct):
    first: int  # the number of the batch's first log
    missing: list[Log]
    built: Positions | None


class PositionStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._built: dict[int, Positions] = {}  # by the number of the batch's first log

    def scan(self, logs: Sequence[int]) -> pl.LazyFrame:
        """The positions of these logs, in their order."""
        if not logs:
            return position_rows([]).lazy()
        wanted = set(logs)
        jobs = []
        for first, batch_logs in self._store.logs_by_batch().items():
            if wanted.isdisjoint(log.number for log in batch_logs):
                continue
            built = self._load(first)
            done = built.logs if built else set()
            missing = [log for log in batch_logs if log.number - first not in done]
            if any(log.number in wanted for log in missing):
                jobs.append(_Job(first, missing, built))
        if jobs:
            self._build(jobs)
        return scan_in_order({first: positions.arrow for first, positions in self._built.items()}, logs)

    def _load(self, first: int) -> Positions | None:
        """What has been built of this batch, by this process or an earlier one."""
        batch_file = self._store.cache_files.get(first)
        if batch_file and first not in self._built:
            cached = read_positions(batch_file)
            if cached:
                self._built[first] = cached
        return self._built.get(first)

    def _build(self, jobs: Sequence[_Job]) -> None:
        # Sending a game in memory to another process would cost more than its positions do.
        on_disk = all(isinstance(log.origin, Path) for job in jobs for log in job.missing)
        results = in_batches(_do_jobs, jobs, size=1, jobs=self._store.jobs if on_disk else 1)
        for job, (positions,) in zip(jobs, results, strict=True):
            self._built[job.first] = positions
            batch_file = self._store.cache_files.get(job.first)
            if batch_file:
                write_positions(batch_file, positions)


def _do_jobs(jobs: Sequence[_Job]) -> list[Positions]:
    return [_completed(job) for job in jobs]


def _completed(job: _Job) -> Positions:
    games = {log.number - job.first: log.open_as_loaded() for log in job.missing}
    logs = set(games)
    rows = position_rows(list(games.items()))
    if job.built:
        logs |= job.built.logs
        rows = pl.concat([pl.read_ipc(job.built.arrow), rows])
    return Positions(logs, as_arrow(rows.sort("log", maintain_order=True)))
