"""Whole deals that agree with a view, for playing the coach's lines through the engine."""

from collections import Counter
from dataclasses import dataclass
from functools import reduce

from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach.lines import imagine
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.cards import DECK, HOG_WILD, seen
from pigpile_replay.engine.positions.notation import read_move


@dataclass(eq=False)
class Hidden:
    card: int | None = None
    below: int = HOG_WILD + 1  # its holder had to take a pile with this on top


def unseen_in(view):
    held = [card for seat in view.seats for card in seat.hand + seat.face_up + seat.slop]
    return Counter(DECK) - Counter(seen([*view.pile, *view.washed, *held]))


def filled(view, hands, slops):
    """The view with these cards, by seat, in place of its unseen ones."""
    seats = [
        replace(seat, hand=tuple(sorted([*seen(seat.hand), *hand])), slop=tuple(slop))
        for seat, hand, slop in zip(view.seats, hands, slops, strict=True)
    ]
    return replace(view, perspective="all", seats=tuple(seats))


def random_deal(view, rng):
    """A state in which every card is known, and its draw pile."""
    cards = list(unseen_in(view).elements())
    rng.shuffle(cards)
    hands = [[cards.pop() for _ in range(seat.hand.count(None))] for seat in view.seats]
    slops = [[cards.pop() for _ in seat.slop] for seat in view.seats]
    return filled(view, hands, slops), cards[: view.draw_pile]


def deal_for(view, line):
    """A deal on which the line can happen."""
    hands = [[Hidden() for _ in range(seat.hand.count(None))] for seat in view.seats]
    slops = [{slot: Hidden() for slot in seat.slots} for seat in view.seats]
    draws = []
    held = [list(hand) for hand in hands]
    state = view
    for events in imagine(view, line):
        for event in events:
            if isinstance(event, ev.Drew):
                drawn = [Hidden() for _ in event.cards]
                draws += drawn
                held[event.seat] += drawn
            elif isinstance(event, ev.Flipped):
                slops[event.seat][event.slot].card = event.card
            elif isinstance(event, ev.Played) and event.zone == "hand":
                for card in (Counter(event.cards) - Counter(state.seats[event.seat].hand)).elements():
                    hidden = min((one for one in held[event.seat] if card < one.below), key=lambda one: one.below)
                    hidden.card = card
                    held[event.seat].remove(hidden)
            elif isinstance(event, ev.PickedUp) and not view.options.voluntary_pickup:
                for hidden in held[event.seat]:
                    hidden.below = min(hidden.below, state.top)
            state = pp.evolve(state, event)
    every = [*(one for hand in hands for one in hand), *(one for slop in slops for one in slop.values()), *draws]
    spare = unseen_in(view)
    spare.subtract(one.card for one in every if one.card)
    assert min(spare.values(), default=0) >= 0
    open_places = sorted((one for one in every if not one.card), key=lambda one: one.below)
    for hidden, card in zip(open_places, sorted(spare.elements()), strict=False):
        hidden.card = card
    hand_cards = [[one.card for one in hand] for hand in hands]
    slop_cards = [[one.card for one in slop.values()] for slop in slops]
    return filled(view, hand_cards, slop_cards), [one.card for one in draws]


def make(state, move, draw_pile):
    """The state after a move that the engine allows, and the move's events. Drawn cards leave `draw_pile`."""
    events = pp.decide(state, move, draw_pile)
    del draw_pile[: sum(len(event.cards) for event in events if isinstance(event, ev.Drew))]
    return reduce(pp.evolve, events, state), events


def replay(view, line):
    """The line's events on a whole deal that agrees with the view. They must be those that the coach imagines."""
    state, draw_pile = deal_for(view, line)
    for dealt, known in zip(state.seats, view.seats, strict=True):
        assert len(dealt.hand) == len(known.hand)
        assert Counter(seen(known.hand)) <= Counter(dealt.hand)
    happened = []
    for step, imagined in zip(line.steps, imagine(view, line), strict=True):
        move = replace(read_move(step.move), seat=step.seat)
        if isinstance(move, pp.Flip):
            move = replace(move, slot=state.seats[step.seat].slots[0])
        state, events = make(state, move, draw_pile)
        assert [_unseen(event) for event in events if event.type not in ("round_scored", "game_ended")] == imagined
        happened += imagined
    return happened


def is_outcome(event, outcome):
    if outcome.kind == "takes":
        return isinstance(event, ev.PickedUp) and event.seat == outcome.seat
    went_out = isinstance(event, ev.WentOut) and event.seat == outcome.seat
    return went_out and (outcome.kind == "goes_out" or event.place == 1)


def _unseen(event):
    return replace(event, cards=(None,) * len(event.cards)) if isinstance(event, ev.Drew) else event
