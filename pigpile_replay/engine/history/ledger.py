"""The bookkeeping of a log: which events are in force, and which notes."""

from bisect import bisect_left
from datetime import datetime
from numbers import Integral
from operator import attrgetter

from msgspec.structs import replace

from ...language import Phrase, PigPileError
from .. import State
from ..events import (
    EXACT_FORMAT,
    NEWEST_FORMAT,
    TOTALS_FORMAT,
    Correction,
    Event,
    GameCorrected,
    GameRevised,
    GameStarted,
    Noted,
    OtherRemark,
    PositionSet,
    TakenBack,
    TotalsDeclared,
)
from ..players import check_players
from ..rules.apply import apply
from ..rules.check_declarations import check_one_per_seat
from ..rules.make_event import due_event
from ..rules.verify import Watch, check_and_apply, checked_table
from ..table import Table, table_from
from .revisions import counterparts, joined_notes

# Positions are kept this many events apart, so that going back costs the same in any length of game.
STRIDE = 32
# Each revision has the rest of the game verified again. This bounds that work as the limit on lines bounds all other.
MOST_REVISED_EVENTS = 1_000_000
_REQUIRED = {EXACT_FORMAT: "taken_up_at", TOTALS_FORMAT: "totals_only"}
_SEQ = attrgetter("seq")
_REMARKS = frozenset({TakenBack, Noted, GameCorrected, GameRevised, OtherRemark})
_NEWER_EVENTS = frozenset({PositionSet, TotalsDeclared})


