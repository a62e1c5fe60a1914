"""What a player means by pointing at cards and pressing a button."""

from msgspec import Struct

from .. import events as ev
from ..moves import Choose, Flip, Move, PickUp, Play
from ..refusal import refuse
from ..table import Table
from .check_moves import wrong_zone


class Gesture(Struct, frozen=True):
    zone: ev.Zone = "hand"
    cards: ev.Cards = ()
    slot: int = 0  # of a Slop card
    take: bool = False  # the button for taking the pile, not the one for playing


def move_meant(table: Table, seat: int, gesture: Gesture) -> Move:
    """The move, which has yet to be judged. Only pointing at the wrong zone is refused here."""
    if gesture.take:
        return PickUp(gesture.cards if gesture.zone == "face_up" else (), seat)
    if gesture.zone != "slop" and not gesture.cards:
        raise refuse("no_cards", 6, player=table.players[seat])
    if gesture.zone != table.holdings[seat].zone():
        raise wrong_zone(table, seat, gesture.zone)
    if gesture.zone == "slop":
        return Flip(gesture.slot, seat=seat)
    return Choose(gesture.cards, seat) if table.choosing else Play(gesture.cards, seat)
