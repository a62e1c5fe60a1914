"""Correcting a game's title, date, names and scores by appending to its log.

A new score takes the game back to that round, and appends the rest again with its notes. Older releases read that too.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..engine import events as ev
from ..engine.ledger import Ledger
from ..engine.results import Scores, scores_of, with_scores
from ..language import Phrase, PigPileError
from .copies import as_it_was, joined_notes, put_in_force
from .game import Game
from .notes import is_text

Place = tuple[int, int]  # a round, or -1 for the game's end, and the event's index within it


class Details(Struct, frozen=True):
    """All that can be corrected."""

    title: str
    started_at: str
    players: tuple[str, ...]
    scores: Scores


def details_of(ledger: Ledger) -> Details:
    header = ledger.header
    return Details(header.title or "", header.started_at or "", header.players, scores_of(ledger.events))


def correct(
    ledger: Ledger, details: Details, agrees_with: str | None = None, events: Sequence[ev.Event] | None = None
) -> None:
    """`events` are the game's as they should be, if more than its scores has changed."""
    old = details_of(ledger)
    if details == old and agrees_with is None:
        return
    if not is_text(details.title):
        raise PigPileError(Phrase("club.bad_title", limit=ev.MAX_TEXT))
    ledger.add(
        ev.GameCorrected(
            seq=0,
            remark=True,
            players=details.players,
            title=details.title or None,
            started_at=details.started_at or None,
            rounds=len(details.scores) if len(details.scores) != len(old.scores) else None,
            agrees_with=agrees_with,
        )
    )
    if events or details.scores != old.scores:
        rewrite(ledger, events or with_scores(ledger.events, details.scores))


def earlier_details(game: Game, most: int) -> list[tuple[ev.GameCorrected, Details, Details]]:
    """The latest corrections, newest first, each with the game before it and as it stood until the next."""
    found, after = [], details_of(game.ledger)
    for correction in game.ledger.corrections[::-1][:most]:
        before = details_of(as_it_was(game, correction.seq - 1).ledger)
        rounds = len(before.scores) if correction.rounds is None else correction.rounds
        found.append((correction, before, replace(after, scores=after.scores[:rounds])))
        after = before
    return found


def table_id(ledger: Ledger) -> str:
    """The id that the game has in the table from which it was last imported."""
    return next((one.agrees_with for one in reversed(ledger.corrections) if one.agrees_with), ledger.header.game_id)


def rewrite(ledger: Ledger, events: Sequence[ev.Event]) -> None:
    """Put these events in force. A note moves to the event that takes the place of its own."""
    notes, old_places = ledger.notes, _places(ledger.events)
    put_in_force(events, ledger)
    new_places = _places(ledger.events)
    seqs = {place: seq for seq, place in new_places.items()}
    round_ends = {round: seq for seq, (round, _) in new_places.items()}
    texts = {(note.on, note.author): note.text for note in ledger.notes}
    for note in notes:
        if note.on not in new_places:
            place = old_places[note.on]
            on = seqs.get(place, round_ends.get(place[0], ledger.events[-1].seq))
            texts[on, note.author] = joined_notes(texts.get((on, note.author), ""), note.text)
            ledger.add(replace(note, on=on, text=texts[on, note.author]))


def _places(events: Sequence[ev.Event]) -> dict[int, Place]:
    places, round, start = {}, 0, 0
    for index, event in enumerate(events):
        if isinstance(event, ev.RoundStarted | ev.GameEnded):
            round, start = getattr(event, "round", -1), index
        places[event.seq] = (round, index - start)
    return places
