"""A mover's hand where the log does not show it: what hindsight proves, and what the rest could have been."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from ..engine import State
from ..engine import events as ev
from ..engine.cards import Cards, seen
from ..engine.hindsight.unseen_cards import Hindsight, has_unseen_cards
from ..engine.table import Table
from .beliefs import HandBeliefs, Weights, take_out
from .rollout_input import RolloutInput, seed_number, unseen_cards


def hindsight_of(events: Sequence[ev.Event]) -> Hindsight | None:
    """A round that was scored with no correction is believed as written."""
    return Hindsight(events, forgotten=0) if has_unseen_cards(events) else None


def movers_view(table: Table, seat: int, hindsight: Hindsight | None) -> State:
    """A player knew their own hand, so its proved cards are filled in. Nobody else's are."""
    view = table.to_state(seat)
    return with_cards(view, seat, hindsight.proved_at(table.seq)[seat].hand) if hindsight else view


def with_cards(view: State, seat: int, cards: Cards) -> State:
    hand = view.seats[seat].hand
    known = sorted([*seen(hand), *cards])[: len(hand)]
    unseen = [None] * (len(hand) - len(known))
    filled = replace(view.seats[seat], hand=(*known, *unseen))
    return replace(view, seats=(*view.seats[:seat], filled, *view.seats[seat + 1 :]))


def start_from(view: State, seat: int, beliefs: HandBeliefs) -> RolloutInput:
    """With what the table's play has given away about each hand card that the view lacks."""
    hands = [beliefs.of(n, len(one.hand) - len(one.shown)) for n, one in enumerate(view.seats)]
    for n, one in enumerate(view.seats):
        for card in (Counter(seen(one.hand)) - Counter(one.shown)).elements():
            take_out(hands[n], card)
    return RolloutInput(view, seat, hands)


def possible_hands(start: RolloutInput, count: int, seed: object) -> Iterator[RolloutInput]:
    """The position with different guesses for the mover's unseen cards."""
    rng = Random(seed_number((seed, "hands")))
    view = start.view
    seat = start.seat
    unseen = unseen_cards(view).clip(0).tolist()
    slots = (start.beliefs or [])[seat]
    guesses = dict.fromkeys(_guess(slots, list(unseen), rng) for _ in range(3 * count))
    return (RolloutInput(with_cards(view, seat, cards), seat, start.beliefs) for cards in list(guesses)[:count])


def _guess(slots: Sequence[Weights], unseen: list[int], rng: Random) -> Cards:
    cards = []
    for weights in slots:
        odds = [weight * copies for weight, copies in zip(weights, unseen, strict=True)]
        (card,) = rng.choices(range(len(unseen)), weights=odds if any(odds) else unseen)
        cards.append(card)
        unseen[card] -= 1
    return tuple(sorted(cards))
