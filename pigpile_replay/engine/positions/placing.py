"""Which cards can still be somewhere: for setting a position up, and for moves with cards that are unseen."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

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
    full = {"face_up": len(holding.face_up), "slop": len(holding.slop)}.get(place, 0) >= TABLE_CARDS
    if full or spare_cards(table) <= 0:
        return []
    cards = [card for card in CARDS if table.counted[card] - table.washed.count(card) < COPIES[card]]
    if place == "pile":  # a card that washes would not stay there
        washing = (HOG_WASH, table.top if table.run + 1 >= WASHING_RUN else None)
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
        turned = [(move, [card] if (card := holding.slop[move.slot]) else pool) for move in moves if type(move) is Flip]
        return list({card: replace(move, card=card) for move, cards in turned for card in cards}.values())
    known = list(holding.hand)
    unseen = holding.unseen
    for card, copies in pool.items() if unseen else ():
        for more in range(1, min(copies, unseen) + 1):
            wilds = min(unseen - more, pool[HOG_WILD]) if card != HOG_WILD else 0
            holding.hand = known + [card] * more + [HOG_WILD] * wilds
            moves += list_moves(table, seat)
    return list(dict.fromkeys(moves))
