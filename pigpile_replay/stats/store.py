"""The batches behind a season: from the cache where the logs are unchanged, else read in parallel."""

import os
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
import polars as pl

from ..files import LogError
from ..files.workers import in_batches
from ..language import Phrase
from ..log import Game
from ..log.reader import parse, read
from .batch import Batch, Entry, absolute_name, batch_of, digest_of, read_batch
from .batch_cache import BatchCache
from .ordered_scan import scan_in_order

BATCH = 250  # games; fewer would repeat the fixed cost of making tables, and more would leave cores idle


class Log(msgspec.Struct, frozen=True):
    number: int  # its `log` in the store's tables
    entry: Entry
    origin: Path | Game

    @property
    def path(self) -> Path | None:
        return self.origin if isinstance(self.origin, Path) else self.origin.path

    def open(self) -> Game:
        """By its full name, since the working folder may have changed since it was listed."""
        return self.origin if isinstance(self.origin, Game) else read(Path(os.fsdecode(self.entry.file)))

    def open_as_loaded(self) -> Game:
        """The game that the frames are of, even if its log has grown since."""
        game = self.open()
        loaded = game.data[: self.entry.size]
        if digest_of(loaded) != self.entry.digest:
            raise LogError(self.path or Path(self.entry.game_id), None, Phrase("log.log_changed"))
        has_grown = len(game.data) > len(loaded)
        return parse(loaded, Path(self.entry.game_id)) if has_grown else game


class Store:
    """The Arrow files are held in memory, so nothing that later happens to the cache can touch a season."""

    def __init__(self, paths: Sequence[Path], games: Sequence[Game], *, cached: bool, jobs: int | None) -> None:
        self.problems: list[LogError] = []
        self.jobs = jobs
        self.size = 0  # how many numbers have been given to logs
        # Both are keyed by the number of a batch's first log.
        self._batches: dict[int, Batch] = {}
        self.cache_files: dict[int, Path] = {}
        self.logs = self._read(paths, cached=cached) if paths else []
        self.add_games(games)
        if not self._batches:  # an empty batch still has the columns
            self._add(batch_of([]))

    def add_games(self, games: Sequence[Game]) -> list[Log]:
        """Games that are in memory."""
        added = []
        for start in range(0, len(games), BATCH):
            some = games[start : start + BATCH]
            batch = batch_of(some)
            first = self._add(batch)
            added += [Log(first + n, batch.entries[n], game) for n, game in enumerate(some)]
        self.logs += added
        return added

    def scan(self, table: str, logs: Sequence[int]) -> pl.LazyFrame:
        """The rows of these logs, in their order."""
        return scan_in_order({first: batch.arrow[table] for first, batch in self._batches.items()}, logs)

    def has_table(self, table: str) -> bool:
        return all(table in batch.arrow for batch in self._batches.values())

    def table(self, table: str) -> pl.DataFrame:
        """The whole of one of the small tables, in no set order of logs."""
        batches = self._batches.values()
        # One scan of all the batches is ten times as quick as a scan of each.
        rows = pl.scan_ipc([bytes(batch.arrow[table]) for batch in batches]).collect()
        firsts = np.repeat(list(self._batches), [batch.rows[table] for batch in batches])
        return rows.with_columns(pl.col("log") + pl.Series(firsts, dtype=pl.Int32)).rechunk()

    def logs_by_batch(self) -> dict[int, list[Log]]:
        """Under the number of each batch's first log."""
        firsts = list(self._batches)
        batches: dict[int, list[Log]] = {first: [] for first in firsts}
        for log in self.logs:
            first = firsts[bisect_right(firsts, log.number) - 1]
            batches[first].append(log)
        return batches

    def _add(self, batch: Batch, cache_file: Path | None = None) -> int:
        """Gives the number of the batch's first log."""
        first = self.size
        self.size += len(batch.entries)
        self._batches[first] = batch
        if cache_file:
            self.cache_files[first] = cache_file
        return first

    def _read(self, paths: Sequence[Path], *, cached: bool) -> list[Log]:
        wanted = {absolute_name(path): path for path in paths}
        cache = BatchCache(wanted, BATCH) if cached else None
        found = self._take_from(cache, wanted) if cache else {}
        missing = {file: path for file, path in wanted.items() if file not in found}
        if missing:
            found |= self._read_files(missing, cache)
        logs = [found[file] for file in wanted if file in found]
        for log in logs:
            if log.entry.torn_line:
                self.problems.append(LogError(wanted[log.entry.file], log.entry.torn_line, Phrase("log.torn")))
        return logs

    def _take_from(self, cache: BatchCache, wanted: dict[bytes, Path]) -> dict[bytes, Log]:
        found = {}
        for cached in cache.load():
            useful = {n: entry for n, entry in cached.current.items() if entry.file in wanted}
            if useful:
                first = self._add(cached.batch, cached.file)
                for n, entry in useful.items():
                    found[entry.file] = Log(first + n, entry, wanted[entry.file])
        return found

    def _read_files(self, wanted: dict[bytes, Path], cache: BatchCache | None) -> dict[bytes, Log]:
        found = {}
        for data, errors in in_batches(read_batch, list(wanted.values()), size=BATCH, jobs=self.jobs):
            self.problems += errors
            batch = msgspec.msgpack.decode(data, type=Batch)
            if batch.entries:
                first = self._add(batch, cache.add(data) if cache else None)
                for n, entry in enumerate(batch.entries):
                    found[entry.file] = Log(first + n, entry, wanted[entry.file])
        return found
