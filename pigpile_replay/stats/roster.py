"""Who sat where in which game: the small frame that every filter works on."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import numpy.typing as npt
import polars as pl

from ..engine.players import TABLE_SIZES, player_key
from ..files import LogError
from ..language import Phrase
from ..library.aliases import player_names
from ..library.club import Club
from ..library.doubts import Doubt, Played, find_doubts, game_label
from ..library.headers import game_order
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
    def __init__(self, store: Store, aliases: dict[str, str], club: Club, false_starts: bool = False) -> None:
        self.store = store
        self.positions = PositionStore(store)
        self.aliases, self.club = aliases, club
        self.problems = list(store.problems)
        logs = _one_log_a_game(store.logs, self.problems)
        self.false_starts = 0 if false_starts else sum(log.entry.false_start for log in logs)
        logs = [log for log in logs if false_starts or not log.entry.false_start]
        self.names = player_names((log.entry.players for log in logs), aliases)
        logs = sorted(filter(self._has_distinct_players, logs), key=_order)
        self.logs = GamesById({log.entry.game_id: log for log in logs})
        remember(self.logs)
        self.seats = self._seats(logs).with_row_index("row")
        self.sums: dict[str, list[npt.NDArray[np.float64]]] = {}  # see figures.py
        self.standings: dict[object, pl.DataFrame] = {}  # see season.py
        self._tables: dict[str, pl.DataFrame] = {}

    def table(self, name: str) -> pl.DataFrame:
        """One of the store's small tables, with the `row` in `seats` that each row is about."""
        if name not in self._tables:
            self._tables[name] = self._with_rows(self.store.table(name))
        return self._tables[name]

    def name_of(self, spelling: str) -> str | None:
        return self.known_names.get(player_key(spelling)) if spelling not in self.names else self.names[spelling]

    @cached_property
    def known_names(self) -> dict[str, str]:
        return {player_key(spelling): name for spelling, name in self.names.items()} | self.aliases

    @cached_property
    def doubts(self) -> list[Doubt]:
        entries = (log.entry for log in self.logs.values() if log.entry.source != "simulated" and not log.entry.fork)
        played = [
            Played(
                one.game_id,
                game_label(one.started_at, one.title, one.players),
                one.started_at[:10],
                tuple(map(self.names.__getitem__, one.players)),
                one.scores,
            )
            for one in entries
        ]
        return find_doubts(played, self.club)

    @cached_property
    def results(self) -> pl.DataFrame:
        """The games table, row for row beside `seats`."""
        return self._with_rows(self.store.table("games")).sort("row").drop("row", "log", "seat")

    @cached_property
    def colours(self) -> dict[str, str]:
        """Under every spelling, and the same whatever is filtered."""
        logs = list(self.logs.values())
        if len(logs) != 1:
            return club_colours([(log.entry.players, log.entry.source) for log in logs], self.aliases)
        colours = table_colours(logs[0].entry.players, logs[0].path)
        return colours | {self.names[spelling]: colour for spelling, colour in colours.items()}

    def _with_rows(self, stored: pl.DataFrame) -> pl.DataFrame:
        rows = np.full((self.store.size, max(TABLE_SIZES)), -1, np.int32)
        rows[self.seats["log"], self.seats["seat"]] = self.seats["row"]
        return stored.with_columns(row=rows[stored["log"], stored["seat"]]).filter(pl.col("row") >= 0)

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
            .with_columns(number=pl.col("player").rank("dense").cast(LARGE) - 1)
        )


def _order(log: Log) -> tuple[float, str, str]:
    return game_order(log.entry.started_at, log.entry.title, log.entry.game_id)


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
