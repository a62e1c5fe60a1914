"""What a move and a turn are. Nothing else in the project decides this.

A move is something that a player chose: face-up cards, a play, a flip, or taking the pile. The pickup after a flip
that does not fit is no move, since the rules force it.

A turn starts with a play, a flip or a pickup, and holds its bonus plays and all that follows from them, up to but
not including the round's score. A skipped player has no turn.

A turn is early if the draw pile has a card when it begins, and else late.
"""

from typing import Literal

from .. import events as ev
from ..moves import Choose, Flip, Move, PickUp, Play
from ..state import State
from ..table import Table

Phase = Literal["choosing", "early", "late"]
TURN_EVENTS = (ev.Played, ev.Flipped, ev.PickedUp, ev.Washed, ev.Reversed, ev.Drew, ev.WentOut, ev.Skipped)
_MOVE_EVENTS = frozenset({ev.FaceUpChosen, ev.Played, ev.Flipped, ev.PickedUp})


def seat_to_act(position: Table | State) -> int:
    """The first seat that has yet to choose its face-up cards, or else the next to move."""
    return position.choosing[0] if position.choosing else position.next_seat


def is_move(event: ev.Event, before: Table) -> bool:
    return type(event) in _MOVE_EVENTS and not before.due


def move_in(event: ev.Event, before: Table) -> Move | None:
    """The move that an event records, if it records one."""
    if not is_move(event, before):
        return None
    if type(event) is ev.Played:  # nearly every move, and a pattern is slow
        return Play(event.cards)
    match event:
        case ev.FaceUpChosen(cards=cards):
            return Choose(cards)
        case ev.Flipped(slot=slot, card=card):
            return Flip(slot, card)
        case ev.PickedUp(face_up=face_up):
            return PickUp(face_up)
    return None


def follows_a_move(event: ev.Event, before: Table) -> bool:
    """True of what a move brings about in its round: washes, draws, skips and the like, and the score."""
    return isinstance(event, (*TURN_EVENTS, ev.RoundScored)) and not is_move(event, before)


def starts_turn(event: ev.Event, before: Table) -> bool:
    return type(event) in _MOVE_EVENTS and not (before.due or before.bonus or before.choosing)


def phase_at(before: Table, so_far: Phase) -> Phase:
    """Of the move that is made at this table. A bonus play stays in the phase that its turn has had `so_far`."""
    if before.bonus and so_far != "choosing":  # a position that is set may begin with a bonus play
        return so_far
    if before.choosing:
        return "choosing"
    return "early" if before.draw_pile else "late"


def turn_is_over(after: Table) -> bool:
    """Whether the turn has ended with the event that led to this table."""
    if after.due:
        return not isinstance(after.due[0], TURN_EVENTS)
    return not after.bonus
