"""What a game is recognised by, however it came in. It is small enough to be cached with a season's frames."""

import hashlib
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import IMPORTED, has_totals_only, scores_of

Kind = Literal["totals", "rounds", "moves"]
KINDS: tuple[Kind, ...] = ("totals", "rounds", "moves")  # each says more than the one before
MOST_VERSIONS = 20
OPENING = 60  # moves
_LAID, _PLAYED, _FLIPPED, _PICKED_UP = range(4)  # logs hold digests of these, so they never change


class Outline(Struct, frozen=True, array_like=True, kw_only=True):
    game_id: str
    kind: Kind
    versions: list[ev.Version]  # oldest first, with what tables have said of it; the last is the game as it is
    table_id: str | None  # the id that it had in the table which last gave it
    table_version: int  # the index of what that table said, or 0
    opening: list[int]  # its first moves, whoever made them
    corrected: bool
    rounds: int  # that have a result, or that its totals stand for
    stopped: bool  # ended before the rules would have ended it
    here_since: str  # the time of its first line that has one, whatever date the game has been given

    @property
    def now(self) -> ev.Version:
        return self.versions[-1]

    @property
    def is_imported(self) -> bool:
        return self.game_id.startswith(IMPORTED)

    @property
    def is_cut_short(self) -> bool:
        """Whether it was left unfinished, or stopped early here. A table's short game is meant as it stands."""
        was_stopped_here = self.stopped and not self.is_imported
        return was_stopped_here or not self.now.finished

    @property
    def table_said(self) -> ev.Version | None:
        return self.versions[self.table_version] if self.table_id else None


def is_of_people(header: ev.GameStarted) -> bool:
    """Whether people played the game from its start, with no bot at the table."""
    if header.source in ("simulated", "lesson") or header.forked_from:
        return False
    return not any(header.bots or ())


def outline_of(ledger: Ledger) -> Outline:
    past = _past_of(ledger)
    events = ledger.events
    moves = _moves(events)
    kind: Kind = "moves" if moves else "rounds"
    rounds = len(scores_of(events))
    if has_totals_only(events):
        totals = events[1]
        assert isinstance(totals, ev.TotalsDeclared)
        kind = "totals"
        rounds = totals.rounds
    last = events[-1]
    return Outline(
        game_id=ledger.header.game_id,
        kind=kind,
        versions=[*past.versions, version_of(ledger)],
        table_id=past.table_id,
        table_version=past.table_version,
        opening=[hash(tuple(action)) % 2**31 for _seat, *action in moves[:OPENING]],
        corrected=bool(ledger.corrections),
        rounds=rounds,
        stopped=isinstance(last, ev.GameEnded) and last.reason == "stopped" and kind != "totals",
        here_since=next((line.time for line in ledger.lines if line.time), ""),
    )


class _Past(Struct):
    """These fields of an `Outline`, but without the game as it is now."""

    versions: list[ev.Version]
    table_id: str | None = None
    table_version: int = 0


def _past_of(ledger: Ledger) -> _Past:
    past = _Past(versions=[])
    changing_seqs = {correction.seq for correction in ledger.corrections[-MOST_VERSIONS:]}
    if ledger.header.game_id.startswith(IMPORTED):
        past.table_id = ledger.header.game_id
        # An imported log's own lines have no time, so the first line with one is where the table ends.
        first_added = next((line.seq for line in ledger.lines if line.time), None)
        if first_added:
            changing_seqs.add(first_added)
    if not changing_seqs:
        return past

    replayed = Ledger(ledger.lines[0])
    for line in ledger.lines[1:]:
        if line.seq in changing_seqs:
            past.versions.append(version_of(replayed))
        if isinstance(line, ev.Correction) and line.agrees_with:
            past.table_id = line.agrees_with
            past.table_version = len(past.versions)  # an older release kept only the game as that table left it
            if line.table_said:
                past.versions.append(line.table_said)
        replayed.append(line)
    return past


def version_of(ledger: Ledger) -> ev.Version:
    moves = _moves(ledger.events)
    fixes = sum(isinstance(event, ev.PositionSet) for event in ledger.events)
    digest = hashlib.sha256(repr((ledger.table.options, moves, fixes)).encode()).hexdigest()[:16]
    return ev.Version(
        players=ledger.header.players,
        title=ledger.header.title or "",
        started_at=ledger.header.started_at or "",
        scores=tuple(scores_of(ledger.events)),
        finished=ledger.table.phase == "ended",
        moves=digest if moves else "",
    )


def _moves(events: Sequence[ev.Event]) -> list[tuple[int, ...]]:
    """Each move as anybody at the table saw it: the seat, a number for its kind, and its cards."""
    moves = []
    laid: list[tuple[int, ...]] = []  # face-up cards may be entered in any order of seats
    for event in events:
        if isinstance(event, ev.FaceUpChosen):
            laid.append((event.seat, _LAID, *sorted(event.cards)))
            continue
        moves += sorted(laid)
        laid.clear()
        if isinstance(event, ev.Played):
            moves.append((event.seat, _PLAYED, *sorted(event.cards)))
        elif isinstance(event, ev.Flipped):
            moves.append((event.seat, _FLIPPED, event.card))
        elif isinstance(event, ev.PickedUp):
            moves.append((event.seat, _PICKED_UP, *sorted(event.face_up)))
    return moves + sorted(laid)
