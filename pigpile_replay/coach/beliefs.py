"""What everybody's play has given away about their unseen hand cards. It uses only what the whole table saw."""

from ..engine import events as ev
from ..engine.cards import HOG_WASH, HOG_WILD, fits
from ..engine.rules.turns import is_move
from ..engine.table import Table

Weights = tuple[int, ...]  # by card: how well it agrees with what has been seen. 0 rules it out
ANY: Weights = (0, *[1000] * HOG_WILD)
# People mostly shed their lowest cards and lay their best face up. A card that they passed over is less likely.
DOUBT = 0.3
LEAST = 20
BEST_CARDS = (HOG_WASH, 12, HOG_WILD, 11, 10)


def take_out(hand: list[Weights], card: int) -> None:
    """Take out the most restricted card that this one can have been, so that no possible hand is ruled out."""

    def suitability(weights: Weights) -> tuple[bool, int, float]:
        is_possible = weights[card] > 0
        cards_ruled_out = weights.count(0)
        likelihood = weights[card] / (sum(weights) or 1)
        return is_possible, cards_ruled_out, likelihood

    hand.remove(max(hand, key=suitability))


class HandBeliefs:
    def __init__(self, size: int) -> None:
        self.hands: list[list[Weights]] = [[] for _ in range(size)]

    def note(self, event: ev.Event, before: Table) -> None:
        if isinstance(event, ev.Drew | ev.Played | ev.PickedUp):
            holding = before.holdings[event.seat]
            self.hands[event.seat] = self.of(event.seat, len(holding.hand) + holding.unseen - len(holding.shown))
        match event:
            case ev.RoundStarted() | ev.PositionSet():
                self.hands = [[] for _ in self.hands]
            case ev.Dealt():
                self.hands[event.seat] = [ANY] * len(event.hand)
            case ev.Drew():
                self.hands[event.seat] += [ANY] * len(event.cards)
            case ev.FaceUpChosen():
                del self.hands[event.seat][: len(event.cards)]
                self._doubt(event.seat, [card for card in BEST_CARDS if card > min(event.cards)])
            case ev.Played() if event.zone == "hand":
                self._played(event, before)
            case ev.PickedUp() if is_move(event, before) and not before.options.voluntary_pickup:  # so nothing fitted
                self.hands[event.seat] = [
                    tuple(0 if fits(card, before.top) else weight for card, weight in enumerate(weights))
                    for weights in self.hands[event.seat]
                ]

    def of(self, seat: int, count: int) -> list[Weights]:
        """For `count` unseen cards. Of cards that came with a declaration, nothing is known."""
        return (self.hands[seat] + [ANY] * count)[:count]

    def _played(self, event: ev.Played, before: Table) -> None:
        shown = list(before.holdings[event.seat].shown)
        hand = self.hands[event.seat]
        for card in event.cards:
            if card in shown:
                shown.remove(card)
            else:
                take_out(hand, card)
        number = min(event.cards)
        passed = [card for card in range(1, min(number, 11)) if card != HOG_WASH and fits(card, before.top)]
        self._doubt(event.seat, [*passed, number])

    def _doubt(self, seat: int, cards: list[int]) -> None:
        self.hands[seat] = [
            tuple(
                max(LEAST, int(weight * DOUBT)) if weight and card in cards else weight
                for card, weight in enumerate(weights)
            )
            for weights in self.hands[seat]
        ]
