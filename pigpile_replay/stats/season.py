"""Many games as tidy frames."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
import polars as pl
from cachetools import cached
from msgspec.structs import replace

from ..engine.players import name_key
from ..files import LogError, PathLike
from ..language import Phrase, PigPileError, bad_choice
from ..library.club import Club, Order
from ..log import Game
from .bests import bests
from .export import export_frames
from .filters import NO_BOT, SIMULATED, Filter, check_names, warn_of_namesakes, warn_of_unknown_values
from .roster import Roster
from .schemas import FRAMES, LOADED_FRAMES, SCHEMAS, SMALL, Frame
from .standings import standings

_SEAT = ["log", "seat"]


class Season:
    """Many games, whose frames are built when first used. `pp.Season` adds its board and its review.

    In the examples, `season` is `pp.load_all("logs")`. A member that has no example is for the project's own use.
    """

    def __init__(self, roster: Roster, wanted: Filter) -> None:
        self.roster = roster
        self.wanted = wanted
        counted = roster.kinds_of_seat.filter(wanted.counted())
        simulated = counted.select(SIMULATED).to_series()
        has_real_and_simulated = simulated.any() and not simulated.all()
        has_people_and_bots = roster.has_people_only and counted["with_bot"].any()
        is_mixed = has_real_and_simulated or has_people_and_bots
        self.source = wanted.source or ("real" if is_mixed else "all")
        # Made now, so that a bad filter is refused at once.
        self._is_wanted_game = wanted.games(self.source, roster.club)
        self._is_wanted_seat = wanted.seats(roster)

    @cached_property
    def seats(self) -> pl.DataFrame:
        """Whole tables are kept, since ratings need the opponents. `chosen` marks the players asked for."""
        seats = self.roster.seats.with_columns(chosen=self._is_wanted_game & self._is_wanted_seat)
        logs = seats["log"].to_numpy()
        has_a_chosen_seat = np.zeros(self.roster.store.size, bool)
        has_a_chosen_seat[logs[seats["chosen"].fill_null(False).to_numpy()]] = True
        return seats.filter(has_a_chosen_seat[logs])

    @cached_property
    def events(self) -> pl.DataFrame:
        """A row for each event in force.

        >>> season.events["type"][0]
        'game_started'

        It is the biggest frame. For thousands of games, `scan` spares memory.
        """
        return self.scan("events").collect()

    @cached_property
    def turns(self) -> pl.DataFrame:
        """A row for each turn.

        >>> season.turns["picked_up"].max() >= 15
        True

        Bonus plays belong to their turn, and a skipped player has none.
        """
        return self.scan("turns").collect()

    @cached_property
    def rounds(self) -> pl.DataFrame:
        """A row for each player in each round that has a result.

        >>> season.rounds["pigs"].max()
        3

        Counts such as `pickups` are null in a round of scores alone.
        """
        return self.scan("rounds").collect()

    @cached_property
    def games(self) -> pl.DataFrame:
        """A row for each player in each game.

        >>> season.games.filter(game_id="sample-2")["player"].to_list()
        ['철수', '영희', '민수']

        So its length is not the number of games, which is `len(season)`.
        """
        return self.scan("games").collect()

    @cached_property
    def positions(self) -> pl.DataFrame:
        """A row for each move that a player makes, with the table just before it.

        >>> season.positions["slop_left"].max()
        3

        The first use reads the logs again, and is cached like the rest.
        """
        return self.scan("positions").collect()

    @property
    def problems(self) -> list[LogError]:
        """An error for each file that was skipped, or read without a torn last line.

        >>> season.problems
        []

        They are of all that was loaded, whatever the filter.
        """
        return list(self.roster.problems)

    def scan(self, frame: Frame) -> pl.LazyFrame:
        """A frame as a LazyFrame, to work on without holding all of it.

        >>> season.scan("events").head(3).collect().height
        3

        As in every frame, the games are in order of date, and each game's rows are in the order of play.
        """
        if frame not in FRAMES:
            raise bad_choice("frame", frame, ", ".join(FRAMES))
        own = ["player", "bot", "chosen", "number"]
        games = self.seats.filter(pl.col("seat") == 0).drop("seat", *own)
        logs = games["log"].to_list()
        stored = self._positions(logs) if frame == "positions" else self.roster.store.scan(frame, logs)
        rows = (
            stored.join(games.lazy(), on="log", maintain_order="left")
            .join(self.seats.select(*_SEAT, *own).lazy(), on=_SEAT, how="left", maintain_order="left")
            .filter(pl.col("chosen").fill_null(True))
        )
        return rows.select(SCHEMAS[frame].names()).cast(SCHEMAS[frame])

    def filter(self, **wanted: Any) -> "Season":
        """By player, bot, source, table_size, options, since, until, season, forks, lessons or count_bots.

        None lifts a filter.
        """
        for name in wanted.keys() - Filter.__struct_fields__:
            raise bad_choice("filter", name, ", ".join(Filter.__struct_fields__))
        if wanted.get("player") is not None:
            check_names(wanted["player"], self.roster)
        warn_of_unknown_values(wanted, self.roster)
        season = Season(self.roster, replace(self.wanted, **wanted))
        if wanted.get("player") is not None and not len(season):
            warn_of_namesakes(season.wanted.players(self.roster), self.roster)
        return season

    def standings(
        self, *, order: Order | None = None, min_games: int | None = None, guests: Iterable[str] | None = None
    ) -> pl.DataFrame:
        """A row a player, by rank. What is not given is as the club has set it.

        >>> season.standings(order="wins", min_games=3).select("player", "wins").row(0)
        ('영희', 5)

        Ranks and ratings are the whole club's, so a filter by player leaves them as they are.
        """
        asked = {"order": order, "min_games": min_games, "guests": [guests] if isinstance(guests, str) else guests}
        asked = {name: value for name, value in asked.items() if value is not None}
        if not asked:
            return self._standings
        club = self.roster.club.changed(**asked)
        if guests is not None:
            club = replace(club, guests=tuple(self.roster.name_of(name) or name for name in club.guests))
        return self._table(club)

    def bests(self) -> pl.DataFrame:
        """A row a player, with `most_pigs`, `biggest_lead`, `wins_in_a_row` and `last_places`.

        >>> season.bests().height
        6

        Only finished games count, so a player who has none has no row.
        """
        return bests(self.for_standings.with_opponents)

    def game(self, game_id: str) -> Game:
        return self.roster.logs.open(game_id)

    def export(self, path: PathLike, frames: Iterable[Frame] = LOADED_FRAMES) -> list[Path]:
        """Write NAME.xlsx with a sheet a frame, or NAME-games.csv (or .parquet) and so on.

        >>> [path.name for path in season.export("spring.csv", frames=["games", "rounds"])]
        ['spring-games.csv', 'spring-rounds.csv']

        A single frame goes under the very name that is given. The positions are written only if `frames` names them.
        """
        names: Iterable[Frame] = [frames] if isinstance(frames, str) else frames  # type: ignore[list-item]
        return export_frames({frame: self.scan(frame) for frame in names}, path)

    def __iter__(self) -> Iterator[Game]:
        """Its games in order of date, each read when its turn comes."""
        return map(self.game, self.seats["game_id"].unique(maintain_order=True))

    def __len__(self) -> int:
        return int((self.seats["seat"] == 0).sum())  # whole tables are kept

    def __repr__(self) -> str:
        return f"<Season of {len(self)} games>"

    def _positions(self, logs: list[int]) -> pl.LazyFrame:
        following = self.seats.select("log", next_seat="seat", next_player="player").lazy()
        rows = self.roster.positions.scan(logs)
        return rows.join(following, on=["log", "next_seat"], maintain_order="left")

    @cached_property
    def _standings(self) -> pl.DataFrame:
        return self._table(self.roster.club)

    def _table(self, club: Club) -> pl.DataFrame:
        """The whole club's table is kept, since each filter by player needs it again."""
        roster = self.roster
        everybody = replace(self.for_standings.wanted, player=None)

        # By `repr`, since a filter may hold lists.
        @cached(roster.standings, key=lambda *given: repr(given))
        def whole_table(everybody: Filter, club: Club) -> pl.DataFrame:
            whole = self.for_standings if self.wanted.player is None else Season(roster, everybody)
            return standings(whole.with_opponents, club, roster.guests(club.guests))

        with roster.standings_lock:
            table = whole_table(everybody, club)
        if self.wanted.player is None:
            return table
        return table.filter(pl.col("player").is_in(self.wanted.players(roster)))

    @cached_property
    def for_standings(self) -> "Season":
        """Without the games that have a bot at the table, unless they were asked for or there are no others."""
        wanted = self.wanted
        is_asked_for = wanted.count_bots is not None or wanted.source == "all" or wanted.bot not in (None, NO_BOT)
        they_count = self.roster.club.count_bots or not self.roster.has_people_only
        if is_asked_for or they_count or not self.roster.seats["with_bot"].any():
            return self
        return Season(self.roster, replace(wanted, count_bots=False))

    @cached_property
    def with_opponents(self) -> pl.DataFrame:
        """`seats`, with how each did in its game."""
        results = self.roster.results
        has_every_game = len(self.seats) == len(results)
        return self.seats.hstack(results if has_every_game else results[self.seats["row"]])

    @cached_property
    def chosen(self) -> npt.NDArray[np.bool_]:
        """For each row of the roster's seats, whether it is one of the chosen players' in this season."""
        chosen = np.zeros(len(self.roster.seats), bool)
        chosen[self.seats["row"].filter(self.seats["chosen"])] = True
        return chosen

    @cached_property
    def single_seats(self) -> pl.DataFrame:
        """A row for each chosen seat, as a party of one. round_sums.py says what a party is."""
        party = pl.lit(2, SMALL).pow("seat")
        seats = self.seats.select("log", "player", "table_size", "options", "date", party=party)
        return seats.filter(self.seats["chosen"])

    @cached_property
    def parties(self) -> pl.DataFrame:
        """A row for each game, whose chosen seats are one party."""
        seats = self.single_seats
        starts = np.flatnonzero(np.diff(seats["log"].to_numpy(), prepend=-1))  # a game's seats lie together
        party = pl.Series("party", np.add.reduceat(seats["party"].to_numpy(), starts), dtype=SMALL)
        return seats["log", "table_size", "options", "date"][starts].with_columns(party)

    @cached_property
    def filter_values(self) -> dict[str, list[Any]]:
        """What there is to choose from, for each filter that is a column."""
        counted = self.roster.kinds_of_seat.filter(self.wanted.counted())
        seats = counted.filter(Filter(forks=True, lessons=True).games(self.source, self.roster.club))
        values = {name: seats[name] for name in ("player", "bot", "table_size", "options")}
        values["source"] = counted["source"]
        if self.for_standings.wanted.count_bots is False:
            values["player"] = seats.filter(pl.col("bot").is_null())["player"]
        return {name: sorted(column.drop_nulls().unique()) for name, column in values.items()}

    @property
    def days(self) -> tuple[date, date] | None:
        """Of its first and its last game."""
        first, last = self.seats.select(first=pl.col("date").min(), last=pl.col("date").max()).row(0)
        return (first, last) if first else None

    def notices(self) -> list[Phrase]:
        """What a reader must know about which games are counted."""
        everything = self.roster.seats
        counted = self.wanted.counted()
        simulated = everything.filter(counted, SIMULATED)
        if not everything["sample"].all():  # a club with games of its own need not hear of the samples alone
            everything = everything.filter(~pl.col("sample"))
        tells_of_simulated = self.source == "real" and not everything.filter(counted, SIMULATED).is_empty()
        with_bots = self
        if self.wanted.count_bots is False:
            with_bots = Season(self.roster, replace(self.wanted, count_bots=True))
        counts = {
            "real_only": _games_in(simulated) if tells_of_simulated else 0,
            "has_simulated": _games_in(self.seats.filter(SIMULATED)),
            "bots_left_out": len(with_bots) - len(self),
            "twins_left_out": self.roster.twins,
            "set_aside": _games_in(everything.filter(~counted)),
            "false_starts": self.roster.false_starts,
        }
        return [Phrase(f"log.{key}", n=n) for key, n in counts.items() if n]


def _games_in(seats: pl.DataFrame) -> int:
    return seats["log"].n_unique()


def players_of(season: Season) -> list[str]:
    return sorted(set(season.games["player"]), key=name_key)


def games_of_player(season: Season, player: str | None) -> Season:
    """Unlike a filter, it refuses a player who has no game. None stands for everybody."""
    own = season if player is None else season.filter(player=player)
    if player is not None and not len(own):
        raise PigPileError(Phrase("refusal.no_such_player", name=player, players=", ".join(players_of(season))))
    return own
