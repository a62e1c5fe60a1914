"""The chance that a Slop card fits, from what everybody at the table has seen."""

from collections.abc import Iterable, Sequence

from .. import events as ev
from ..cards import CARDS, COPIES, FITTING, seen
from ..options import Options
from ..rules.apply import apply
from ..table import Table

_LOWEST_FIT = {top: min(cards) for top, cards in FITTING.items()}  # every higher card fits too
_SETTING_UP = frozenset({ev.RoundStarted, ev.Dealt, ev.FaceUpChosen, ev.PositionSet})


def flip_odds(top: int | None, hidden: Sequence[int], limits: Sequence[int] = ()) -> float:
    """The share that would fit on `top` of the cards that can still lie in a Slop.

    `hidden` and `limits` are the `counts` and `limits` of `HiddenCards`. Without the limits it runs low, since it then
    takes the low cards that are stuck in hands for Slop cards.
    """
    lowest_fit = _LOWEST_FIT[top]
    if lowest_fit == CARDS[0]:
        return 1.0
    misfits: float = sum(hidden[:lowest_fit])
    in_hands = 0
    # Each limited card is any one of the hidden cards under its limit. Tightest first, this is the exact mean.
    for limit in sorted(set(limits)):
        under = sum(hidden[: _LOWEST_FIT[limit]]) - in_hands
        taken = min(limits.count(limit), under)
        if _LOWEST_FIT[limit] <= lowest_fit:
            misfits -= taken
        elif taken:
            misfits = misfits * (under - taken) / under
        in_hands += taken
    left = sum(hidden) - in_hands
    return (left - misfits) / left


class _Hand:
    """What the others know of one seat's hand."""

    __slots__ = ("limits", "shown", "unseen")

    def __init__(self) -> None:
        self.shown = [0] * len(COPIES)  # by card
        self.unseen = 0
        self.limits: list[int] = []  # rising; later draws have none


class HiddenCards:
    """The cards that the table has not seen, and what pickups prove about those of them that are in hands.

    A player who takes the pile from a 6 holds nothing that fits on a 6 (ruling 9a), so each unseen card in that hand
    has the limit 6. It counts the cards that events name, which is quicker than searching a table for them.
    """

    def __init__(self, players: tuple[str, ...], options: Options) -> None:
        self._players = players
        self._options = options
        self._gather()

    @property
    def limits(self) -> list[int]:
        return [limit for hand in self._hands for limit in hand.limits]

    def follow(self, events: Iterable[ev.Event], tops: Iterable[int]) -> list[float]:
        """Take in a game's next events, each with its `Table.top` before it, or 0. Gives the odds of their flips."""
        odds = []
        for event, top in zip(events, tops, strict=True):
            if type(event) is ev.Played:
                if event.zone == "hand":
                    hand = self._hands[event.seat]
                    for card in event.cards:
                        if hand.shown[card]:
                            hand.shown[card] -= 1
                        else:
                            self._reveal(card, hand)
            elif type(event) is ev.Drew:
                self._hands[event.seat].unseen += len(event.cards)
            elif type(event) is ev.PickedUp:
                self._see_pickup(event, top)
            elif type(event) is ev.Flipped:
                odds.append(flip_odds(top or None, self.counts, self.limits))
                self.counts[event.card] -= 1
            elif type(event) in _SETTING_UP:
                self._see_setting_up(event)
        return odds

    def _gather(self) -> None:
        self.counts = list(COPIES)  # by card
        self._hands = [_Hand() for _ in self._players]

    def _reveal(self, card: int, hand: _Hand) -> None:
        self.counts[card] -= 1
        hand.unseen -= 1
        # It may have been any card whose limit allows it. Giving up the tightest one claims the least.
        for limit in hand.limits:
            if card not in FITTING[limit]:
                hand.limits.remove(limit)
                return
        del hand.limits[hand.unseen :]  # a real table may have picked up by mistake

    def _see_pickup(self, event: ev.PickedUp, top: int) -> None:
        hand = self._hands[event.seat]
        shown = hand.shown
        for card in event.cards + event.face_up:
            shown[card] += 1
        if top and hand.unseen and not self._options.voluntary_pickup:
            hand.limits = sorted(hand.limits + [top] * hand.unseen)[: hand.unseen]

    def _see_setting_up(self, event: ev.Event) -> None:
        if type(event) is ev.RoundStarted:
            self._gather()
        elif type(event) is ev.Dealt:
            self._hands[event.seat].unseen = len(event.hand)
            self._see_cards(event.face_up)
        elif type(event) is ev.FaceUpChosen:  # they leave the hand as a play's cards do
            self.follow([ev.Played(seq=0, seat=event.seat, zone="hand", cards=event.cards)], [0])
        elif type(event) is ev.PositionSet:
            self._see_position(event)

    def _see_position(self, event: ev.PositionSet) -> None:
        """The engine decides which of the cards that had been shown are still known."""
        table = Table(self._players, self._options)
        for holding, hand in zip(table.holdings, self._hands, strict=True):
            holding.shown = [card for card in CARDS for _ in range(hand.shown[card])]
        apply(table, event)
        self._gather()
        self._see_cards(table.pile + seen(table.washed))
        for holding, hand in zip(table.holdings, self._hands, strict=True):
            self._see_cards(holding.shown + holding.face_up)
            hand.shown = [holding.shown.count(card) for card in range(len(COPIES))]
            hand.unseen = len(holding.hand) + holding.unseen - len(holding.shown)

    def _see_cards(self, cards: Iterable[int]) -> None:
        for card in cards:
            self.counts[card] -= 1
