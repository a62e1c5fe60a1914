"""Comparing and merging two copies of one game. Notes, times, seqs and corrected details make no difference."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from ..engine.events import MAX_TEXT, Event, GameCorrected, Noted, OtherRemark, TakenBack
from ..engine.ledger import Ledger
from .game import Game, tidy
from .lines import decode
from .reader import parse


def history(game: Game) -> list[object]:
    """All that happened, take-backs included, in a form that is equal between copies."""
    happened: list[object] = [(game.ledger.first_players, game.options)]
    places = {0: 0}
    for event in (decode(line, game.header.format) for line in tidy(game.data).splitlines()[1:]):
        if not isinstance(event, Noted | GameCorrected | OtherRemark):
            places[event.seq] = len(happened)
            happened.append(places[event.to] if isinstance(event, TakenBack) else _bare(event))
    return happened


def continues(longer: Game, shorter: Game) -> bool:
    """Whether `longer` holds all that `shorter` does, or has come to the same game by another way."""
    whole, start = history(longer), history(shorter)
    same_game = whole[0] == start[0] and _shared(longer.events, shorter.events) == len(longer.events)
    return whole[: len(start)] == start or (same_game and len(longer.events) == len(shorter.events))


def copy_moves(source: Game, target: Ledger) -> None:
    """Append what puts the source's events in force. Where the target has others, they are taken back."""
    put_in_force(source.events, target)


def put_in_force(events: Sequence[Event], target: Ledger) -> None:
    shared = _shared(events, target.events)
    if shared < len(target.events):
        target.add(TakenBack(seq=0, to=target.events[shared - 1].seq))
    for event in events[shared:]:
        target.add(event)


def copy_corrections(source: Game, target: Ledger) -> None:
    """Take over the source's title, date and names, if it has been corrected more often."""
    for correction in source.ledger.corrections[len(target.corrections) :]:
        target.add(correction)


def copy_notes(source: Game, target: Ledger) -> None:
    """Append the source's notes on the events that both have. Two texts by one author on one event are joined."""
    shared = _shared(source.events, target.events)
    seqs = {theirs.seq: ours.seq for theirs, ours in zip(source.events[:shared], target.events, strict=False)}
    there = {(note.on, note.author or ""): note.text for note in target.notes}
    for note in source.notes:
        old = there.get((seqs.get(note.on, -1), note.author or ""), "")
        if note.on in seqs and note.text not in old:
            target.add(replace(note, on=seqs[note.on], text=joined_notes(old, note.text)))


def joined_notes(old: str, new: str) -> str:
    return new if old in new else f"{old}\n{new}"[:MAX_TEXT]


def as_it_was(game: Game, seq: int) -> Game:
    """The game when its log ended at this seq."""
    lines = tidy(game.data).splitlines(keepends=True)[: seq + 1]
    return parse(b"".join(lines), game.file or Path(game.game_id), on_disk=game.file is not None)


def _shared(one: Sequence[Event], other: Sequence[Event]) -> int:
    """How many events the two start with alike, the first line included."""
    pairs = enumerate(zip(one[1:], other[1:], strict=False), 1)
    return next((n for n, (mine, theirs) in pairs if _bare(mine) != _bare(theirs)), min(len(one), len(other)))


def _bare(event: Event) -> Event:
    return replace(event, seq=0, time=None)
