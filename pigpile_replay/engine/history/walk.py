"""The one walk through a game's events. Scenes, frames, lessons, sheets and the coach all use it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..events import Event, GameStarted
from ..rules.apply import apply, new_table
from ..table import Table


class Step:
    """An event, and the table that it is about to change."""

    __slots__ = ("_applied", "event", "table")

    def __init__(self, event: Event, table: Table) -> None:
        self.event = event
        self.table = table
        self._applied = False

    def apply(self) -> Table:
        """Let the event happen, and give the table after it. Calling it again does no more."""
        if not self._applied:
            apply(self.table, self.event)
            self._applied = True
        return self.table


def walk(events: Sequence[Event]) -> Iterator[Step]:
    """A step for each verified event after `game_started`.

        for step in walk(game.events):
            before = len(step.table.pile)
            after = len(step.apply().pile)

    For speed all steps share one table, which changes in place. Keep `table.to_state()`, never the table.
    """
    header = events[0]
    assert isinstance(header, GameStarted)
    table = new_table(header)
    for event in islice(events, 1, None):
        step = Step(event, table)
        yield step
        step.apply()
