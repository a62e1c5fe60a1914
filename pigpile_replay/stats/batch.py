"""A batch of verified games as Arrow files: the unit of parallel work, and of the cache."""

import hashlib
import io
import os
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Self

import polars as pl
from msgspec import Struct, msgpack

from ..engine import Options
from ..engine.history.results import is_false_start
from ..engine.options import changed_options
from ..files import LogError
from ..files.disk import file_stamp
from ..library.aliases import people_at
from ..log import Game
from ..log.outline import Outline, is_of_people, outline_of
from ..log.reader import read
from .derived_tables import derive_tables
from .game_rows import GameRows, Watcher, game_rows

STANDARD = "standard"
SHORT_TABLE = 30_000  # rows
Stamp = tuple[int, int, int] | None


class Entry(Struct, frozen=True, array_like=True):
    """What is known of one log without opening its frames."""

    file: bytes  # the absolute path; bytes, since a file's name need not be text
    stamp: Stamp
    size: int
    digest: bytes
    moves_key: str
    torn_line: int | None
    game_id: str
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    source: str | None
    options: str
    day: date | None
    started_at: str
    title: str | None
    fork: bool
    false_start: bool
    people: tuple[str, ...]  # the players who are real people
    outline: Outline | None  # of a game of people only, to find one that was entered twice


class Batch(Struct, frozen=True):
    entries: list[Entry]
    arrow: dict[str, memoryview] = {}  # views, since most of a cached batch is never looked at
    rows: dict[str, int] = {}

    @classmethod
    def of_tables(cls, entries: list[Entry], tables: Mapping[str, pl.DataFrame]) -> Self:
        """In each table, `log` is an index of `entries`."""
        return cls(
            entries,
            arrow={name: memoryview(as_arrow(table)) for name, table in tables.items()},
            rows={name: len(table) for name, table in tables.items()},
        )


class Positions(Struct, frozen=True):
    """The positions of some of a batch's games."""

    logs: set[int]  # numbers in the batch, like `log` in the Arrow file
    arrow: bytes


def absolute_name(path: Path) -> bytes:
    return os.fsencode(os.path.abspath(path))  # noqa: PTH100  resolving would stat every file


def read_batch(paths: Sequence[Path]) -> tuple[bytes, list[LogError]]:
    """The batch as it is cached, and the files that are not in it."""
    games = []
    entries = []
    errors = []
    files = [absolute_name(path) for path in paths]
    stamps = [file_stamp(file) for file in files]  # before reading: a change in between then shows as stale
    for path, file, stamp in zip(paths, files, stamps, strict=True):
        try:
            rows, entry = _read_game(path, file, stamp)
        except LogError as error:
            errors.append(error)
        else:
            games.append(rows)
            entries.append(entry)
    return msgpack.encode(Batch.of_tables(entries, derive_tables(games))), errors


def _read_game(path: Path, file: bytes, stamp: Stamp) -> tuple[GameRows, Entry]:
    """The game itself is freed on return. Reading the next one into its memory makes a first load quicker."""
    watcher = Watcher()
    game = read(path, watcher.see)
    return game_rows(game, watcher), _entry(game, file, stamp)


def batch_of(games: Sequence[Game]) -> Batch:
    """Of games in memory."""
    rows = [game_rows(game, Watcher()) for game in games]
    entries = [_entry(game, file=b"", stamp=None) for game in games]
    return Batch.of_tables(entries, derive_tables(rows))


def digest_of(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


def as_arrow(table: pl.DataFrame) -> bytes:
    """Zstandard is as small as Parquet, but is slow to start on each column, so a short table takes LZ4."""
    buffer = io.BytesIO()
    table.write_ipc(buffer, compression="lz4" if len(table) < SHORT_TABLE else "zstd")
    return buffer.getvalue()


@cache
def format_options(options: Options) -> str:
    return ", ".join(changed_options(options)) or STANDARD


def _entry(game: Game, file: bytes, stamp: Stamp) -> Entry:
    started = game.header
    try:
        day = date.fromisoformat((started.started_at or "")[:10])
    except ValueError:
        day = None
    return Entry(
        file=file,
        stamp=stamp,
        size=len(game.data),
        digest=digest_of(game.data),
        moves_key=game.moves_key,
        torn_line=game.torn.line if game.torn else None,
        game_id=game.game_id,
        players=started.players,
        bots=started.bots or (None,) * len(started.players),
        source=started.source,
        options=format_options(game.options),
        day=day,
        started_at=started.started_at or "",
        title=started.title,
        fork=started.forked_from is not None,
        false_start=is_false_start(game.events),
        people=tuple(people_at(started)),
        outline=outline_of(game.ledger) if is_of_people(started) else None,
    )
