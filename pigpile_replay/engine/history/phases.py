"""The phase of each move of a game."""

from collections.abc import Sequence

from ..events import Event
from ..rules.turns import Phase, is_move, phase_at
from .walk import walk


def phases_of(events: Sequence[Event]) -> dict[int, Phase]:
    """By the move's seq."""
    phases = {}
    phase: Phase = "choosing"
    for step in walk(events):
        if is_move(step.event, step.table):
            phase = phase_at(step.table, so_far=phase)
            phases[step.event.seq] = phase
    return phases
