"""How one list of a game's events becomes another, with as many seqs kept as can be."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from .. import events as ev

Place = tuple[int, int]  # a round, and the event's index within it
THE_END = -1  # in place of a round


class Revision(Struct):
    """The fields of `game_revised` that change events."""

    to: int | None  # the last event that stays, if later ones go
    events: list[ev.Event]


def revision_between(old: Sequence[ev.Event], new: Sequence[ev.Event], first_free_seq: int) -> Revision:
    """An event that takes the place of one of its own kind keeps that one's seq, as a round's result always does."""
    changed = []
    kept = 1
    for was, now in zip(old[1:], new[1:], strict=False):
        if _kind(was) != _kind(now):
            break
        if bare(was) != bare(now):
            changed.append(replace(now, seq=was.seq, time=was.time))
        kept += 1
    added = [replace(event, seq=seq) for seq, event in enumerate(new[kept:], first_free_seq)]
    return Revision(to=old[kept - 1].seq if kept < len(old) else None, events=changed + added)


def counterparts(old: Sequence[ev.Event], new: Sequence[ev.Event]) -> dict[int, int]:
    """For each old event's seq, that of the new event at its place, or else of the last one in its round."""
    new_places = _places(new)
    seqs = {place: seq for seq, place in new_places.items()}
    round_ends = {round: seq for seq, (round, _) in new_places.items()}
    found = {}
    for seq, (round, index) in _places(old).items():
        end_of_round = round_ends.get(round, new[-1].seq)
        found[seq] = seqs.get((round, index), end_of_round)
    return found


def bare(event: ev.Event) -> ev.Event:
    """Without what differs between two copies of one event."""
    return replace(event, seq=0, time=None)


def joined_notes(old: str, new: str) -> str:
    """Both texts, with no line twice."""
    if old in new:
        return new
    old_lines = old.split("\n")
    more = [line for line in new.split("\n") if line and line not in old_lines]
    return "\n".join([old, *more])[: ev.MAX_TEXT]


def _kind(event: ev.Event) -> object:
    if isinstance(event, ev.RoundScored):
        return ev.RoundDeclared, None
    return type(event), getattr(event, "seat", None)


def _places(events: Sequence[ev.Event]) -> dict[int, Place]:
    places = {}
    round = 0
    start = 0
    for index, event in enumerate(events):
        if isinstance(event, ev.RoundStarted | ev.GameEnded):
            round = getattr(event, "round", THE_END)
            start = index
        places[event.seq] = (round, index - start)
    return places
