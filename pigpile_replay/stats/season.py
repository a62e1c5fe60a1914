"""Many games as tidy frames."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl
from msgspec.structs import replace

from ..files import LogError, PathLike
from ..language import Phrase, PigPileError
from ..log import Game
from .export import export_frames
from .filters import SIMULATED, Filter, bad_choice
from .roster import Roster
from .schemas import FRAMES, SCHEMAS, Frame
from .standings import standings

_SEAT = ["log", "seat"]


class Season:
    """What `load_all` gives. Its four frames are built when first used."""

    def __init__(self, roster: Roster, wanted: Filter) -> None:
        self.roster, self.wanted = roster, wanted
        simulated = roster.seats.filter(wanted.counted()).select(SIMULATED).to_series()
        self.source = wanted.source or ("real" if simulated.any() and not simulated.all() else "all")
        # Whole tables are kept, since ratings need the opponents; `chosen` marks the players asked for.
        self.seats = (
            roster.seats.filter(wanted.games(self.source))
            .with_columns(chosen=wanted.seats(roster))
            .filter(pl.col("chosen").any().over("log"))
        )
        self._small: dict[str, pl.DataFrame] = {}

    @cached_property
    def events(self) -> pl.DataFrame:
        return self.scan("events").collect()

    @cached_property
    def turns(self) -> pl.DataFrame:
        return self.scan("turns").collect()

    @cached_property
    def rounds(self) -> pl.DataFrame:
        return self.scan("rounds").collect()

    @cached_property
    def games(self) -> pl.DataFrame:
        return self.scan("games").collect()

    @property
    def problems(self) -> list[LogError]:
        """The files that were skipped, or read without a torn last line."""
        return list(self.roster.problems)

    def scan(self, frame: Frame) -> pl.LazyFrame:
        """A frame as a LazyFrame, to work on without holding all of it."""
        if frame not in FRAMES:
            raise bad_choice("frame", frame, ", ".join(FRAMES))
        own = ["player", "bot", "chosen"]
        games = self.seats.filter(pl.col("seat") == 0).drop("seat", *own)
        rows = (
            self.roster.store.scan(frame)
            .join(games.lazy(), on="log", maintain_order="left")
            .join(self.seats.select(*_SEAT, *own).lazy(), on=_SEAT, how="left", maintain_order="left")
            .filter(pl.col("chosen").fill_null(True))
        )
        if frame in ("rounds", "games"):  # the big two keep each game's rows together, but are not sorted
            rows = rows.sort("order", maintain_order=True)
        return rows.select(SCHEMAS[frame].names()).cast(SCHEMAS[frame])

    def filter(self, **wanted: Any) -> "Season":
        """By player, bot, source, table_size, options, since, until, forks or lessons. None lifts a filter."""
        for name in wanted.keys() - Filter.__struct_fields__:
            raise bad_choice("filter", name, ", ".join(Filter.__struct_fields__))
        return Season(self.roster, replace(self.wanted, **wanted))

    def standings(self) -> pl.DataFrame:
        """A row a player, the best rated first."""
        return self._standings

    def game(self, game_id: str) -> Game:
        if game_id not in self.roster.logs:
            raise PigPileError(Phrase("log.no_such_game", game_id=game_id))
        return self.roster.logs[game_id].open()

    def export(self, path: PathLike, frames: Iterable[Frame] = FRAMES) -> list[Path]:
        """Write NAME.xlsx with a sheet a frame, or NAME-games.csv (or .parquet) and so on."""
        names: Iterable[Frame] = [frames] if isinstance(frames, str) else frames  # type: ignore[list-item]
        return export_frames({frame: self.scan(frame) for frame in names}, path)

    def __len__(self) -> int:
        return _games_in(self.seats)

    def __repr__(self) -> str:
        return f"<Season of {len(self)} games>"

    @cached_property
    def _standings(self) -> pl.DataFrame:
        return standings(self.with_opponents, self.rows("rounds"))

    @cached_property
    def with_opponents(self) -> pl.DataFrame:
        return self.seats.join(self.roster.store.table("games"), on=_SEAT, maintain_order="left")

    def rows(self, table: str) -> pl.DataFrame:
        """The chosen players' rows of one of the store's small tables."""
        if table not in self._small:
            seats = self.seats.filter("chosen").select(*_SEAT, "order", "player", "table_size")
            self._small[table] = self.roster.store.table(table).join(seats, on=_SEAT, maintain_order="left")
        return self._small[table]

    def notices(self) -> list[Phrase]:
        """What a reader must know about which games are counted."""
        everything, counted = self.roster.seats, self.wanted.counted()
        counts = {
            "real_only": _games_in(everything.filter(counted, SIMULATED)) if self.source == "real" else 0,
            "has_simulated": _games_in(self.seats.filter(SIMULATED)),
            "set_aside": _games_in(everything.filter(~counted)),
        }
        return [Phrase(f"log.{key}", n=n) for key, n in counts.items() if n]


def _games_in(seats: pl.DataFrame) -> int:
    return seats["log"].n_unique()
