"""Correcting a game's title, date, names and scores.

A correction is one appended line, so a crash leaves it whole or absent. The events keep their seqs, so links and
notes stay where they are.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import Scores, scores_of, with_scores
from ..engine.history.revisions import bare, counterparts, joined_notes, revision_between
from ..files.limits import MAX_LINE_BYTES
from ..language import Phrase, PigPileError
from .notes import is_text

ROOM_FOR_STAMPS = 200  # bytes that a writer adds to a line


class Details(Struct, frozen=True):
    """All that can be corrected."""

    title: str
    started_at: str
    players: tuple[str, ...]
    scores: Scores


class TableEntry(Struct, frozen=True):
    """A game as a table or a scoresheet gave it."""

    game_id: str
    version: ev.Version | None  # None in a correction by an older release


def details_of(ledger: Ledger) -> Details:
    header = ledger.header
    return Details(
        title=header.title or "",
        started_at=header.started_at or "",
        players=header.players,
        scores=scores_of(ledger.events),
    )


def correct(
    ledger: Ledger, details: Details, *, table: TableEntry | None = None, events: Sequence[ev.Event] | None = None
) -> None:
    """Append the line that gives the game these details, unless it has them.

    `table` is kept, so that the next import can tell what has changed in it. `events` are the game's as they should
    be, if more than its scores has changed.
    """
    if not is_text(details.title):
        raise PigPileError(Phrase("library.bad_title", limit=ev.MAX_TEXT))
    old = details_of(ledger)
    wanted = events or ledger.events
    if details.scores != scores_of(wanted):
        wanted = with_scores(wanted, details.scores)
    revision = revision_between(ledger.events, wanted, first_free_seq=ledger.next_seq + 1)
    fields: dict[str, Any] = {
        "seq": ledger.next_seq,
        "players": details.players,
        "title": details.title or None,
        "started_at": details.started_at or None,
        "rounds": len(details.scores) if len(details.scores) != len(old.scores) else None,
        "agrees_with": table.game_id if table else None,
        "table_said": table.version if table else None,
    }
    changes_events = bool(revision.events) or revision.to is not None
    changes_header = replace(details, scores=old.scores) != old
    if changes_events:
        fields |= {"to": revision.to, "events": tuple(revision.events)}
        line = ev.GameRevised(**fields)
        if len(ev.encode([line])) + ROOM_FOR_STAMPS > MAX_LINE_BYTES:
            raise PigPileError(Phrase("log.line_too_long", limit=MAX_LINE_BYTES))
        ledger.append(line)
    elif changes_header or table:
        ledger.append(ev.GameCorrected(remark=True, **fields))


def before_corrections(ledger: Ledger, most: int) -> list[tuple[ev.Correction, Details]]:
    """The latest corrections, oldest first, each with the game as it stood before it."""
    latest = {correction.seq for correction in ledger.corrections[-most:]}
    if not latest:
        return []
    found = []
    replayed = Ledger(ledger.lines[0])
    for line in ledger.lines[1:]:
        if isinstance(line, ev.Correction) and line.seq in latest:
            found.append((line, details_of(replayed)))
        replayed.append(line)
    return found


def earlier_details(ledger: Ledger, most: int) -> list[tuple[ev.Correction, Details, Details]]:
    """The latest corrections, newest first, each with the game before it and as it stood until the next."""
    found = []
    after = details_of(ledger)
    for correction, before in reversed(before_corrections(ledger, most)):
        rounds = len(before.scores) if correction.rounds is None else correction.rounds
        found.append((correction, before, replace(after, scores=after.scores[:rounds])))
        after = before
    return found


def rewrite(ledger: Ledger, events: Sequence[ev.Event]) -> None:
    """Take the game back to where it differs from these events, and enter the rest again with its notes."""
    old_events = list(ledger.events)
    notes = ledger.notes
    shared = 1
    while shared < min(len(events), len(old_events)) and bare(events[shared]) == bare(old_events[shared]):
        shared += 1
    take_back_to(ledger, shared)
    for event in events[shared:]:
        ledger.add(event)
    last_kept_seq = old_events[shared - 1].seq
    add_notes(ledger, [note for note in notes if note.on > last_kept_seq], their_events=old_events)


def take_back_to(ledger: Ledger, count: int) -> None:
    """Leave only the first `count` events in force."""
    if count < len(ledger.events):
        ledger.add(ev.TakenBack(seq=0, to=ledger.events[count - 1].seq))


def add_notes(ledger: Ledger, notes: Sequence[ev.Noted], their_events: Sequence[ev.Event]) -> None:
    """Put notes from another form of the game on the events at their places, beside what is there."""
    if not notes:
        return
    seqs = counterparts(their_events, ledger.events)
    texts = {(note.on, note.author): note.text for note in ledger.notes}
    for note in notes:
        on = seqs[note.on]
        text = joined_notes(texts.get((on, note.author), ""), note.text)
        texts[on, note.author] = text
        ledger.add(replace(note, on=on, text=text))
