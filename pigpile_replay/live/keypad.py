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
    unplaced = {card: COPIES[card] - table.counted[card] for card in CARDS}
    if laying is not None:
        known = table.holdings[laying].hand
        keys = [KeypadKey(card, min(TABLE_CARDS, unplaced[card] + known.count(card)), True) for card in CARDS]
        return Keypad(laying, "laying", keys)
    holding = table.holdings[table.next_seat]
    zone = holding.zone()
    if zone == "hand":
        most = {card: holding.hand.count(card) + min(holding.unseen, unplaced[card]) for card in CARDS}
    elif zone == "face_up":
        most = {card: holding.face_up.count(card) for card in CARDS}
    else:
        most = {card: min(1, unplaced[card] + [*holding.slop.values()].count(card)) for card in CARDS}
    keys = [KeypadKey(card, most[card], zone == "slop" or fits(card, table.top)) for card in CARDS]
    with_pile: list[Cards] = (
        [(card,) * (n + 1) for card in CARDS for n in range(most[card])] if zone == "face_up" else [()]
    )
    wilds = most[HOG_WILD] if table.options.wild_joins and zone != "slop" else 0
    return Keypad(
        table.next_seat,
        zone,
        keys,
        with_pile if table.pile else [],
        may_pick_up(table, holding),
        wilds,
    )
