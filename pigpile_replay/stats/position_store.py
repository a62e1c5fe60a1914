"""A store's positions: built a batch at a time when first asked for, and cached beside that batch."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import polars as pl

from ..files import cache
from ..files.workers import in_batches
from .batch import as_parquet
from .positions import position_rows
from .store import Log, Store, positions_file


class _Part(msgspec.Struct):
    logs: set[int]  # counted from the batch's first, like `log` in the Parquet
    parquet: bytes


class PositionStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parts: dict[int, _Part] = {}  # by the number of the batch's first log

    def scan(self, wanted: Iterable[int]) -> pl.LazyFrame:
        """The positions of at least these logs."""
        numbers = set(wanted)
        batches = self._store.logs_by_batch()
        needed = {
            first: {log.number - first for log in logs if log.number in numbers} for first, logs in batches.items()
        }
        needed = {first: logs for first, logs in needed.items() if logs}
        self._build({first: batches[first] for first, logs in needed.items() if not self._has(first, logs)})
        parts = {first: self._parts[first].parquet for first in needed} or {0: as_parquet(position_rows([]))}
        return pl.concat(pl.scan_parquet(rows).with_columns(pl.col("log") + first) for first, rows in parts.items())

    def _has(self, first: int, logs: set[int]) -> bool:
        if first not in self._parts and (file := self._file(first)) and (data := cache.get(file)):
            self._parts[first] = msgspec.msgpack.decode(data, type=_Part)
        return first in self._parts and logs <= self._parts[first].logs

    def _build(self, batches: dict[int, list[Log]]) -> None:
        # Sending a game in memory to another process would cost more than its positions do.
        on_disk = all(isinstance(log.origin, Path) for logs in batches.values() for log in logs)
        work = in_batches(_parts_of, list(batches.items()), 1, self._store.jobs if on_disk else 1) if batches else ()
        for first, (part,) in zip(batches, work, strict=True):
            self._parts[first] = part
            file = self._file(first)
            if file:
                cache.put(file, msgspec.msgpack.encode(part))

    def _file(self, first: int) -> Path | None:
        batch_file = self._store.cache_files.get(first)
        return positions_file(batch_file) if batch_file else None


def _parts_of(batches: Sequence[tuple[int, list[Log]]]) -> list[_Part]:
    parts = []
    for first, logs in batches:
        games = [(log.number - first, log.open_as_loaded()) for log in logs]
        parts.append(_Part({number for number, _ in games}, as_parquet(position_rows(games))))
    return parts
