"""Joining the copies of one game that a sync program has left. What only one of them has changed is kept."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import reduce
from operator import attrgetter
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import scores_of, with_scores
from ..engine.history.revisions import joined_notes
from ..files import LogError
from ..language import Phrase, PigPileError
from .corrections import Details, correct, details_of, take_back_to
from .game import Game, tidy
from .history import DATE, TABLE, TITLE, Field, History
from .reader import parse


class Joined(Struct, frozen=True):
    game: Game  # the main copy, with what the others add. It has that copy's file, which may not hold it all yet
    main: Game
    clash: bool = False  # two copies correct one thing in two ways, and the main one's way stands


def join_copies(copies: Sequence[Game]) -> Joined:
    """The same in whatever order the copies come. Raises LogError if they have gone on with different moves."""
    if len(copies) == 1:
        return Joined(game=copies[0], main=copies[0])
    # A sync program gives the second copy a longer name, so of equal copies the one with the shortest is the main one.
    by_name = sorted(copies, key=lambda game: (len(_path_of(game).name), _path_of(game)))
    histories = [History(game.ledger) for game in by_name]
    leader = max(histories, key=lambda one: _fullness(one, histories))
    main = by_name[histories.index(leader)]
    for game, history in zip(by_name, histories, strict=True):
        if not leader.continues(history):
            raise LogError(_path_of(game), None, Phrase("log.conflict", other=_path_of(main)))
    ledger = parse(main.data, _path_of(main)).ledger
    clash = join_into(ledger, histories, moves_of=leader, preferred=leader)
    added = ev.encode(ledger.lines[len(main.ledger.lines) :])
    if not added:
        return Joined(game=main, main=main, clash=clash)
    line_end = b"" if main.data.endswith(b"\n") else b"\n"
    joined = Game(ledger, main.data + line_end + added, main.path)
    return Joined(game=joined, main=main, clash=clash)


def take_in(ledger: Ledger, others: Sequence[Game]) -> None:
    """Append what these copies have and the ledger lacks. Where they clash with it, it stays as it is."""
    own = History(ledger)
    histories = [own, *(History(game.ledger) for game in others)]
    further = [one for one in histories if one.continues(own)]
    furthest = max(further, key=lambda one: _fullness(one, further))
    join_into(ledger, histories, moves_of=furthest, preferred=own)


def join_into(ledger: Ledger, histories: Sequence[History], *, moves_of: History, preferred: History) -> bool:
    """Append to one copy's ledger what makes it the join of all. True if `preferred` had to settle a clash."""
    own = History(ledger)
    histories = [preferred, *histories]
    details, clash = _joined_details(histories, rounds=len(scores_of(moves_of.ledger.events)))
    try:
        events = _with_details(moves_of.ledger.events, details)
    except PigPileError:  # each change is sound alone, as when two seats were given one name
        details = replace(details_of(preferred.ledger), scores=scores_of(moves_of.ledger.events))
        events = list(moves_of.ledger.events)
        clash = True
    shared = sum(mine == theirs for mine, theirs in zip(own.steps, moves_of.steps, strict=False))
    take_back_to(ledger, shared)
    table = _latest(TABLE, histories)[0]
    is_table_known = table == own.values[TABLE][-1]
    rounds_here = len(scores_of(ledger.events))
    so_far = replace(details, scores=details.scores[:rounds_here])
    correct(ledger, so_far, table=None if is_table_known else table)
    for event in events[shared:]:
        ledger.add(event)
    _join_notes(ledger, histories, moves_of)
    return clash


