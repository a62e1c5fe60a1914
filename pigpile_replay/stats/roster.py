"""Who sat where in which game: the small frame that every filter works on."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import polars as pl

from ..language import Phrase
from ..log import LogError
from ..log.aliases import player_names
from ..scenes.colours import club_colours, table_colours
from .identity import one_log_a_game, path_of
from .schemas import LARGE, SMALL, SOURCE
from .store import Log, Store

_SCHEMA = pl.Schema(
    {"log": LARGE, "order": LARGE, "game_id": pl.String(), "source": SOURCE, "options": pl.Categorical()}
    | {"table_size": SMALL, "date": pl.Date(), "title": pl.String(), "path": pl.String(), "fork": pl.Boolean()}
)


class Roster:
    def __init__(self, store: Store, aliases: dict[str, str]) -> None:
        self.store = store
        self.aliases = aliases
        self.problems = list(store.problems)
        logs = one_log_a_game(store.logs, self.problems)
        self.names = player_names((name for log in logs for name in log.entry.players), aliases)
        # By date; undated games come first, in the order of their files.
        logs = sorted(filter(self._has_distinct_players, logs), key=lambda log: log.entry.started_at)
        self.logs = {log.entry.game_id: log for log in logs}
        self.seats = self._seats(logs)

    @cached_property
    def colours(self) -> dict[str, str]:
        """Under every spelling, and the same whatever is filtered."""
        logs = list(self.logs.values())
        if len(logs) != 1:
            return club_colours([(log.entry.players, log.entry.source) for log in logs], self.aliases)
        origin = logs[0].origin
        colours = table_colours(logs[0].entry.players, origin if isinstance(origin, Path) else origin.path)
        return colours | {self.names[spelling]: colour for spelling, colour in colours.items()}

    def _has_distinct_players(self, log: Log) -> bool:
        players = [self.names[name] for name in log.entry.players]
        if len(set(players)) == len(players):
            return True
        twice = max(players, key=players.count)
        self.problems.append(LogError(path_of(log), 1, Phrase("log.alias_clash", player=twice)))
        return False

    def _seats(self, logs: Sequence[Log]) -> pl.DataFrame:
        rows = []
        for order, log in enumerate(logs):
            entry = log.entry
            path = log.origin.path if not entry.file else log.origin  # type: ignore[union-attr]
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
