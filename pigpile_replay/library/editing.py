"""Correcting one game, from what a person typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from ..engine.history.results import Scores
from ..engine.players import check_players, find_seat, player_key
from ..files import LogError
from ..language import Phrase, PigPileError, Speakable, bad_choice
from ..log import Game
from ..log.corrections import Details, correct, details_of
from ..log.reader import read
from ..log.writer import writer_of
from ..sheets.dates import read_date, read_time
from .admission import correcting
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
    if club_folder is None:
        club_folder = game.file.parent if game.file else Path()
    with correcting(writer, club_folder) as ledger:
        old = details_of(ledger)
        details = Details(
            title=old.title if title is None else title,
            started_at=old.started_at,
            players=_renamed(old.players, rename),
            scores=_rescored(game, old, scores, totals),
        )
        if day is not None:
            details = on_day(details, str(day))
        correct(ledger, details)
    return writer.game()


def _renamed(players: Sequence[str], rename: Mapping[str, str]) -> tuple[str, ...]:
    names = list(players)
    for name, new_name in rename.items():
        names[_seat(players, name)] = new_name.strip() if isinstance(new_name, str) else new_name
    if rename:
        check_players(names)
    return tuple(names)


def _rescored(game: Game, old: Details, scores: Mapping[int, RoundScores], totals: RoundScores | None) -> Scores:
    if game.totals_only and scores:
        raise PigPileError(Phrase("library.give_totals"))
    if not game.totals_only and totals is not None:
        raise PigPileError(Phrase("library.give_rounds"))
    rows = list(old.scores)
    first = game.header.taken_up_at.round if game.header.taken_up_at else 1
    rounds = range(first, first + len(rows))
    if totals is not None:
        scores = {first: totals}
    for round, pigs in scores.items():
        if round not in rounds:
            raise bad_choice("round", round, f"{rounds[0]}-{rounds[-1]}" if rounds else "–")
        rows[round - first] = _row(old.players, rows[round - first], pigs)
    return rows


def on_day(details: Details, text: str) -> Details:
    """A new day keeps the time of day, unless the text gives one. No text takes the date away."""
    if not text.strip():
        return replace(details, started_at="")
    if text == details.started_at[:10]:
        return details
    given_time = read_time(text)
    day = read_date(text)
    if given_time:
        return replace(details, started_at=f"{day}T{given_time}")
    old_time = re.fullmatch(r"\d{4}-\d\d-\d\d[T ](?P<hour>\d\d)(?P<rest>:.*)", details.started_at)
    if old_time is None:
        return replace(details, started_at=str(day))
    hour = int(old_time["hour"])
    if is_after_midnight(details.started_at):  # or the game would count for the night before the day that was given
        hour += 18
    return replace(details, started_at=f"{day}T{hour:02}{old_time['rest']}")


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
    for round, (before, after) in enumerate(zip(old.scores, new.scores, strict=False), start=1):
        seats = zip(new.players, before, after, strict=True)
        changed = ", ".join(f"{name} {had} → {has}" for name, had, has in seats if had != has)
        if not changed:
            continue
        if totals_only:
            yield Phrase("library.changed_totals", pigs=changed)
        else:
            yield Phrase("library.changed_score", round=round, pigs=changed)


def _seat(players: Sequence[str], name: str) -> int:
    if isinstance(name, str):
        alike = [seat for seat, player in enumerate(players) if player_key(player) == player_key(name)]
        if len(alike) == 1:
            return alike[0]
    return find_seat(players, name)


def _row(players: Sequence[str], old: Sequence[int], given: RoundScores) -> tuple[int, ...]:
    refusal = bad_choice("scores", given, "[3, 2, 1], {'Ada': 3, 'Ben': 2}")
    if isinstance(given, Mapping):
        row = list(old)
        for name, pigs in given.items():
            row[_seat(players, name)] = pigs
    elif isinstance(given, Sequence):
        row = list(given)
    else:
        raise refusal
    if any(type(pigs) is not int or pigs < 0 for pigs in row):
        raise refusal
    return tuple(row)
