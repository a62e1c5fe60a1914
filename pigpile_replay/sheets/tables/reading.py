"""What was made of a file, to show before anything is written."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

from ...engine.ledger import Ledger
from ...engine.results import Scores
from ...files import LogError
from ...language import Phrase, PigPileError, Speakable

Role = Literal["pigs", "name", "round", "game", "table", "date", "day_first", "month_first", "time", "total", "skip"]
ROLES: tuple[Role, ...] = get_args(Role)
Headings = dict[str, tuple[int, str]]  # Title: and the like, each with its line


class Column(Struct):
    label: str
    role: Role
    sample: list[str]


class Place(Struct, frozen=True):
    sheet: str  # empty unless the file has several
    line: int | None


class ScoredGame(Struct):
    place: Place
    players: list[str]
    scores: Scores
    places: list[Place]  # of each row of scores
    totals_only: bool = False
    rounds: int | None = None  # behind the totals, if the table says
    day: date | None = None
    time: str = ""
    label: str = ""
    table: str = ""
    headings: Headings = {}


class Reading(Struct):
    """If there is a `problem`, there are no games, but the columns may show what went wrong."""

    path: Path
    games: list[Ledger] = []
    columns: list[Column] = []
    notes: list[Speakable] = []
    problem: LogError | None = None

    def error(self, place: Place, cause: Speakable) -> LogError:
        on_sheet = Phrase("sheet.on_sheet", sheet=place.sheet, cause=cause) if place.sheet else cause
        return LogError(self.path, place.line, on_sheet)

    @contextmanager
    def blaming(self, place: Place) -> Iterator[None]:
        try:
            yield
        except LogError:
            raise
        except PigPileError as error:
            raise self.error(place, error.cause) from None
