"""Which cards can still be somewhere: for setting a position up, and for moves with cards that are unseen."""

from collections import Counter
from typing import Literal

from ..cards import CARDS, COPIES, DECK, HOG_WASH, HOG_WILD, TABLE_CARDS, fits
from ..events import Zone
from ..moves import Flip, Move
from ..rules.consequences import WASHING_RUN
from ..rules.legal import list_moves
from ..state import State
from ..table import Table, table_from

Place = Zone | Literal["pile"]


def unplaced_cards(state: State) -> list[int]:
    """The cards, rising, whose place the position does not know."""
    counted = table_from(state).counted
    return [card for card in CARDS for _ in range(COPIES[card] - counted[card])]


def spare_cards(table: Table) -> int:
    """How many of the deck's cards are not in play."""
    return len(DECK) - len(table.pile) - table.draw_pile - sum(holding.cards_left() for holding in table.holdings)


def placeable(table: Table, place: Place, seat: int) -> list[int | None]:
    """The cards that could be added there. None is an unseen one."""
    holding = table.holdings[seat]
    already_there = {"face_up": len(holding.face_up), "slop": len(holding.slop)}
    is_full = already_there.get(place, 0) >= TABLE_CARDS
    if is_full or spare_cards(table) <= 0:
        return []
    cards = [card for card in CARDS if table.counted[card] - table.washed.count(card) < COPIES[card]]
    if place == "pile":  # a card that washes would not stay there
        washing: list[int | None] = [HOG_WASH]
        if table.run + 1 >= WASHING_RUN:
            washing.append(table.top)
        return [card for card in cards if fits(card, table.top) and card not in washing]
    return [*cards] if place == "face_up" else [*cards, None]


def conceivable_moves(state: State) -> list[Move]:
    """Every move that the seat to move could make, whatever its unseen cards are."""
    table = table_from(state)
    seat = state.next_seat
    pool = Counter(unplaced_cards(state))
    holding = table.holdings[seat]
    moves = list_moves(table, seat)
    if holding.zone() == "slop":
        flips: dict[int, Move] = {}  # one for each card that could turn up
        for slot, known_card in holding.slop.items():
            for card in [known_card] if known_card else pool:
                flips[card] = Flip(slot, card)
        return list(flips.values()) if moves else []
    known = list(holding.hand)
    unseen = holding.unseen
    for card, copies in pool.items():
        for more in range(1, min(copies, unseen) + 1):
            wilds = min(unseen - more, pool[HOG_WILD]) if card != HOG_WILD else 0
            holding.hand = known + [card] * more + [HOG_WILD] * wilds
            moves += list_moves(table, seat)
    return list(dict.fromkeys(moves))
