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


class Outline(Struct, frozen=True, array_like=True):
    game_id: str
    kind: Kind
    versions: list[ev.Version]  # oldest first, with what tables have said of it; the last is the game as it is
    table_id: str | None  # the id that it had in the table which last gave it
    table_version: int  # the index of what that table said, or 0
    opening: list[int]  # its first moves, whoever made them
    corrected: bool

    @property
    def now(self) -> ev.Version:
        return self.versions[-1]

    @property
    def is_imported(self) -> bool:
        return self.game_id.startswith(IMPORTED)

    @property
    def table_said(self) -> ev.Version | None:
        return self.versions[self.table_version] if self.table_id else None


def is_of_people(header: ev.GameStarted) -> bool:
    """Whether people played the game from its start, with no bot at the table."""
    return header.source not in ("simulated", "lesson") and not header.forked_from and not any(header.bots or ())


def outline_of(ledger: Ledger) -> Outline:
    game_id = ledger.header.game_id
    table_id = game_id if game_id.startswith(IMPORTED) else None
    table_version = 0
    versions = []
    # An imported log's own lines have no time, so the first line with one is where the table ends.
    first_added = next((line.seq for line in ledger.lines if line.time), None) if table_id else None
    latest = {correction.seq for correction in ledger.corrections[-MOST_VERSIONS:]}
    replayed = Ledger(ledger.lines[0]) if latest or first_added else ledger
    for line in () if replayed is ledger else ledger.lines[1:]:
        if line.seq in latest or line.seq == first_added:
            versions.append(version_of(replayed))
        if isinstance(line, ev.Correction) and line.agrees_with:
            table_id = line.agrees_with
            table_version = len(versions)  # an older release kept only the game as that table left it
            if line.table_said:
                versions.append(line.table_said)
        replayed.append(line)
    versions.append(version_of(ledger))
    moves = _moves(ledger.events)
    kind: Kind = "totals" if has_totals_only(ledger.events) else "moves" if moves else "rounds"
    opening = [hash(move[1:]) % 2**31 for move in moves[:OPENING]]
    return Outline(game_id, kind, versions, table_id, table_version, opening, corrected=bool(ledger.corrections))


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
            laid.append((event.seat, 0, *sorted(event.cards)))
            continue
        moves += sorted(laid)
        laid.clear()
        if isinstance(event, ev.Played):
            moves.append((event.seat, 1, *sorted(event.cards)))
        elif isinstance(event, ev.Flipped):
            moves.append((event.seat, 2, event.card))
        elif isinstance(event, ev.PickedUp):
            moves.append((event.seat, 3, *sorted(event.face_up)))
    return moves + sorted(laid)
