"""Choosing games and players."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

import polars as pl
from msgspec import Struct

from ..engine.options import read_options
from ..engine.players import name_key
from ..files.errors import warn_the_caller
from ..language import Phrase, PigPileError, bad_choice
from ..library.club import Club, NamedSeason
from .batch import format_options
from .roster import Roster

SOURCES = ("all", "real", "simulated", "played", "recorded", "lesson")
NO_BOT = "none"
MOST_LISTED = 20  # players in a message
SIMULATED = pl.col("source").eq_missing("simulated")


class Filter(Struct, frozen=True):
    player: str | Iterable[str] | None = None
    bot: str | Iterable[str] | None = None
    source: str | None = None
    table_size: int | Iterable[int] | None = None
    options: str | Mapping[str, Any] | None = None
    since: date | str | None = None
    until: date | str | None = None
    forks: bool = False
    lessons: bool = False
    season: str | None = None
    count_bots: bool | None = None  # None keeps games with a bot in the frames, and lets the club decide the standings

    @property
    def is_by_one_name_at_most(self) -> bool:
        """Whether it chooses one player, one bot or everybody, as a screen's filters do."""
        if self.player is not None:
            return isinstance(self.player, str)
        return self.bot is None or isinstance(self.bot, str)

    def counted(self) -> pl.Expr:
        """Games that are not set aside as forks or lessons."""
        for name in ("forks", "lessons", "count_bots"):
            if isinstance(getattr(self, name), str):  # "no" would count as True
                raise bad_choice(name, getattr(self, name), "True, False")
        lessons = self.lessons or self.source == "lesson"
        return (~pl.col("fork") | self.forks) & (pl.col("source").ne_missing("lesson") | lessons)

    def games(self, source: str, club: Club) -> pl.Expr:
        if source not in SOURCES:
            raise bad_choice("source", source, ", ".join(SOURCES))
        tests = [self.counted()]
        if source != "all":
            tests.append(~SIMULATED if source == "real" else pl.col("source").eq_missing(source))
        if self.count_bots is False:
            tests.append(~pl.col("with_bot"))
        if self.table_size is not None:
            tests.append(pl.col("table_size").is_in(_several("table_size", self.table_size, int)))
        if self.options is not None:
            tests.append(pl.col("options") == _spelled(self.options))
        if self.since is not None:
            tests.append(pl.col("date") >= read_day("since", self.since))
        if self.until is not None:
            tests.append(pl.col("date") <= read_day("until", self.until))
        if self.season is not None:
            tests.append(_is_in(club.season(self.season)))
        return pl.all_horizontal(tests)

    def players(self, roster: Roster) -> list[str]:
        return [roster.name_of(name) or name for name in _several("player", self.player, str)]

    def seats(self, roster: Roster) -> pl.Expr:
        tests = [pl.col("seat") >= 0]
        if self.player is not None:
            tests.append(pl.col("player").is_in(self.players(roster)))
        if self.bot is not None:
            tests.append(pl.col("bot").cast(pl.String).fill_null(NO_BOT).is_in(_several("bot", self.bot, str)))
        return pl.all_horizontal(tests)


def _is_in(season: NamedSeason) -> pl.Expr:
    """By night, so that a last night which passes midnight is whole."""
    tests = [pl.lit(value=True)]
    if season.since is not None:
        tests.append(pl.col("night") >= season.since)
    if season.until is not None:
        tests.append(pl.col("night") <= season.until)
    return pl.all_horizontal(tests)


def _spelled(options: str | Mapping[str, Any]) -> str:
    if not isinstance(options, str | Mapping):
        raise bad_choice("options", options, "str, dict")
    return options if isinstance(options, str) else format_options(read_options(options))


def warn_of_unknown_values(wanted: Mapping[str, Any], roster: Roster) -> None:
    """A misspelt bot or option would otherwise give a season with no games, and no reason."""
    asked = {}
    if wanted.get("bot") is not None:
        asked["bot"] = set(_several("bot", wanted["bot"], str)) - {NO_BOT}
    if wanted.get("options") is not None:
        asked["options"] = {_spelled(wanted["options"])}
    for name, values in asked.items():
        known = sorted(roster.kinds_of_seat[name].drop_nulls().unique())
        for value in sorted(values.difference(known)):
            _warn(Phrase(f"log.no_game_with_{name}", value=value[:60], known="; ".join(known[:MOST_LISTED]) or "–"))


def warn_of_namesakes(players: Iterable[str], roster: Roster) -> None:
    """For a filter that found no game of these people. Bots of their names are counted under other names."""
    for player in players:
        bots = [name for name in roster.players if name.startswith(f"{player} (")]
        if bots:
            _warn(Phrase("log.only_namesakes", name=player, bots=", ".join(bots[:MOST_LISTED])))


def _warn(phrase: Phrase) -> None:
    warn_the_caller(str(PigPileError(phrase)))


def check_names(given: object, roster: Roster) -> None:
    """Refuse a name that is nearly a player's. Any other is only warned of, since a member may have missed a season."""
    known = roster.own_names
    letters = {normalize("NFD", key): name for key, name in known.items()}  # a Korean syllable counts as its letters
    for name in _several("player", given, str):
        if roster.name_of(name):
            continue
        close = get_close_matches(normalize("NFD", name_key(name))[:200], letters, n=1)
        if close:
            raise PigPileError(Phrase("log.misspelt_player", name=name[:60], close=letters[close[0]]))
        players = sorted(set(known.values()))
        listed = ", ".join(players[:MOST_LISTED])
        if len(players) > MOST_LISTED:
            listed += ", …"
        _warn(Phrase("log.no_such_player", name=name[:60], players=listed))


def _several(name: str, given: object, kind: type) -> list[Any]:
    values = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(value, kind) for value in values):
        raise bad_choice(name, given, f"{kind.__name__}, list[{kind.__name__}]")
    return values


def read_day(name: str, given: date | str) -> date:
    if isinstance(given, date):
        return given.date() if isinstance(given, datetime) else given
    try:
        return date.fromisoformat(given)
    except (ValueError, TypeError):
        raise bad_choice(name, given, Phrase("log.a_date")) from None