def as_it_was(game: Game, seq: int) -> Game:
    """The game up to this seq, with the scores that later lines have corrected."""
    count = bisect_right(game.ledger.lines, seq, key=attrgetter("seq"))
    data = b"".join(tidy(game.data).splitlines(keepends=True)[:count])
    early = parse(data, game.file or Path(game.game_id), on_disk=game.file is not None)
    events = [event for event in game.events if event.seq <= seq]
    is_revised = any(isinstance(line, ev.GameRevised) for line in game.ledger.corrections)
    if not is_revised or not events:
        return early
    correct(early.ledger, replace(details_of(game.ledger), scores=scores_of(events)), events=events)
    return Game(early.ledger, data + ev.encode(early.ledger.lines[count:]), early.path)


def _fullness(history: History, all_copies: Sequence[History]) -> tuple[int, ...]:
    """Highest for the copy that continues the most others, and then for the one that has been added to most."""
    continued = sum(history.continues(other) for other in all_copies)
    return continued, history.changes, len(history.ledger.corrections), len(history.ledger.notes)


def _joined_details(histories: Sequence[History], rounds: int) -> tuple[Details, bool]:
    """The details, and whether any clash. Where they do, the first history has its way."""
    seats = range(len(histories[0].ledger.first_players))
    titles = _latest(TITLE, histories)
    dates = _latest(DATE, histories)
    names = [_latest(Field("name", seat), histories) for seat in seats]
    scores = [_latest(Field("round", index), histories) for index in range(rounds)]
    clash = any(len(values) > 1 for values in (titles, dates, *names, *scores))
    details = Details(
        title=titles[0],
        started_at=dates[0],
        players=tuple(values[0] for values in names),
        scores=[values[0] for values in scores],
    )
    return details, clash


def _with_details(events: Sequence[ev.Event], details: Details) -> list[ev.Event]:
    header = events[0]
    assert isinstance(header, ev.GameStarted)
    return with_scores([replace(header, players=details.players), *events[1:]], details.scores)


def _join_notes(ledger: Ledger, histories: Sequence[History], moves_of: History) -> None:
    seqs = {step: event.seq for step, event in zip(moves_of.steps, ledger.events, strict=True)}
    there = {(note.on, note.author or ""): note.text for note in ledger.notes}
    note_fields = (field for history in histories for field in history.values if field.kind == "note")
    for field in dict.fromkeys(note_fields):
        if field.place not in seqs:  # its event has been taken back
            continue
        seq = seqs[field.place]
        text = reduce(joined_notes, _latest(field, histories))
        if text != there.get((seq, field.author), ""):
            ledger.add(ev.Noted(seq=0, on=seq, text=text, author=field.author or None))


def _latest(field: Field, histories: Sequence[History]) -> list[Any]:
    """The field's values that no copy has gone on from. More than one is a clash."""
    pasts = [history.values[field] for history in histories if field in history.values]
    if field.kind != "round":  # all copies began alike, even if a first line was edited by hand
        first_value = pasts[0][0]
        pasts = [[first_value, *past[1:]] for past in pasts]
    up_to_date = [past for past in pasts if not any(_is_behind(past, other, field) for other in pasts)]
    latest = (past[-1] for past in up_to_date or pasts)
    return list(dict.fromkeys(latest))


def _is_behind(past: Sequence[Any], other: Sequence[Any], field: Field) -> bool:
    """Whether `other` has changed the field since it had this copy's value."""

    def has_had(value: Any, values: Sequence[Any]) -> bool:
        if field.kind == "note" and value:  # a note may have been joined to another
            return any(joined_notes(text, value) == text for text in values)
        return value in values

    if past[-1] == other[-1]:
        return False
    shared = 0
    while shared < min(len(past), len(other)) and past[shared] == other[shared]:
        shared += 1
    if shared == len(other):
        return False
    is_as_when_they_parted = shared > 0 and past[-1] == past[shared - 1]
    if is_as_when_they_parted:
        return True
    other_has_had_ours = has_had(past[-1], other[shared:])
    we_have_had_theirs = has_had(other[-1], past[shared:])
    return other_has_had_ours and not we_have_had_theirs


def _path_of(game: Game) -> Path:
    return game.path or Path(game.game_id)
