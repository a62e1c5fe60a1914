"""The chance that a Slop card fits."""

from .cards import CARDS, COPIES, fits, seen
from .table import Table


def flip_odds(table: Table) -> float:
    """The share that would fit of the cards whose place the table does not know."""
    public = table.pile + seen(table.washed)
    for holding in table.holdings:
        public += holding.shown + holding.face_up
    hidden = {card: COPIES[card] - public.count(card) for card in CARDS}
    return sum(count for card, count in hidden.items() if fits(card, table.top)) / sum(hidden.values())
