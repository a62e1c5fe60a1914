"""A view, made ready for rollouts. Nothing but the view and the public beliefs goes in, so the coach cannot peek."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

import numpy as np

from ..engine import Choose, Flip, Move, PickUp, State
from ..engine.cards import COPIES, seen
from .beliefs import ANY, HandBeliefs
from .kernel import CHOOSE, FLIP, NOBODY, PICK_UP, PLAY, SIM, Array
from .rollouts import ALL_PIGS, NO_MOVE, roll_out


def bag(cards: Iterable[int | None]) -> int:
    return sum(1 << 4 * card for card in seen(cards))


def code(move: Move) -> int:
    if isinstance(move, Flip):
        return FLIP
    if isinstance(move, PickUp):
        return PICK_UP | bag(move.face_up)
    return (CHOOSE if isinstance(move, Choose) else PLAY) | bag(move.cards)


def known_part(view: State) -> Array:
    """An array of one SIM, without the unseen cards."""
    known, options = np.zeros(1, SIM), view.options
    for number, seat in enumerate(view.seats):
        known["hand"][0, number], known["face_up"][0, number] = bag(seat.hand), bag(seat.face_up)
        known["slop"][0, number] = sum(card << 4 * n for n, card in enumerate(seen(seat.slop)))
        known["left"][0, number] = seat.cards_left
    position = {"pile": bag(view.pile), "top": view.top or 0, "run": view.run, "draw_pile": view.draw_pile}
    position |= {"turn": view.next_seat, "direction": view.direction, "choosing": sum(1 << n for n in view.choosing)}
    position |= {"first_out": view.out[0] if view.out else NOBODY, "second_out": NOBODY}
    position |= {"size": len(view.seats), "dealer": view.dealer, "pen": view.pen}
    position |= {"hand_size": options.hand_size, "refill": options.draw == "refill"}
    for name, value in position.items():
        known[name] = value
    return known


class RolloutInput:
    def __init__(self, view: State, seat: int, beliefs: HandBeliefs | None = None) -> None:
        self.seat, self._size = seat, len(view.seats)
        unseen = np.array(COPIES)
        for card in seen(view.pile + view.washed + sum((one.hand + one.face_up + one.slop for one in view.seats), ())):
            unseen[card] -= 1
        # While face-up cards are being chosen, even that somebody has chosen must not count.
        hidden = [
            (weights, number)
            for number, one in enumerate(view.seats)
            for weights in (
                beliefs.of(number, one.hand.count(None))
                if beliefs and not view.choosing
                else [ANY] * one.hand.count(None)
            )
        ]
        hidden.sort(key=lambda card: -card[0].count(0))
        owners = np.array([number for _, number in hidden], np.int64)
        weights = np.array([weights for weights, _ in hidden], np.int64).reshape(len(hidden), len(ANY))
        unseen_slop = np.array([one.slop.count(None) for one in view.seats])
        self.arrays = (known_part(view), unseen, owners, weights, unseen_slop)

    def roll(self, moves: Sequence[Move], deals: int, seed: object) -> tuple[Array, Array]:
        return roll_out(*self.arrays, self.seat, np.array([code(move) for move in moves]), deals, _number(seed))

    def outlook(self, deals: int, seed: object) -> list[float]:
        """Every seat's expected pigs if all just play on."""
        _, sums = roll_out(*self.arrays, self.seat, np.array([NO_MOVE]), deals, _number(seed))
        return [round(total / deals, 2) for total in sums[0, ALL_PIGS : ALL_PIGS + self._size].tolist()]


def _number(seed: object) -> int:
    return int.from_bytes(blake2b(repr(seed).encode(), digest_size=8).digest(), signed=True)
