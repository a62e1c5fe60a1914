"""Who sat where in which game: the small frame that every filter works on."""

import re
import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, partial
from pathlib import Path

import numpy as np
import numpy.typing as npt
import polars as pl
from cachetools import LRUCache

from ..engine.players import TABLE_SIZES, player_key
from ..files import LogError
from ..language import Phrase
from ..library.came_back import came_back
from ..library.club import Club
from ..library.days import nights_of
from ..library.doubts import MOST_DOUBTS, Doubt, came_back_doubt, clash_doubt, near_names, twin_doubt
from ..library.headers import game_order
from ..library.twins import find_twins
from ..log.copies import join_copies
from ..scenes.colours import club_colours, table_colours
from .batch import Entry
from .known_games import GamesById, remember
from .position_store import PositionStore
from .schemas import LARGE, SMALL, SOURCE
from .seat_names import SeatNames
from .store import Log, Store
from .sums_by_party import SumsByParty

MOST_STANDINGS = 20  # tables that are kept
_SCHEMA = pl.Schema(
    {
        "log": LARGE,
        "order": LARGE,
        "game_id": pl.String(),
        "source": SOURCE,
        "options": pl.Categorical(),
        "table_size": SMALL,
        "date": pl.Date(),
        "title": pl.String(),
        "path": pl.String(),
        "fork": pl.Boolean(),
        "night": pl.Date(),
        "with_bot": pl.Boolean(),
        "sample": pl.Boolean(),
    }
)
_SAMPLE_ID = re.compile(r"sample-\d+|teaching-example")


