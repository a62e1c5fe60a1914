"""The chance that a Slop card fits, from what everybody at the table has seen."""

from collections.abc import Iterable, Iterator
from itertools import chain

from .. import events as ev
from ..cards import CARDS, COPIES, FITTING, fits
from ..table import Holding, Table

_LOWEST_FIT = {top: min(cards) for top, cards in FITTING.items()}  # every higher card fits too


class HandLimits:
    """What pickups prove about the hand cards that nobody else has seen. Iterate over it for the limits.

    A player who takes the pile from a 6 holds nothing that fits on a 6 (ruling 9a), so each unseen card in that hand
    has the limit 6. Call `see` with every event, before the event is applied.
    """

    EVENTS = frozenset({ev.Played, ev.PickedUp, ev.RoundStarted, ev.PositionSet})  # no others change anything

    def __init__(self) -> None:
        self._limits: dict[int, list[int]] = {}  # by seat, rising; cards drawn since have none

    def see(self, event: ev.Event, table: Table) -> None:
        if type(event) is ev.Played:
            if self._limits.get(event.seat):
                self._played(event, table.holdings[event.seat])
        elif type(event) is ev.PickedUp:
            unseen = _unseen_in_hand(table.holdings[event.seat])
            if table.top and not table.options.voluntary_pickup:
                limits = self._limits.get(event.seat, []) + [table.top] * unseen
                self._limits[event.seat] = sorted(limits)[:unseen]
        elif type(event) is ev.RoundStarted or type(event) is ev.PositionSet:
            self._limits.clear()

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self._limits.values())

    def _played(self, event: ev.Played, holding: Holding) -> None:
        limits = self._limits[event.seat]
        shown = list(holding.shown)
        unseen = _unseen_in_hand(holding)
        for card in event.cards:
            if card in shown:
                shown.remove(card)
                continue
            unseen -= 1
            # It may have been any card whose limit allows it. Giving up the tightest one claims the least.
            for limit in limits:
                if not fits(card, limit):
                    limits.remove(limit)
                    break
        del limits[unseen:]  # a real table may have picked up by mistake


def flip_odds(table: Table, limits: Iterable[int] = ()) -> float:
    """The share that would fit of the cards that can still lie in a Slop.

    Without the `HandLimits` it runs low, since it then takes the low cards that are stuck in hands for Slop cards.
    """
    if _LOWEST_FIT[table.top] == CARDS[0]:
        return 1.0
    public = [*table.pile, *filter(None, table.washed)]
    for holding in table.holdings:
        public += holding.shown
        public += holding.face_up
    hidden: list[float] = list(COPIES)
    for card in public:
        hidden[card] -= 1
    # Each limited card is any one of the hidden cards under its limit. Tightest first, this is the exact mean.
    for limit in sorted(limits):
        under = hidden[: _LOWEST_FIT[limit]]
        count = round(sum(under))
        if count:
            kept = 1 - 1 / count
            hidden[: len(under)] = [copies * kept for copies in under]
    return sum(hidden[_LOWEST_FIT[table.top] :]) / sum(hidden)


def _unseen_in_hand(holding: Holding) -> int:
    return len(holding.hand) + holding.unseen - len(holding.shown)
