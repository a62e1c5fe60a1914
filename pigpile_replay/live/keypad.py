"""What the recorder offers: the cards that can still be there."""

from typing import Literal

from msgspec import Struct

from ..engine.cards import CARDS, COPIES, HOG_WILD, TABLE_CARDS, Cards, fits
from ..engine.rules.check_moves import may_pick_up
from ..engine.table import Table


class KeypadKey(Struct):
    card: int
    most: int  # how many of it the player can have
    fits: bool


class Keypad(Struct):
    seat: int
    zone: Literal["hand", "face_up", "slop", "laying"]  # "laying" while face-up cards are entered
    keys: list[KeypadKey]
    pickups: list[Cards] = []  # the face-up cards that could go with the pile
    may_pick_up: bool = False
    wilds: int = 0  # how many could join a number


def keypad(table: Table, laying: int | None) -> Keypad:
    """For the seat that is `laying` its face-up cards, or else for the seat to move."""
    if laying is not None:
        known = table.holdings[laying].hand
        most = {card: min(TABLE_CARDS, _unplaced(table, card) + known.count(card)) for card in CARDS}
        return Keypad(laying, "laying", keys=[KeypadKey(card, most[card], fits=True) for card in CARDS])
    holding = table.holdings[table.next_seat]
    zone = holding.zone()
    most = {card: _most_to_play(table, card) for card in CARDS}
    is_blind = zone == "slop"
    return Keypad(
        seat=table.next_seat,
        zone=zone,
        keys=[KeypadKey(card, most[card], fits=is_blind or fits(card, table.top)) for card in CARDS],
        pickups=_pickups(zone, most) if table.pile else [],
        may_pick_up=may_pick_up(table, holding),
        wilds=most[HOG_WILD] if table.options.wild_joins and not is_blind else 0,
    )


def _unplaced(table: Table, card: int) -> int:
    """How many of the card are not known to be anywhere."""
    return COPIES[card] - table.counted[card]


def _most_to_play(table: Table, card: int) -> int:
    holding = table.holdings[table.next_seat]
    match holding.zone():
        case "hand":
            return holding.hand.count(card) + min(holding.unseen, _unplaced(table, card))
        case "face_up":
            return holding.face_up.count(card)
        case _:
            could_be_there = _unplaced(table, card) > 0 or card in holding.slop.values()
            return 1 if could_be_there else 0


def _pickups(zone: str, most: dict[int, int]) -> list[Cards]:
    if zone != "face_up":
        return [()]
    return [(card,) * count for card in CARDS for count in range(1, most[card] + 1)]
