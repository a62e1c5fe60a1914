"""What a club has decided: its name, how its standings are ordered, its guests and its seasons."""

import json
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_args

import msgspec
from msgspec import Meta, Struct

from ..engine.players import MAX_NAME, name_key
from ..files import LogError
from ..files.disk import is_file, read_bytes
from ..files.json_text import checked_format, decode_json
from ..files.stored import store
from ..files.text import decode_text
from ..language import Phrase, PigPileError, bad_choice

CLUB_FILE = "pigpile-club.json"
FORMAT = 1
MEGABYTES = 1
MOST_GAMES_FOR_A_RANK = 100_000
Order = Literal["wins", "pigs", "pigs_per_round", "win_rate", "rating"]
ORDERS: tuple[Order, ...] = get_args(Order)
Name = Annotated[str, Meta(max_length=MAX_NAME)]


class NamedSeason(Struct, frozen=True):
    name: Name
    since: date | None = None
    until: date | None = None


class Club(Struct, frozen=True):
    format: int = FORMAT
    name: Name = ""
    order: Order = "wins"
    min_games: Annotated[int, Meta(ge=0, le=MOST_GAMES_FOR_A_RANK)] = 1
    guests: tuple[Name, ...] = ()
    seasons: tuple[NamedSeason, ...] = ()
    different: tuple[tuple[str, str], ...] = ()  # pairs of names, or of games' ids, that only look alike
    count_bots: bool = False

    def season(self, name: str) -> NamedSeason:
        for season in self.seasons:
            if isinstance(name, str) and name_key(season.name) == name_key(name):
                return season
        if not self.seasons:
            raise PigPileError(Phrase("library.no_seasons", name=str(name)[:60]))
        seasons = ", ".join(season.name for season in self.seasons)
        raise PigPileError(Phrase("library.no_such_season", name=str(name)[:60], seasons=seasons))

    def changed(self, **changes: Any) -> "Club":
        """Raises PigPileError for a value that the file could not hold."""
        fields = msgspec.to_builtins(self)
        for name, value in changes.items():
            try:
                value = msgspec.to_builtins(value)
                msgspec.json.encode(value)  # which refuses a lone surrogate
                fields[name] = value
                msgspec.convert(fields, Club)
            except (msgspec.ValidationError, TypeError, UnicodeError):
                raise bad_choice(name, value, _ALLOWED.get(name, "–")) from None
        return msgspec.convert(fields, Club)

    def with_season(self, season: NamedSeason) -> "Club":
        """It takes the place of one with its name."""
        if not isinstance(season.name, str) or not name_key(season.name):
            raise PigPileError(Phrase("library.season_needs_name"))
        if season.since and season.until and season.since > season.until:
            raise PigPileError(Phrase("library.season_backwards", since=season.since, until=season.until))
        seasons = [*self.without_season(season.name).seasons, season]
        return self.changed(seasons=sorted(seasons, key=lambda season: season.since or date.min))

    def with_different(self, one: str, other: str, *, different: bool = True) -> "Club":
        """Say that two names or two games only look alike, or take that back."""
        pairs = [pair for pair in self.different if set(pair) != {one, other}]
        if different:
            pairs.append((one, other))
        return self.changed(different=pairs)

    def without_season(self, name: str) -> "Club":
        return self.changed(seasons=[one for one in self.seasons if name_key(one.name) != name_key(name)])


_ALLOWED: dict[str, str | range | Phrase] = {
    "name": Phrase("log.a_short_text", limit=MAX_NAME),
    "order": ", ".join(ORDERS),
    "min_games": range(MOST_GAMES_FOR_A_RANK + 1),
    "guests": "list[str]",
    "seasons": f"str (≤ {MAX_NAME})",
    "count_bots": "True, False",
}


class _ClubFile(NamedTuple):
    club: Club
    fields: dict[str, Any]  # with those that this release does not know


def read_club(folders: Iterable[Path]) -> Club:
    """From the first folder that has the file."""
    for folder in folders:
        if is_file(folder / CLUB_FILE):
            return club_in(folder / CLUB_FILE)
    return Club()


def club_in(file: Path) -> Club:
    return _read(file).club


def write_club(folder: Path, club: Club) -> None:
    """Fields that this release does not know are kept."""
    path = folder / CLUB_FILE
    fields = _read(path).fields if is_file(path) else {}
    fields |= msgspec.to_builtins(club)
    text = json.dumps(fields, ensure_ascii=False, indent=2) + "\n"
    data = text.encode()
    if len(data) > MEGABYTES * 2**20:  # it could not be read again
        raise LogError(path, None, Phrase("library.file_full", limit=MEGABYTES))
    store(path, data)


def _read(path: Path) -> _ClubFile:
    text = decode_text(read_bytes(path), path, MEGABYTES)
    checked_format(text, FORMAT, path, "library.bad_file")
    club = decode_json(text, Club, path, "library.bad_file")
    return _ClubFile(club, decode_json(text, dict[str, Any], path, "library.bad_file"))