class Roster:
    def __init__(
        self,
        store: Store,
        aliases: dict[str, str],
        club: Club,
        *,
        all_count: bool = False,
        doubts: Sequence[Doubt] = (),
        as_given: bool = False,
    ) -> None:
        """With `all_count`, so do false starts and removed games that came back.

        `as_given` is for games that another roster has chosen: they keep their order, and none is a twin.
        """
        self.store = store
        self.positions = PositionStore(store)
        self.aliases = aliases
        self.club = club
        self.problems = list(store.problems)
        self.unsettled = list(doubts)  # the doubts that bear on what is counted
        all_logs = self._one_log_a_game()
        if not all_count:
            all_logs = self._without_removed(all_logs)
        logs = [log for log in all_logs if all_count or not log.entry.false_start]
        self.false_starts = len(all_logs) - len(logs)  # how many are left out
        self.twins = 0  # how many are left out
        if not as_given:
            logs = self._without_twins(logs)
        self._seat_names = SeatNames([log.entry for log in logs], aliases)
        self.names = self._seat_names.by_spelling
        logs = list(filter(self._has_distinct_players, logs))
        if not as_given:
            logs.sort(key=_order)
        self.has_people_only = any(log.entry.outline for log in logs)  # whether some game has no bot
        self.logs = GamesById({log.entry.game_id: log for log in logs})
        remember(self.logs)
        self.seats = self._seats(logs).with_row_index("row")
        # One of the store's small tables, by its name, with the `row` in `seats` that each row is about.
        self.table = cache(partial(_table_with_rows, store, self.seats))
        self.sums_by_party = cache(partial(_sums_by_party, store))  # by the name of a table of sums
        # Caches that all filters of these games share. figures.py and season.py fill them.
        self.sums: dict[str, list[npt.NDArray[np.float64]]] = {}
        self.standings: LRUCache[str, pl.DataFrame] = LRUCache(MOST_STANDINGS)
        # Guards `standings`, which even a look-up reorders, and has a thread wait for a table that another is making.
        self.standings_lock = threading.Lock()

    def name_of(self, spelling: str) -> str | None:
        if spelling in self.names:
            return self.names[spelling]
        return self.known_names.get(player_key(spelling))

    @cached_property
    def known_names(self) -> dict[str, str]:
        return {player_key(spelling): name for spelling, name in self.names.items()} | self.aliases

    @cached_property
    def own_names(self) -> dict[str, str]:
        """`known_names`, without the samples' players once there are other games."""
        own = set(self.seats.filter(~pl.col("sample"))["player"])
        return {key: name for key, name in self.known_names.items() if name in own} or self.known_names

    @cached_property
    def doubts(self) -> list[Doubt]:
        tables = [[self.names[name] for name in log.entry.people] for log in self.logs.values()]
        return [*self.unsettled, *near_names(tables, self.club)]

    def guests(self, listed: Sequence[str]) -> list[str]:
        """The players whom a club's list makes guests. A guest who is merged into a member does not make one."""
        keys = set(map(player_key, listed))
        members = {name for spelling, name in self.names.items() if player_key(spelling) not in keys}
        return [name for name in set(self.names.values()) if player_key(name) in keys or name not in members]

    @cached_property
    def players(self) -> list[str]:
        """By their `number` in `seats`."""
        return self.seats["player"].unique().sort().to_list()

    @cached_property
    def kinds_of_seat(self) -> pl.DataFrame:
        """The different rows of `seats`, in the columns that tell what there is to filter by."""
        return self.seats.select("player", "bot", "table_size", "options", "source", "fork", "with_bot").unique()

    @cached_property
    def results(self) -> pl.DataFrame:
        """The games table, row for row beside `seats`."""
        return _table_with_rows(self.store, self.seats, "games").sort("row").drop("row", "log", "seat")

    @cached_property
    def colours(self) -> dict[str, str]:
        """Under every spelling, and the same whatever is filtered."""
        logs = list(self.logs.values())
        if len(logs) == 1:
            entry = logs[0].entry
            colours = table_colours(entry.players, logs[0].path)
            names = self._seat_names.at(entry)
            return colours | {name: colours[spelling] for name, spelling in zip(names, entry.players, strict=True)}
        colours = club_colours([(self._seat_names.at(log.entry), log.entry.source) for log in logs], {})
        return colours | {spelling: colours[name] for spelling, name in self.names.items() if name in colours}

    def _has_distinct_players(self, log: Log) -> bool:
        players = self._seat_names.at(log.entry)
        if len(set(players)) == len(players):
            return True
        twice = max(players, key=players.count)
        self.problems.append(LogError(log.path or Path(log.entry.game_id), 1, Phrase("log.alias_clash", player=twice)))
        return False

    def _one_log_a_game(self) -> list[Log]:
        """A game's copies are joined just as the list of games joins them."""
        by_id: defaultdict[str, list[Log]] = defaultdict(list)
        for log in self.store.logs:
            by_id[log.entry.game_id].append(log)
        kept = []
        joined_games = []
        for copies in by_id.values():
            if len({log.entry.digest for log in copies}) == 1:
                kept.append(copies[0])
                continue
            try:
                games = [log.open() for log in copies]
                joined = join_copies(games)
            except LogError as error:
                self.problems.append(error)
                continue
            if joined.clash:
                self.unsettled.append(clash_doubt(joined.game, filter(None, (log.path for log in copies))))
            if joined.game is joined.main:
                kept.append(copies[games.index(joined.main)])
            else:
                joined_games.append(joined.game)
        return kept + self.store.add_games(joined_games)

    def _without_removed(self, logs: list[Log]) -> list[Log]:
        removed = came_back((log.path, log.entry.game_id) for log in logs if log.path)
        back = [log for log in logs if log.entry.game_id in removed]
        self.unsettled += (came_back_doubt(log.open()) for log in back[:MOST_DOUBTS])
        return [log for log in logs if log.entry.game_id not in removed]

    def _without_twins(self, logs: list[Log]) -> list[Log]:
        """Games that were handed over in memory are each meant, and have no club to settle a doubt."""
        outlines = (log.entry.outline for log in logs if log.entry.outline and log.path)
        twins = find_twins(outlines, self.aliases, self.club)
        self.unsettled += map(twin_doubt, twins[:MOST_DOUBTS])
        left_out = {twin.left_out.game_id for twin in twins}
        self.twins = len(left_out)
        return [log for log in logs if log.entry.game_id not in left_out]

    def _seats(self, logs: Sequence[Log]) -> pl.DataFrame:
        rows = []
        nights = nights_of([log.entry.started_at for log in logs])
        for order, (log, night) in enumerate(zip(logs, nights, strict=True)):
            entry = log.entry
            path = log.path
            rows.append(
                {
                    "log": log.number,
                    "order": order,
                    "game_id": entry.game_id,
                    "source": entry.source,
                    "options": entry.options,
                    "table_size": len(entry.players),
                    "date": entry.day,
                    "title": entry.title,
                    "path": str(path).encode(errors="replace").decode() if path else None,
                    "fork": entry.fork,
                    "night": night,
                    "with_bot": _is_with_bot(entry),
                    "sample": _is_sample(entry),
                }
            )
        games = pl.DataFrame(rows, schema=_SCHEMA)
        return (
            games.with_columns(seat=pl.int_ranges("table_size", dtype=SMALL))
            .explode("seat")
            .with_columns(
                player=pl.Series([name for log in logs for name in self._seat_names.at(log.entry)], dtype=pl.String),
                bot=pl.Series([bot for log in logs for bot in log.entry.bots], dtype=pl.Categorical),
            )
            .with_columns(number=pl.col("player").rank("dense").cast(LARGE) - 1)
        )


def _table_with_rows(store: Store, seats: pl.DataFrame, name: str) -> pl.DataFrame:
    """Rows of games that do not count are left out."""
    stored = store.table(name)
    rows = np.full((store.size, max(TABLE_SIZES)), -1, np.int32)
    rows[seats["log"], seats["seat"]] = seats["row"]
    return stored.with_columns(row=rows[stored["log"], stored["seat"]]).filter(pl.col("row") >= 0)


def _sums_by_party(store: Store, name: str) -> SumsByParty:
    return SumsByParty(store.table(name), logs=store.size)


def _order(log: Log) -> tuple[float, str, str]:
    return game_order(log.entry.started_at, log.entry.title, log.entry.game_id)


def _is_with_bot(entry: Entry) -> bool:
    """A game that was played here with a bot at the table. Simulations and what-ifs are set aside by other filters."""
    return any(entry.bots) and entry.source not in ("simulated", "lesson") and not entry.fork


def _is_sample(entry: Entry) -> bool:
    return entry.source in ("simulated", "lesson") and _SAMPLE_ID.fullmatch(entry.game_id) is not None