class Ledger:
    """A log's lines, verified and added up.

    `events` are the game events in force, and `table` is the position after them. Both change in place, and a
    take-back gives a new `table`, so do not hold on to either across an `append`.
    """

    def __init__(self, header: Event) -> None:
        if not isinstance(header, GameStarted):
            raise PigPileError(Phrase("log.no_start", type=header.type))
        check_format(header.format)
        _check_stamp(header, 0)
        if header.taken_up_at and header.format < EXACT_FORMAT:  # format 1 ignores the fields that it does not know
            header = replace(header, taken_up_at=None)
        field = _REQUIRED.get(header.format)
        if field and not getattr(header, field):
            raise PigPileError(Phrase("log.other_format", format=header.format, field=field))
        self.header = header  # as corrected
        self.first_players = header.players
        self.corrections: list[Correction] = []
        self.table = checked_table(header)
        self.events: list[Event] = [header]
        self.lines: list[Event] = [header]  # every one, in force or not
        self.next_seq = 1
        self._last_take_back = 0
        self._revised_events = 0
        self._notes: dict[int, dict[str, Noted]] = {}  # by event, then by author
        self._stands_after: dict[int, int] = {}  # for each remark, the game event then last in force
        self._moved_to: dict[int, int] = {}  # for each event that a revision dropped, the one at its place
        self._checkpoints: list[State] = [self.table.to_state()]

    def append(self, event: Event, watch: Watch | None = None) -> None:
        """Take the next line, or raise and stay as before. `watch` is shown a sound game event before it is applied."""
        if event.seq != self.next_seq or event.time is not None:
            _check_stamp(event, self.next_seq)
        if type(event) in _REMARKS:
            self._remark(event, watch)
        else:
            if type(event) in _NEWER_EVENTS:
                event = self._in_this_format(event)
            check_and_apply(self.table, event, watch)
            self.events.append(event)
        self.lines.append(event)
        self.next_seq += 1

    def add(self, event: Event) -> None:
        """Append an event under the next seq, whatever seq it came with."""
        self.append(replace(event, seq=self.next_seq))

    @property
    def version(self) -> int:
        """The seq of the last line that changed the position. Notes do not."""
        return max(self.events[-1].seq, self._last_take_back)

    def settle(self, *but_not: type[Event]) -> None:
        """Append what is due, with its cards unseen, up to an event of one of these kinds."""
        while self.table.due and not isinstance(self.table.due[0], but_not):
            self.append(due_event(self.table, iter(()), self.next_seq))

    @property
    def notes(self) -> list[Noted]:
        return [note for seq in sorted(self._notes) for note in self._notes[seq].values()]

    def lines_from(self, seq: int) -> list[Event]:
        """The lines from `seq` on."""
        start = bisect_left(self.lines, seq, key=_SEQ)
        return self.lines[start:] if start else [self.header, *self.lines[1:]]

    def seq_in_force(self, seq: int) -> int:
        """`seq` if that event is in force. For a remark, the game event that was the last in force then."""
        return self.events[self._index_for(seq)].seq

    def table_at(self, seq: int) -> Table:
        """A table of the caller's own."""
        return self._table_after(self._index_for(seq))

    def _index_for(self, seq: int) -> int:
        is_whole_number = isinstance(seq, Integral) and not isinstance(seq, bool)
        if not is_whole_number or not 0 <= seq < self.next_seq:
            raise PigPileError(Phrase("log.no_such_seq", seq=repr(seq), last=self.next_seq - 1))
        wanted = self._stands_after.get(seq, seq)
        while wanted in self._moved_to:
            wanted = self._moved_to[wanted]
        index = self._index(wanted)
        if index is None:
            raise PigPileError(Phrase("log.voided", seq=seq))
        return index

    def _remark(self, event: Event, watch: Watch | None) -> None:
        if isinstance(event, TakenBack):
            index = self._in_force("to", event.to)
            self.table = self._table_after(index)
            self._last_take_back = event.seq
            for voided in self.events[index + 1 :]:
                self._notes.pop(voided.seq, None)
            del self.events[index + 1 :]
            del self._checkpoints[index // STRIDE + 1 :]
        elif isinstance(event, Noted):
            self._in_force("on", event.on)
            by_author = self._notes.setdefault(event.on, {})
            by_author.pop(event.author or "", None)
            if event.text:
                by_author[event.author or ""] = event
        elif isinstance(event, Correction):
            self._correct(event, watch)
        self._stands_after[event.seq] = self.events[-1].seq

    def _correct(self, event: Correction, watch: Watch | None) -> None:
        check_one_per_seat(self.header.players, "players", len(event.players))
        check_players(event.players)
        if isinstance(event, GameRevised):
            self._revise(event, watch)
        self.header = event.applied_to(self.header)
        self.events[0] = self.header
        self.table.players = event.players
        self.corrections.append(event)

    def _revise(self, revision: GameRevised, watch: Watch | None) -> None:
        """Verify the game again from the first event that changes. Only then is anything changed."""
        end = len(self.events) if revision.to is None else self._in_force("to", revision.to) + 1
        start = end
        replacing: dict[int, Event] = {}
        added: list[Event] = []
        for event in map(self._in_this_format, revision.events):
            if event.seq > revision.seq:
                _check_stamp(event, revision.seq + 1 + len(added))
                added.append(event)
                continue
            index = self._index(event.seq)
            if index is None or not 0 < index < end:
                raise PigPileError(Phrase("log.not_in_force", field="events.seq", seq=event.seq))
            _check_stamp(event, event.seq)
            replacing[event.seq] = event
            start = min(start, index)
        if self._revised_events + len(self.events) > MOST_REVISED_EVENTS:
            raise PigPileError(Phrase("log.too_many_revisions"))
        rest = [replacing.get(event.seq, event) for event in self.events[start:end]] + added
        table = self._table_after(start - 1)
        for event in rest:
            check_and_apply(table, event, watch)

        self._revised_events += len(self.events)
        events = self.events[:start] + rest
        if end < len(self.events):
            self._hand_over(self.events[end:], counterparts(self.events, events))
        self.events[:] = events
        self.table = table
        del self._checkpoints[(start - 1) // STRIDE + 1 :]
        self.next_seq += len(added)
        self._last_take_back = revision.seq

    def _hand_over(self, dropped: list[Event], new_seqs: dict[int, int]) -> None:
        """Links to dropped events, and the notes on them, go to the events that stand at their places."""
        for event in dropped:
            seq = new_seqs[event.seq]
            self._moved_to[event.seq] = seq
            for author, note in self._notes.pop(event.seq, {}).items():
                there = self._notes.setdefault(seq, {})
                text = joined_notes(there[author].text, note.text) if author in there else note.text
                there[author] = replace(note, on=seq, text=text)

    def _in_this_format(self, event: Event) -> Event:
        if type(event) is PositionSet and self.header.format < EXACT_FORMAT:
            return replace(event, exact=None)
        if type(event) is TotalsDeclared and self.header.format < TOTALS_FORMAT:
            raise PigPileError(Phrase("log.totals_format", format=TOTALS_FORMAT))
        return event

    def _index(self, seq: int) -> int | None:
        index = bisect_left(self.events, seq, key=_SEQ)
        is_there = index < len(self.events) and self.events[index].seq == seq
        return index if is_there else None

    def _in_force(self, field: str, seq: int) -> int:
        index = self._index(seq)
        if index is None:
            raise PigPileError(Phrase("log.not_in_force", field=field, seq=seq))
        return index

    def _table_after(self, index: int) -> Table:
        nearest = min(index // STRIDE, len(self._checkpoints) - 1)
        table = table_from(self._checkpoints[nearest])
        table.players = self.header.players
        for step in range(nearest * STRIDE + 1, index + 1):
            apply(table, self.events[step])
            if step == len(self._checkpoints) * STRIDE:
                # Not `append`: another thread that reads this game may add the same checkpoint meanwhile.
                number = step // STRIDE
                self._checkpoints[number : number + 1] = [table.to_state()]
        return table


def check_format(format: object) -> None:
    if type(format) is int and not 1 <= format <= NEWEST_FORMAT:
        key = "log.newer_format" if format > NEWEST_FORMAT else "log.no_such_format"
        raise PigPileError(Phrase(key, format=format, known=NEWEST_FORMAT))


def _check_stamp(event: Event, seq: int) -> None:
    if event.seq != seq:
        raise PigPileError(Phrase("log.wrong_seq", seq=event.seq, due=seq))
    if event.time is not None:
        try:
            has_offset = datetime.fromisoformat(event.time).tzinfo is not None
        except ValueError:
            has_offset = False
        if not has_offset:
            raise PigPileError(Phrase("log.bad_time", value=event.time[:60]))
