"""A game's results: reading them from its events, and making the events that give others."""

from collections.abc import Sequence

from msgspec.structs import replace

from .. import events as ev
from ..options import MOST_ROUNDS
from ..rules.make_event import stop_event
from ..rules.totals import totals_are_possible
from .ledger import Ledger

Scores = list[tuple[int, ...]]  # by round, then by seat
IMPORTED = "sheet-"  # how the id of a game from a scoresheet or a table starts
_RESULTS = (ev.RoundScored, ev.RoundDeclared, ev.TotalsDeclared)
_ONLY_SCORES = (ev.GameStarted, ev.RoundStarted, ev.RoundDeclared, ev.TotalsDeclared, ev.GameEnded)


def scores_of(events: Sequence[ev.Event]) -> Scores:
    """A row for each round that has a result, or the one row of a game's final totals."""
    return [event.pigs for event in events if isinstance(event, _RESULTS)]


def scored_rounds(events: Sequence[ev.Event]) -> dict[int, tuple[int, ...]]:
    """By round, the pigs of each that has a result of its own."""
    return {event.round: event.pigs for event in events if isinstance(event, ev.RoundScored | ev.RoundDeclared)}


def has_totals_only(events: Sequence[ev.Event]) -> bool:
    return len(events) > 1 and isinstance(events[1], ev.TotalsDeclared)


def has_scores_only(events: Sequence[ev.Event]) -> bool:
    return all(isinstance(event, _ONLY_SCORES) for event in events)


def is_false_start(events: Sequence[ev.Event]) -> bool:
    """No card was played, and there is no result."""
    return not any(isinstance(event, (ev.Played, ev.Flipped, ev.PickedUp, *_RESULTS)) for event in events)


def seats_are_known(events: Sequence[ev.Event]) -> bool:
    """A table of scores does not say who sat where or who dealt, though its log has to name a dealer."""
    imported = getattr(events[0], "game_id", "").startswith(IMPORTED)
    is_from_a_table = imported and has_scores_only(events)
    return not has_totals_only(events) and not is_from_a_table


def add_round(ledger: Ledger, pigs: tuple[int, ...]) -> None:
    """A round of which only the result is known."""
    table = ledger.table
    if table.phase != "in_round":
        ledger.add(ev.RoundStarted(seq=0, round=table.round + 1, dealer=getattr(table.due[0], "dealer", 0)))
    ledger.add(ev.RoundDeclared(seq=0, round=table.round, pigs=pigs))


def add_totals(ledger: Ledger, pigs: tuple[int, ...]) -> None:
    """Of all the game's rounds, or of fewer if they emptied the pen."""
    last = ledger.table.options.rounds or MOST_ROUNDS
    pen = ledger.table.pen
    rounds = last
    if sum(pigs) == pen:
        most_first = range(min(last, pen), 0, -1)
        rounds = next((count for count in most_first if totals_are_possible(pigs, count, pen)), last)
    ledger.add(ev.TotalsDeclared(seq=0, rounds=rounds, pigs=pigs))


def end_game(ledger: Ledger) -> None:
    """As the rules have it, or else as stopped early."""
    due = next(iter(ledger.table.due), None)
    ledger.add(due if isinstance(due, ev.GameEnded) else stop_event(ledger.table, seq=0))


def with_scores(events: Sequence[ev.Event], scores: Scores) -> list[ev.Event]:
    """The same game with other results, and every move kept. Only a game of scores alone can lose rounds."""
    ledger = Ledger(events[0])
    left = list(scores)
    shortened = has_scores_only(events) and len(scores) < len(scores_of(events))
    for event in events[1:]:
        if isinstance(event, ev.GameEnded) or (shortened and not left):
            break
        if isinstance(event, _RESULTS) and left:
            event = _result(ledger, event, left.pop(0))
        ledger.add(event)
    for pigs in left:
        add_round(ledger, pigs)
    if isinstance(events[-1], ev.GameEnded):
        end_game(ledger)
    return ledger.events


def _result(ledger: Ledger, old: ev.Event, pigs: tuple[int, ...]) -> ev.Event:
    due = next(iter(ledger.table.due), None)
    if isinstance(due, ev.RoundScored) and due.pigs == pigs:
        return replace(due, time=old.time)
    if isinstance(old, ev.TotalsDeclared):
        return replace(old, pigs=pigs)
    return ev.RoundDeclared(seq=0, time=old.time, round=ledger.table.round, pigs=pigs)
