"""The chance that a Slop card fits, from what everybody at the table has seen."""

from collections.abc import Iterable, Iterator
from itertools import chain

from .. import events as ev
from ..cards import CARDS, COPIES, DECK, FITTING, Cards
from ..players import TABLE_SIZES
from ..table import Holding, Table

_LOWEST_FIT = {top: min(cards) for top, cards in FITTING.items()}  # every higher card fits too
_COPIES_BELOW = {card: sum(COPIES[:card]) for card in CARDS}
_CARDS_FROM = {card: bytes(range(card, CARDS.stop)) for card in CARDS}


class HandLimits:
    """What pickups prove about the hand cards that nobody else has seen. Iterate over it for the limits.

    A player who takes the pile from a 6 holds nothing that fits on a 6 (ruling 9a), so each unseen card in that hand
    has the limit 6. Call `see` with every event, before the event is applied. A caller that knows an event to be a
    play or a pickup may call its own method instead.
    """

    def __init__(self) -> None:
        self.by_seat: list[list[int]] = [[] for _ in range(max(TABLE_SIZES))]  # rising; later draws have none

    def see(self, event: ev.Event, table: Table) -> None:
        if type(event) is ev.Played:
            self.see_play(event, table)
        elif type(event) is ev.PickedUp:
            self.see_pickup(event, table)
        elif type(event) is ev.RoundStarted or type(event) is ev.PositionSet:
            for limits in self.by_seat:
                limits.clear()

    def see_play(self, event: ev.Played, table: Table) -> None:
        """Remove the limits of the unseen cards among those that are played."""
        limits = self.by_seat[event.seat]
        if not limits:
            return
        holding = table.holdings[event.seat]
        cards = event.cards
        if len(cards) > 1:
            cards = _unseen_among(cards, holding)
        elif cards[0] in holding.shown:
            return
        for card in cards:
            # It may have been any card whose limit allows it. Giving up the tightest one claims the least.
            for limit in limits:
                if card not in FITTING[limit]:
                    limits.remove(limit)
                    break
        del limits[_unseen_in_hand(holding) - len(cards) :]  # a real table may have picked up by mistake

    def see_pickup(self, event: ev.PickedUp, table: Table) -> None:
        if table.top and not table.options.voluntary_pickup:
            unseen = _unseen_in_hand(table.holdings[event.seat])
            limits = self.by_seat[event.seat]
            if unseen:
                limits += [table.top] * unseen
                limits.sort()
            del limits[unseen:]

    def __iter__(self) -> Iterator[int]:
        return chain(*self.by_seat)


def _unseen_among(played: Cards, holding: Holding) -> Cards:
    shown = holding.shown.copy()
    unseen: Cards = ()
    for card in played:
        if card in shown:
            shown.remove(card)
        else:
            unseen += (card,)
    return unseen


def flip_odds(table: Table, limits: Iterable[int] = ()) -> float:
    """The share that would fit of the cards that can still lie in a Slop.

    Without the `HandLimits` it runs low, since it then takes the low cards that are stuck in hands for Slop cards.
    """
    lowest_fit = _LOWEST_FIT[table.top]
    if lowest_fit == CARDS[0]:
        return 1.0
    cards = [*table.pile, *filter(None, table.washed)]
    for holding in table.holdings:
        cards += holding.shown
        cards += holding.face_up
    public = bytearray(cards)
    misfits: float = _hidden_below(lowest_fit, public)
    in_hands = 0
    # Each limited card is any one of the hidden cards under its limit. Tightest first, this is the exact mean.
    limited = list(limits)
    for limit in sorted(set(limited)):
        under = _hidden_below(_LOWEST_FIT[limit], public) - in_hands
        taken = min(limited.count(limit), under)
        if _LOWEST_FIT[limit] <= lowest_fit:
            misfits -= taken
        elif taken:
            misfits = misfits * (under - taken) / under
        in_hands += taken
    left = len(DECK) - len(public) - in_hands
    return (left - misfits) / left


def _hidden_below(card: int, public: bytearray) -> int:
    """The cards are bytes, since those are sifted without a loop, and a first load comes here for every flip."""
    return _COPIES_BELOW[card] - len(public.translate(None, _CARDS_FROM[card]))


def _unseen_in_hand(holding: Holding) -> int:
    return len(holding.hand) + holding.unseen - len(holding.shown)
