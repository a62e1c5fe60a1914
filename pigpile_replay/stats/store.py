"""The batches behind a season: from the cache where the logs are unchanged, else read in parallel."""

import hashlib
import os
import secrets
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np
import polars as pl

from ..files import LogError, cache
from ..files.cache import cache_folder, code_version
from ..files.disk import file_stamp
from ..files.workers import in_batches
from ..language import Phrase
from ..log import Game
from ..log.reader import parse, read
from .batch import Batch, Entry, absolute_name, batch_of, digest_of, read_batch

BATCH = 125  # games; ten thousand then keep every core busy, and each worker small
_POSITIONS = "positions"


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
        entry = self.entry
        if digest_of(game.data[: entry.size]) != entry.digest:
            raise LogError(self.path or Path(entry.game_id), None, Phrase("log.log_changed"))
        return game if len(game.data) == entry.size else parse(game.data[: entry.size], Path(entry.game_id))


class Store:
    """Parquet is held in memory, so nothing that later happens to the cache can touch a season."""

    def __init__(self, paths: Sequence[Path], games: Sequence[Game], cached: bool, jobs: int | None) -> None:
        self.problems: list[LogError] = []
        self.jobs = jobs
        self.cache_files: dict[int, Path] = {}  # by the number of each cached batch's first log
        self._batches: list[tuple[int, Batch]] = []
        self.size = 0
        self.logs = self._read(paths, cached, jobs) if paths else []
        self.add_games(games)
        if not self._batches:  # an empty batch still has the columns
            self._add(batch_of([]))

    def add_games(self, games: Sequence[Game]) -> list[Log]:
        """Games that are in memory."""
        added = []
        for start in range(0, len(games), BATCH):
            some = games[start : start + BATCH]
            numbered = zip(self._add(batch_of(some)), some, strict=True)
            added += [Log(number, entry, game) for (number, entry), game in numbered]
        self.logs += added
        return added

    def scan(self, table: str) -> pl.LazyFrame:
        return pl.concat(
            pl.scan_parquet(bytes(batch.parquet[table])).with_columns(pl.col("log") + first)
            for first, batch in self._batches
        )

    def table(self, table: str) -> pl.DataFrame:
        """The whole of one of the small tables."""
        # One scan of all the batches is ten times as quick as a scan of each.
        rows = pl.scan_parquet([bytes(batch.parquet[table]) for _, batch in self._batches]).collect()
        counts = [batch.rows[table] for _, batch in self._batches]
        firsts = np.repeat([first for first, _ in self._batches], counts)
        return rows.with_columns(pl.col("log") + pl.Series(firsts, dtype=pl.Int32)).rechunk()

    def logs_by_batch(self) -> dict[int, list[Log]]:
        """Under the number of each batch's first log."""
        batches: dict[int, list[Log]] = {first: [] for first, batch in self._batches if batch.entries}
        firsts = list(batches)
        for log in sorted(self.logs, key=lambda log: log.number):
            batches[firsts[bisect_right(firsts, log.number) - 1]].append(log)
        return batches

    def _add(self, batch: Batch, cache_file: Path | None = None) -> list[tuple[int, Entry]]:
        first = self.size
        self.size = self.size + len(batch.entries)
        self._batches.append((first, batch))
        if cache_file:
            self.cache_files[first] = cache_file
        return list(enumerate(batch.entries, first))

    def _read(self, paths: Sequence[Path], cached: bool, jobs: int | None) -> list[Log]:
        wanted = {absolute_name(path): path for path in paths}
        found: dict[bytes, Log] = {}
        place = _cache_place(wanted)
        for kept, batch, current in _cached_batches(place) if cached else ():
            if any(file in wanted and file not in found for file in current):
                for number, entry in self._add(batch, kept):
                    if entry.file in current and entry.file in wanted:
                        found[entry.file] = Log(number, entry, wanted[entry.file])
        missing = [path for file, path in wanted.items() if file not in found]
        for data, errors in in_batches(read_batch, missing, BATCH, jobs) if missing else ():
            batch = msgspec.msgpack.decode(data, type=Batch)
            self.problems += errors
            new = place / f"{_version()}-{secrets.token_hex(8)}" if cached and batch.entries else None
            found |= {entry.file: Log(number, entry, wanted[entry.file]) for number, entry in self._add(batch, new)}
            if new:
                cache.put(new, data)
        for file, log in found.items():
            if log.entry.torn_line:
                self.problems.append(LogError(wanted[file], log.entry.torn_line, Phrase("log.torn")))
        return [found[file] for file in wanted if file in found]


def positions_file(batch_file: Path) -> Path:
    return batch_file.parent / _POSITIONS / batch_file.name


def _version() -> str:
    return f"{code_version('engine', 'sheets', 'log', 'library', 'stats')}-{pl.__version__}"


def _cache_place(files: dict[bytes, Path]) -> Path:
    common = os.path.commonprefix([os.fsdecode(file) for file in files]).rpartition(os.sep)[0]  # noqa: RUF071
    return cache_folder() / "frames" / hashlib.sha256(os.fsencode(common)).hexdigest()[:24]


def _cached_batches(place: Path) -> Iterator[tuple[Path, Batch, set[bytes]]]:
    """Each sound batch, with those of its files that have not changed. Batches of no further use are deleted."""
    kept: list[Path] = []
    with suppress(OSError):
        kept = sorted(path for path in place.iterdir() if not path.name.startswith((".", _POSITIONS)))
    for path in kept:
        data = cache.get(path) if path.name.startswith(_version()) else None
        batch = msgspec.msgpack.decode(data, type=Batch) if data else Batch([])
        current = {entry.file for entry in batch.entries if entry.stamp == file_stamp(entry.file) is not None}
        if current:
            yield path, batch, current
        else:
            cache.remove(path)
            cache.remove(positions_file(path))
