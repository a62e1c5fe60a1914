"""Correcting one game, from what a person typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from ..engine.players import find_seat, player_key
from ..files import LogError
from ..language import Phrase, PigPileError, Speakable, bad_choice
from ..log import Game
from ..log.corrections import Details, correct, details_of
from ..log.reader import read
from ..log.writer import writer_of
from ..sheets.dates import read_date, read_time
from .aliases import check_different_people
from .days import is_after_midnight

RoundScores = Mapping[str, int] | Sequence[int]  # by name, or in the order of the seats


def read_log(path: Path) -> Game:
    """A scoresheet loads too, but has nowhere to keep a correction."""
    game = read(path)
    if game.file is None:
        raise LogError(path, None, Phrase("library.not_a_log"))
    return game


def edit_game(
    game: Game,
    title: str | None = None,
    day: str | date | None = None,
    rename: Mapping[str, str] = {},
    scores: Mapping[int, RoundScores] = {},
    totals: RoundScores | None = None,
    club_folder: Path | None = None,
) -> Game:
    """What is None stays as it is. Names are those from before the change.

    The aliases are those of `club_folder`, or else of the log's own folder.
    """
    writer = writer_of(game)
    with writer.changing() as ledger:
        old = details_of(ledger)
        names = list(old.players)
        rows = list(old.scores)
        for name, new in rename.items():
            names[_seat(old.players, name)] = new.strip() if isinstance(new, str) else new
        first = game.header.taken_up_at.round if game.header.taken_up_at else 1
        if (totals is not None and not game.totals_only) or (scores and game.totals_only):
            raise PigPileError(Phrase("library.give_totals" if game.totals_only else "library.give_rounds"))
        for round, pigs in (scores if totals is None else {first: totals}).items():
            if round not in range(first, first + len(rows)):
                raise bad_choice("round", round, f"{first}-{first + len(rows) - 1}" if rows else "–")
            rows[round - first] = _row(old.players, rows[round - first], pigs)
        if rename and game.file:
            check_different_people(club_folder or game.file.parent, replace(ledger.header, players=tuple(names)))
        new_details = Details(old.title if title is None else title, old.started_at, tuple(names), rows)
        correct(ledger, new_details if day is None else on_day(new_details, str(day)))
    return writer.game()


def on_day(details: Details, text: str) -> Details:
    """A new day keeps the time of day, unless the text gives one. No text takes the date away."""
    if not text.strip() or text == details.started_at[:10]:
        return replace(details, started_at=text.strip() and details.started_at)
    given = read_time(text)
    if given:
        return replace(details, started_at=f"{read_date(text)}T{given}")
    kept = re.fullmatch(r"\d{4}-\d\d-\d\d[T ](\d\d)(:.*)", details.started_at)
    if kept is None:
        return replace(details, started_at=str(read_date(text)))
    hour = int(kept[1])
    if is_after_midnight(details.started_at):  # or the game would count for the night before the day that was given
        hour += 18
    return replace(details, started_at=f"{read_date(text)}T{hour:02}{kept[2]}")


def differences(old: Details, new: Details, totals_only: bool) -> Iterator[Speakable]:
    """What a correction changes, in words."""
    if old.title != new.title:
        yield Phrase("library.changed_title", old=old.title or "–", new=new.title or "–")
    if old.started_at[:10] != new.started_at[:10]:
        yield Phrase("library.changed_date", old=old.started_at[:10] or "–", new=new.started_at[:10] or "–")
    if len(old.players) != len(new.players):
        yield Phrase("library.changed_name", old=", ".join(old.players), new=", ".join(new.players))
        return
    for was, name in zip(old.players, new.players, strict=True):
        if was != name:
            yield Phrase("library.changed_name", old=was, new=name)
    if len(old.scores) != len(new.scores):
        yield Phrase("library.changed_rounds", old=len(old.scores), new=len(new.scores))
    for round, (before, after) in enumerate(zip(old.scores, new.scores, strict=False), 1):
        seats = zip(new.players, before, after, strict=True)
        changed = ", ".join(f"{name} {had} → {has}" for name, had, has in seats if had != has)
        if changed:
            yield (
                Phrase("library.changed_totals", pigs=changed)
                if totals_only
                else Phrase("library.changed_score", round=round, pigs=changed)
            )


def _seat(players: Sequence[str], name: str) -> int:
    alike = [seat for seat, one in enumerate(players) if isinstance(name, str) and player_key(one) == player_key(name)]
    return alike[0] if len(alike) == 1 else find_seat(players, name)


def _row(players: Sequence[str], old: Sequence[int], given: RoundScores) -> tuple[int, ...]:
    row = list(old if isinstance(given, Mapping) or not isinstance(given, Sequence) else given)
    for name, pigs in given.items() if isinstance(given, Mapping) else ():
        row[_seat(players, name)] = pigs
    if not isinstance(given, Mapping | Sequence) or any(type(pigs) is not int or pigs < 0 for pigs in row):
        raise bad_choice("scores", given, "[3, 2, 1], {'Ada': 3, 'Ben': 2}")
    return tuple(row)
