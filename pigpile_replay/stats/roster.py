"""Who sat where in which game: the small frame that every filter works on."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import numpy.typing as npt
import polars as pl

from ..engine.players import TABLE_SIZES
from ..files import LogError
from ..language import Phrase
from ..library.aliases import player_names
from ..library.identity import fullest_copy
from ..scenes.colours import club_colours, table_colours
from .known_games import GamesById, remember
from .position_store import PositionStore
from .schemas import LARGE, SMALL, SOURCE
from .store import Log, Store

_SCHEMA = pl.Schema(
    {"log": LARGE, "order": LARGE, "game_id": pl.String(), "source": SOURCE, "options": pl.Categorical()}
    | {"table_size": SMALL, "date": pl.Date(), "title": pl.String(), "path": pl.String(), "fork": pl.Boolean()}
)


class Roster:
    def __init__(self, store: Store, aliases: dict[str, str]) -> None:
        self.store = store
        self.positions = PositionStore(store)
        self.aliases = aliases
        self.problems = list(store.problems)
        logs = _one_log_a_game(store.logs, self.problems)
        self.names = player_names((name for log in logs for name in log.entry.players), aliases)
        # By date; undated games come first, in the order of their files.
        logs = sorted(filter(self._has_distinct_players, logs), key=lambda log: log.entry.started_at)
        self.logs = GamesById({log.entry.game_id: log for log in logs})
        remember(self.logs)
        self.seats = self._seats(logs).with_row_index("row")
        self.sums: dict[str, list[npt.NDArray[np.float64]]] = {}  # see figures.py
        self._tables: dict[str, pl.DataFrame] = {}

    def table(self, name: str) -> pl.DataFrame:
        """One of the store's small tables, with the `row` in `seats` that each row is about."""
        if name not in self._tables:
            rows = np.full((self.store.size, max(TABLE_SIZES)), -1, np.int32)
            rows[self.seats["log"], self.seats["seat"]] = self.seats["row"]
            stored = self.store.table(name)
            self._tables[name] = stored.with_columns(row=rows[stored["log"], stored["seat"]]).filter(pl.col("row") >= 0)
        return self._tables[name]

    @cached_property
    def results(self) -> pl.DataFrame:
        """The games table, row for row beside `seats`."""
        return self.table("games").sort("row").drop("row", "log", "seat")

    @cached_property
    def colours(self) -> dict[str, str]:
        """Under every spelling, and the same whatever is filtered."""
        logs = list(self.logs.values())
        if len(logs) != 1:
            return club_colours([(log.entry.players, log.entry.source) for log in logs], self.aliases)
        colours = table_colours(logs[0].entry.players, logs[0].path)
        return colours | {self.names[spelling]: colour for spelling, colour in colours.items()}

    def _has_distinct_players(self, log: Log) -> bool:
        players = [self.names[name] for name in log.entry.players]
        if len(set(players)) == len(players):
            return True
        twice = max(players, key=players.count)
        self.problems.append(LogError(log.path or Path(log.entry.game_id), 1, Phrase("log.alias_clash", player=twice)))
        return False

    def _seats(self, logs: Sequence[Log]) -> pl.DataFrame:
        rows = []
        for order, log in enumerate(logs):
            entry = log.entry
            path = log.path
            where = str(path).encode(errors="replace").decode() if path else None
            about = (entry.source, entry.options, len(entry.players), entry.day, entry.title, where, entry.fork)
            rows.append((log.number, order, entry.game_id, *about))
        games = pl.DataFrame(rows, schema=_SCHEMA, orient="row")
        return (
            games.with_columns(seat=pl.int_ranges("table_size", dtype=SMALL))
            .explode("seat")
            .with_columns(
                player=pl.Series([self.names[name] for log in logs for name in log.entry.players], dtype=pl.String),
                bot=pl.Series([bot for log in logs for bot in log.entry.bots], dtype=pl.Categorical),
            )
        )


def _one_log_a_game(logs: Sequence[Log], problems: list[LogError]) -> list[Log]:
    by_id: defaultdict[str, dict[bytes, Log]] = defaultdict(dict)
    for log in logs:
        by_id[log.entry.game_id].setdefault(log.entry.digest, log)
    kept = []
    for first, *others in (copies.values() for copies in by_id.values()):
        try:
            games = [log.open() for log in (first, *others)] if others else []
            kept.append([first, *others][games.index(fullest_copy(games))] if others else first)
        except LogError as error:
            problems.append(error)
    return kept
