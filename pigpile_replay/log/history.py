"""All that a log has ever said of its game, in a form that can be compared between copies of it."""

from collections import defaultdict
from typing import Any

from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import scores_of
from ..engine.history.revisions import bare
from .corrections import TableEntry

Step = int  # names the game up to one event, whatever its seqs, times and scores
Field = tuple[Any, ...]  # ("title",), ("date",), ("table",), ("name", seat), ("round", index) or ("note", step, author)
_RESULTS = (ev.RoundScored, ev.RoundDeclared, ev.TotalsDeclared)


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
        self.values["table",].append(None)
        self._see_header()
        for line in ledger.lines[1:]:
            self._see(line)
        for index in [field[1] for field in self.values if field[0] == "round"]:
            if index >= self._rounds:  # it was taken back
                del self.values["round", index]

    def continues(self, other: "History") -> bool:
        """Whether this log has been where the other one is now, and has got at least as far."""
        if other.steps[-1] not in self.ever_in_force:
            return False
        each_knows_the_other = self.steps[-1] != other.steps[-1] and self.steps[-1] in other.ever_in_force
        return not each_knows_the_other or self.changes >= other.changes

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
            self._set(("table",), TableEntry(correction.agrees_with, correction.table_said))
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
        self._set(("title",), header.title or "")
        self._set(("date",), header.started_at or "")
        for seat, name in enumerate(header.players):
            self._set(("name", seat), name)

    def _see_event(self, event: ev.Event) -> None:
        what: object = (event.type, bare(event))
        if isinstance(event, _RESULTS):
            what = "a result"
            self._set(("round", self._rounds), event.pigs)
            self._rounds += 1
        elif isinstance(event, ev.GameEnded):
            what = "the end"
        step = self._step_at[event.seq] = hash((self.steps[-1], what))
        self.steps.append(step)
        self.ever_in_force.add(step)

    def _see_note(self, note: ev.Noted) -> None:
        field = ("note", self._step_at[note.on], note.author or "")
        if field not in self.values:
            self._set(field, "")
        self._set(field, note.text)

    def _set(self, field: Field, value: object) -> None:
        if self.values[field][-1:] != [value]:
            self.values[field].append(value)
