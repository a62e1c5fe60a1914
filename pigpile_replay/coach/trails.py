"""The first moves of rollouts, until play has come back to the mover, and what they have in common."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import prod

import numpy as np

from ..engine import Flip, Move, PickUp, Play
from ..engine.cards import CARDS
from .kernel import FLIP, KIND, PICK_UP, Array
from .lines import Outcome, OutcomeKind
from .rollouts import SEAT_BITS, SEAT_SHIFT, TOOK, WENT_OUT, WENT_OUT_FIRST

Trail = tuple[int, ...]  # steps, as `rollouts.py` packs them
Pair = tuple[Trail, Trail]
COST_OF_A_MOVE = 0.1
_FLAGS: dict[OutcomeKind, int] = {"takes": TOOK, "goes_out": WENT_OUT, "goes_out_first": WENT_OUT_FIRST}


def marks(trails: Array, outcome: Outcome) -> Array:
    """Which steps are the outcome."""
    flag = _FLAGS[outcome.kind]
    return (trails & (flag | SEAT_BITS)) == (flag | outcome.seat << SEAT_SHIFT)


def shares(trails: Array, outcome: Outcome) -> list[float]:
    """For each move, the share of deals with the outcome."""
    found: list[float] = marks(trails, outcome).any(axis=2).mean(axis=1).tolist()
    return found


def parting_pairs(leading: Array, avoiding: Array, outcome: Outcome) -> list[Pair]:
    """Two moves' trails on each deal in which only the first has the outcome. Each ends where that is plain."""
    found = marks(leading, outcome)
    differs = found.any(axis=1) & ~marks(avoiding, outcome).any(axis=1)
    pairs = []
    for deal in np.flatnonzero(differs):
        to_the_outcome = tuple(leading[deal, : found[deal].argmax() + 1].tolist())
        other = _as_far(tuple(filter(None, avoiding[deal].tolist())), to_the_outcome)
        pairs.append((to_the_outcome, other))
    return pairs


def looks_worse(trail: Trail, other: Trail) -> bool:
    """Whether, after the first move, it has more pickups by that move's player, or another opponent who goes out."""
    mover = _seat(trail[0])

    def pickups(steps: Trail) -> int:
        return len([step for step in steps[1:] if _seat(step) == mover and step & TOOK])

    def opponents_out(steps: Trail) -> set[int]:
        return {_seat(step) for step in steps if step & WENT_OUT} - {mover}

    return pickups(trail) > pickups(other) or not opponents_out(trail) <= opponents_out(other)


def ease(pair: Pair) -> float:
    """From 1 down towards 0, as the trails grow longer and harder to follow."""
    return (1 - COST_OF_A_MOVE) ** sum(map(len, pair))


def typical_pair(pairs: Sequence[Pair]) -> Pair:
    """Of the pairs whose turns go in a usual and short order, the one with the most usual moves."""
    orders = [(_order(first), _order(second)) for first, second in pairs]
    counts = Counter(orders)
    usual_order = max(counts, key=lambda order: counts[order] * ease(order) ** 3)
    alike = [pair for pair, order in zip(pairs, orders, strict=True) if order == usual_order]
    firsts, seconds = zip(*alike, strict=True)
    scores = np.multiply(_likelihoods(firsts), _likelihoods(seconds))
    return alike[int(scores.argmax())]


def moves_in(trail: Trail) -> list[tuple[int, Move]]:
    return [(_seat(step), _move(step)) for step in trail]


def _as_far(trail: Trail, other: Trail) -> Trail:
    """The trail up to the move that answers to the other's last, or all of it if that seat never gets to move."""
    mover = _seat(trail[0])
    subject = _seat(other[-1])
    places = [place for place, step in enumerate(trail) if _seat(step) == subject]
    if subject == mover:
        once_play_is_back = [place for count, place in enumerate(places) if place > count]
        wanted = once_play_is_back[:1]
    else:
        wanted = places[: [_seat(step) for step in other].count(subject)]
    return trail[: wanted[-1] + 1] if wanted else trail


def _order(trail: Trail) -> tuple[int, ...]:
    """Who moves, and who takes the pile or goes out."""
    return tuple(step >> SEAT_SHIFT for step in trail)


def _likelihoods(trails: Sequence[Trail]) -> list[float]:
    """How usual each trail is among these, by how often each of its steps follows the one before."""
    links = Counter(link for trail in trails for link in pairwise(trail))
    starts = Counter(step for trail in trails for step in trail[:-1])
    # Adding one keeps a step that came up only once from counting as certain.
    return [prod(links[link] / (starts[link[0]] + 1) for link in pairwise(trail)) for trail in trails]


def _seat(step: int) -> int:
    return (step & SEAT_BITS) >> SEAT_SHIFT


def _move(step: int) -> Move:
    cards = tuple(card for card in CARDS for _ in range((step >> (4 * card)) & 15))
    if step & KIND == FLIP:
        return Flip(slot=0, card=cards[0])
    return PickUp(cards) if step & KIND == PICK_UP else Play(cards)
