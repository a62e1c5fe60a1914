"""Giving a stored game what a table has changed in it, and nothing else; and taking that back."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from ..engine.events import Event, Version
from ..engine.history.ledger import Ledger
from ..engine.history.results import Scores, end_game, with_scores
from ..language import PigPileError
from ..log import Game
from ..log.corrections import Details, TableEntry, add_notes, correct, details_of
from ..log.outline import KINDS, outline_of, version_of
from ..log.reader import game_of_ledger, parse
from .editing import on_day
from .matching import Relation, totals_of

Value = TypeVar("Value")


class TableCorrection:
    """A table's game, and the stored game that it is taken for."""

    def __init__(self, game: Game, stored: Game, relation: Relation) -> None:
        self._game = game
        self._stored = stored
        self._relation = relation
        self._new = outline_of(game.ledger)
        self._old = outline_of(stored.ledger)
        self._said = self._in_stored_seats(self._new.now)
        self._says_more = KINDS.index(self._new.kind) > KINDS.index(self._old.kind)

    @property
    def only_says_more(self) -> bool:
        """Whether the table has the stored game's totals, and also the rounds or the moves that it lacks."""
        return self._says_more and totals_of(self._said) == totals_of(self._old.now)

    @property
    def changes_moves(self) -> bool:
        return self._relation.differences.moves

    def outcome(self) -> Game | None:
        """The game as it would be: the stored one corrected, or else a new log. None if moves would be lost."""
        if self._fits_stored_log():
            ledger = _own_ledger(self._stored)
            with suppress(PigPileError):  # such as more rounds than its options allow
                self.apply(ledger)
                return game_of_ledger(ledger)
        if self._old.kind == "moves":
            knows_every_card = self._stored.source == "played"  # which no scoresheet does
            if self._new.kind != "moves" or knows_every_card:
                return None
        return self._new_log()

    def apply(self, ledger: Ledger) -> None:
        found = self._relation.differences
        details = self._details()
        events: Sequence[Event] | None = None
        if found.moves:
            events = self._game.events
        elif found.ended:
            events = _ended(with_scores(ledger.events, details.scores))
        correct(ledger, details, table=TableEntry(self._game.game_id, self._said), events=events)

    def decline(self, ledger: Ledger) -> None:
        """Leave the game as it is, and do not ask again until the table changes."""
        correct(ledger, details_of(ledger), table=TableEntry(self._game.game_id, self._said))

    def undo(self, ledger: Ledger, after: Game) -> None:
        """What has been changed again since `after` stays."""
        was = details_of(self._stored.ledger)
        made = details_of(after.ledger)
        now = details_of(ledger)
        has_gone_on = len(ledger.events) != len(after.events) or version_of(ledger).moves != _moves_of(after)
        scores = [_taken_back(*rows) for rows in zip(was.scores, made.scores, now.scores, strict=False)]
        latest = now if has_gone_on else was
        later_rounds = latest.scores[len(scores) :]
        details = Details(
            title=_taken_back(was.title, made.title, now.title),
            started_at=_taken_back(was.started_at, made.started_at, now.started_at),
            players=tuple(map(_taken_back, was.players, made.players, now.players)),
            scores=scores + later_rounds,
        )
        said_before = TableEntry(self._old.table_id or self._old.game_id, self._old.table_said or self._old.now)
        correct(ledger, details, table=said_before, events=None if has_gone_on else self._stored.events)

    def _fits_stored_log(self) -> bool:
        found = self._relation.differences
        if found.table_size or self._says_more:
            return False
        if found.moves:
            same_seats = self._relation.seats == list(range(len(self._relation.seats)))
            return same_seats and self._stored.options == self._game.options and self._stored.source != "played"
        if self._new.kind == "totals" and self._old.kind != "totals":
            return not (found.totals or found.ended)
        would_lose_moves = self._old.kind == "moves" and len(self._scores()) < len(self._old.now.scores)
        return not would_lose_moves

    def _details(self) -> Details:
        found = self._relation.differences
        now = details_of(self._stored.ledger)
        names = list(now.players)
        for seat in found.names:
            names[seat] = self._said.players[seat]
        details = Details(
            title=self._said.title if found.title else now.title,
            started_at=now.started_at,
            players=tuple(names),
            scores=self._scores(),
        )
        if found.day:
            return on_day(details, self._said.started_at.replace("T", " "))
        return details

    def _scores(self) -> Scores:
        found = self._relation.differences
        said = list(self._said.scores)
        if found.totals:
            return said
        scores = list(self._old.now.scores)
        for index in found.rounds:
            scores[index] = said[index]
        if not found.length:
            return scores
        added_rounds = said[len(scores) :]
        return scores[: len(said)] + added_rounds

    def _new_log(self) -> Game:
        """The table's game, with the stored one's notes and the edits that the table does not touch."""
        found = self._relation.differences
        now = self._old.now
        ledger = _own_ledger(self._game)
        own = details_of(ledger)
        names = list(own.players)
        for seat, new_seat in enumerate(self._relation.seats):
            if new_seat is not None and seat not in found.names:
                names[new_seat] = now.players[seat]
        title = own.title if found.title else now.title or own.title
        started_at = own.started_at if found.day else now.started_at or own.started_at
        scores = own.scores
        if "totals" not in (self._new.kind, self._old.kind) and not found.table_size:
            stored_seats = [self._relation.seats.index(seat) for seat in range(len(names))]
            scores = [tuple(row[seat] for seat in stored_seats) for row in self._scores()]
        with suppress(PigPileError):  # the edits do not go with the table's game, and the preview shows them as undone
            correct(ledger, Details(title=title, started_at=started_at, players=tuple(names), scores=scores))
        add_notes(ledger, self._stored.notes, self._stored.events)
        return game_of_ledger(ledger)

    def _in_stored_seats(self, version: Version) -> Version:
        if self._relation.differences.table_size:
            return version
        seats = [seat for seat in self._relation.seats if seat is not None]
        scores = tuple(tuple(row[seat] for seat in seats) for row in version.scores)
        if self._old.kind == "totals" and scores:
            scores = (tuple(map(sum, zip(*scores, strict=True))),)
        return replace(version, players=tuple(version.players[seat] for seat in seats), scores=scores)


def _taken_back(was: Value, made: Value, now: Value) -> Value:
    """The value from before the import, unless it has been changed again since."""
    return was if now == made else now


def _moves_of(game: Game) -> str:
    return version_of(game.ledger).moves


def _own_ledger(game: Game) -> Ledger:
    return parse(game.data, Path()).ledger


def _ended(events: Sequence[Event]) -> list[Event]:
    ledger = Ledger(events[0])
    for event in events[1:]:
        ledger.add(event)
    end_game(ledger)
    return ledger.events
