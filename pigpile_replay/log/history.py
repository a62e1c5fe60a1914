"""All that a log has ever said of its game, in a form that can be compared between copies of it."""

from collections import defaultdict
from typing import Any, Literal, NamedTuple

from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import scores_of
from ..engine.history.revisions import bare
from .corrections import TableEntry

Step = int  # names the game up to one event, whatever its seqs, times and scores
_RESULTS = (ev.RoundScored, ev.RoundDeclared, ev.TotalsDeclared)


class Field(NamedTuple):
    """One thing that can be corrected."""

    kind: Literal["title", "date", "table", "name", "round", "note"]
    place: int = 0  # the seat of a name, the index of a round, or the step that a note is on
    author: str = ""  # of a note


TITLE = Field("title")
DATE = Field("date")
TABLE = Field("table")  # what a table last said of the game


class History:
    """`steps` goes with the events in force, and `values` has each value that a field has had, oldest first."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.steps: list[Step] = [hash((ledger.first_players, ledger.table.options))]
        self.values: defaultdict[Field, list[Any]] = defaultdict(list)
        self.changes = 0  # lines that added or took back events
        self.ever_in_force = set(self.steps)
        self._replayed = Ledger(ledger.lines[0])
        self._step_at = {0: self.steps[0]}
        self._rounds = 0
        self.values[TABLE].append(None)
        self._see_header()
        for line in ledger.lines[1:]:
            self._see(line)
        taken_back = [field for field in self.values if field.kind == "round" and field.place >= self._rounds]
        for field in taken_back:
            del self.values[field]

    def continues(self, other: "History") -> bool:
        """Whether this log has been where the other one is now, and has got at least as far."""
        if other.steps[-1] not in self.ever_in_force:
            return False
        if self.steps[-1] == other.steps[-1]:
            return True
        other_has_been_here = self.steps[-1] in other.ever_in_force
        if other_has_been_here:  # one of them has taken moves back, and that one has changed more often
            return self.changes >= other.changes
        return True

    def _see(self, line: ev.Event) -> None:
        self._replayed.append(line)
        events = self._replayed.events
        if isinstance(line, ev.Noted):
            self._see_note(line)
        elif isinstance(line, ev.TakenBack):
            del self.steps[len(events) :]
            self._rounds = len(scores_of(events))
            self.changes += 1
        elif isinstance(line, ev.Correction):
            self._see_correction(line)
        elif not isinstance(line, ev.OtherRemark):
            self._see_event(line)
            self.changes += 1

    def _see_correction(self, correction: ev.Correction) -> None:
        self._see_header()
        if correction.agrees_with:
            self._set(TABLE, TableEntry(correction.agrees_with, correction.table_said))
        if isinstance(correction, ev.GameRevised):
            last_step = self.steps[-1]
            del self.steps[1:]
            self._rounds = 0
            for event in self._replayed.events[1:]:
                self._see_event(event)
            for note in self._replayed.notes:
                self._see_note(note)
            if self.steps[-1] != last_step:
                self.changes += 1

    def _see_header(self) -> None:
        header = self._replayed.header
        self._set(TITLE, header.title or "")
        self._set(DATE, header.started_at or "")
        for seat, name in enumerate(header.players):
            self._set(Field("name", seat), name)

    def _see_event(self, event: ev.Event) -> None:
        what: object = (event.type, bare(event))
        if isinstance(event, _RESULTS):
            what = "a result"
            self._set(Field("round", self._rounds), event.pigs)
            self._rounds += 1
        elif isinstance(event, ev.GameEnded):
            what = "the end"
        step = hash((self.steps[-1], what))
        self._step_at[event.seq] = step
        self.steps.append(step)
        self.ever_in_force.add(step)

    def _see_note(self, note: ev.Noted) -> None:
        field = Field("note", self._step_at[note.on], note.author or "")
        if field not in self.values:
            self._set(field, "")
        self._set(field, note.text)

    def _set(self, field: Field, value: object) -> None:
        past = self.values[field]
        if not past or past[-1] != value:
            past.append(value)
