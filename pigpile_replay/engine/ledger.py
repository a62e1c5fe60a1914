"""The bookkeeping of a log: which events are in force, and which notes."""

from bisect import bisect_left
from datetime import datetime
from heapq import merge
from numbers import Integral
from operator import attrgetter

from msgspec.structs import replace

from ..language import Phrase, PigPileError
from . import State
from .apply import apply
from .check_declarations import check_one_per_seat
from .events import (
    EXACT_FORMAT,
    NEWEST_FORMAT,
    TOTALS_FORMAT,
    Event,
    GameCorrected,
    GameStarted,
    Noted,
    OtherRemark,
    PositionSet,
    TakenBack,
    TotalsDeclared,
)
from .make_event import due_event
from .players import check_players
from .table import Table, table_from
from .verify import Watch, check_and_apply, checked_table

# Positions are kept this many events apart, so that going back costs the same in any length of game.
STRIDE = 32
_REQUIRED = {EXACT_FORMAT: "taken_up_at", TOTALS_FORMAT: "totals_only"}
_SEQ = attrgetter("seq")
_REMARKS = frozenset({TakenBack, Noted, GameCorrected, OtherRemark})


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
        if (field := _REQUIRED.get(header.format)) and not getattr(header, field):
            raise PigPileError(Phrase("log.other_format", format=header.format, field=field))
        self.header = header  # as corrected
        self.first_players = header.players
        self.corrections: list[GameCorrected] = []
        self.table = checked_table(header)
        self.events: list[Event] = [header]
        self.next_seq = 1
        self._last_take_back = 0
        self._remarks: list[Event] = []
        self._notes: dict[int, dict[str, Noted]] = {}  # by event, then by author
        self._stands_after: dict[int, int] = {}  # for each remark, the game event then last in force
        self._checkpoints: list[State] = [self.table.to_state()]

    def append(self, event: Event, watch: Watch | None = None) -> None:
        """Take the next line, or raise and stay as before. `watch` is shown a sound game event before it is applied."""
        if event.seq != self.next_seq or event.time is not None:
            _check_stamp(event, self.next_seq)
        if type(event) in _REMARKS:
            self._remark(event)
        else:
            if type(event) is PositionSet and self.header.format < EXACT_FORMAT:
                event = replace(event, exact=None)
            elif type(event) is TotalsDeclared and self.header.format < TOTALS_FORMAT:
                raise PigPileError(Phrase("log.totals_format", format=TOTALS_FORMAT))
            check_and_apply(self.table, event, watch)
            self.events.append(event)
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
        """The events in force and the remarks from `seq` on, in their order."""
        tails = (events[bisect_left(events, seq, key=_SEQ) :] for events in (self.events, self._remarks))
        return list(merge(*tails, key=_SEQ))

    def seq_in_force(self, seq: int) -> int:
        """`seq` if that event is in force. For a remark, the game event that was the last in force then."""
        return self.events[self._index_for(seq)].seq

    def table_at(self, seq: int) -> Table:
        """A table of the caller's own."""
        return self._table_after(self._index_for(seq))

    def _index_for(self, seq: int) -> int:
        if isinstance(seq, bool) or not isinstance(seq, Integral) or not 0 <= seq < self.next_seq:
            raise PigPileError(Phrase("log.no_such_seq", seq=repr(seq), last=self.next_seq - 1))
        index = self._index(self._stands_after.get(seq, seq))
        if index is None:
            raise PigPileError(Phrase("log.voided", seq=seq))
        return index

    def _remark(self, event: Event) -> None:
        if isinstance(event, TakenBack):
            index = self._in_force("to", event.to)
            self.table, self._last_take_back = self._table_after(index), event.seq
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
        elif isinstance(event, GameCorrected):
            self._correct(event)
        self._remarks.append(event)
        self._stands_after[event.seq] = self.events[-1].seq

    def _correct(self, event: GameCorrected) -> None:
        check_one_per_seat(self.header.players, "players", len(event.players))
        check_players(event.players)
        self.events[0] = self.header = event.applied_to(self.header)
        self.table.players = event.players
        self.corrections.append(event)

    def _index(self, seq: int) -> int | None:
        index = bisect_left(self.events, seq, key=_SEQ)
        return index if index < len(self.events) and self.events[index].seq == seq else None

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
                self._checkpoints.append(table.to_state())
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
