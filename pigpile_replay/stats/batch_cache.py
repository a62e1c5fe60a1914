"""The batches that the cache holds for one folder of logs. Small ones are merged, so that they stay few.

No lock is needed. A file is written whole under a new name, and a merged batch is written before its parts are
deleted. So a kill or a second process can only leave a game in two batches, of which the next load keeps one, or in
none, and then its log is read again.
"""

import hashlib
import os
import secrets
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import polars as pl
from msgspec import Struct, msgpack

from ..files import cache
from ..files.disk import file_stamp
from .batch import Batch, Entry, Positions, as_arrow

MOST_SMALL_BATCHES = 3
ABANDONED_AFTER = 3600  # seconds, for the draft of a writer that was killed
_POSITIONS = "positions"


class CachedBatch(Struct):
    file: Path
    batch: Batch
    current: dict[int, Entry]  # by number in the batch: the logs that are unchanged, and that no other batch gives


class BatchCache:
    def __init__(self, logs: Iterable[bytes], batch_size: int) -> None:
        """`logs` are the absolute names of the files that are to be loaded."""
        common_start = os.path.commonprefix([os.fsdecode(log) for log in logs])  # noqa: RUF071
        common_folder = common_start.rpartition(os.sep)[0]
        self._folder = cache.cache_folder() / "frames" / hashlib.sha256(os.fsencode(common_folder)).hexdigest()[:24]
        self._batch_size = batch_size

    def load(self) -> list[CachedBatch]:
        """Every batch that is still of use. The others are deleted, and the small ones are merged."""
        self._remove_leftovers()
        batches = _without_repeats(self._read_all())
        small = [one for one in batches if self._is_small(one)]
        if len(small) <= MOST_SMALL_BATCHES:
            return batches
        large = [one for one in batches if not self._is_small(one)]
        return large + [self._merge(group) for group in self._groups(small)]

    def add(self, encoded_batch: bytes) -> Path:
        file = self._new_file()
        cache.put(file, encoded_batch)
        return file

    def _new_file(self) -> Path:
        return self._folder / f"{_version()}-{secrets.token_hex(8)}"

    def _is_small(self, cached: CachedBatch) -> bool:
        return 2 * len(cached.current) <= self._batch_size

    def _read_all(self) -> list[CachedBatch]:
        batches = []
        for file in _files_in(self._folder):
            if _is_draft(file):
                continue
            data = cache.get(file) if file.name.startswith(_version()) else None
            if not data:
                _remove(file)
                continue
            batch = msgpack.decode(data, type=Batch)
            current = {number: entry for number, entry in enumerate(batch.entries) if _is_unchanged(entry)}
            batches.append(CachedBatch(file, batch, current))
        return batches

    def _groups(self, small: Sequence[CachedBatch]) -> list[list[CachedBatch]]:
        """Groups that each fit into one batch."""
        groups: list[list[CachedBatch]] = []
        room = 0
        for cached in small:
            if len(cached.current) > room:
                groups.append([])
                room = self._batch_size
            groups[-1].append(cached)
            room -= len(cached.current)
        return groups

    def _merge(self, parts: Sequence[CachedBatch]) -> CachedBatch:
        entries: list[Entry] = []
        renumberings = []
        for part in parts:
            renumberings.append({old: new for new, old in enumerate(part.current, start=len(entries))})
            entries += part.current.values()
        tables = {
            name: _joined([part.batch.arrow[name] for part in parts], renumberings) for name in parts[0].batch.arrow
        }
        batch = Batch.of_tables(entries, tables)
        file = self._new_file()
        if cache.put(file, msgpack.encode(batch)):
            _merge_positions(parts, renumberings, file)
            for part in parts:
                _remove(part.file)
        return CachedBatch(file, batch, dict(enumerate(entries)))

    def _remove_leftovers(self) -> None:
        """The drafts of writers that were killed, and positions that were written after their batch had gone."""
        positions = _files_in(self._folder / _POSITIONS)
        batches = _files_in(self._folder)
        batch_names = {file.name for file in batches}
        for file in positions + batches:
            is_left_over = _is_abandoned(file) if _is_draft(file) else file.name not in batch_names
            if is_left_over:
                cache.remove(file)


def read_positions(batch_file: Path) -> Positions | None:
    data = cache.get(_positions_file(batch_file))
    return msgpack.decode(data, type=Positions) if data else None


def write_positions(batch_file: Path, positions: Positions) -> None:
    cache.put(_positions_file(batch_file), msgpack.encode(positions))


def _without_repeats(batches: Sequence[CachedBatch]) -> list[CachedBatch]:
    """Each log is left to the largest batch that has it. A batch that is left with none is deleted."""
    useful = []
    seen: set[bytes] = set()
    for cached in sorted(batches, key=lambda one: len(one.current), reverse=True):
        own = {number: entry for number, entry in cached.current.items() if entry.file not in seen}
        seen.update(entry.file for entry in own.values())
        if own:
            useful.append(CachedBatch(cached.file, cached.batch, own))
        else:
            _remove(cached.file)
    return useful


def _merge_positions(parts: Sequence[CachedBatch], renumberings: Sequence[dict[int, int]], merged_file: Path) -> None:
    """Those that have been built go along, since building them again would mean reading their logs."""
    arrows = []
    built = []
    for part, renumbering in zip(parts, renumberings, strict=True):
        positions = read_positions(part.file)
        if positions:
            arrows.append(positions.arrow)
            built.append({old: new for old, new in renumbering.items() if old in positions.logs})
    logs = {new for renumbering in built for new in renumbering.values()}
    if logs:
        write_positions(merged_file, Positions(logs, as_arrow(_joined(arrows, built))))


def _joined(arrows: Sequence[bytes | memoryview], renumberings: Sequence[dict[int, int]]) -> pl.DataFrame:
    """The rows of those logs that have a new number, under that number."""
    tables = []
    for arrow, renumbering in zip(arrows, renumberings, strict=True):
        new_number = pl.col("log").replace_strict(renumbering, default=None, return_dtype=pl.Int32)
        tables.append(pl.scan_ipc(bytes(arrow)).with_columns(new_number).drop_nulls("log"))
    return pl.concat(tables).collect()


def _version() -> str:
    return f"{cache.code_version('engine', 'sheets', 'log', 'library', 'stats')}-{pl.__version__}"


def _is_unchanged(entry: Entry) -> bool:
    return entry.stamp is not None and entry.stamp == file_stamp(entry.file)


def _files_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if path.name != _POSITIONS)
    return []


def _is_draft(file: Path) -> bool:
    return file.name.startswith(".")


def _is_abandoned(draft: Path) -> bool:
    with suppress(OSError):
        return time.time() - draft.stat().st_mtime > ABANDONED_AFTER
    return False


def _positions_file(batch_file: Path) -> Path:
    return batch_file.parent / _POSITIONS / batch_file.name


def _remove(batch_file: Path) -> None:
    cache.remove(batch_file)
    cache.remove(_positions_file(batch_file))
