"""The rules once more, for speed. tests/coach/test_kernel.py holds this copy to the engine, move for move.

A set of cards is a bag: one integer with four bits for the count of each card. A move is a bag, with its kind
in the four bits that card 0 would have.
"""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from ..engine.cards import EWE_TURN, HOG_TIED, HOG_WASH, HOG_WILD, TABLE_CARDS
from ..engine.rules.consequences import WASHING_RUN
from .compiling import inner

PLAY, PICK_UP, FLIP, CHOOSE = range(4)
KIND = 15  # the bits of a move that hold its kind
NOBODY = -1
Sim = Any  # a record of SIM
Array = Any

_BY_SEAT = ("hand", "face_up", "slop", "left", "shown")  # the Slop is a stack of cards, four bits each
_POSITION = ("pile", "top", "run", "draw_pile", "turn", "direction", "first_out", "second_out", "choosing", "public")
_SETTING = ("size", "dealer", "pen", "hand_size", "refill", "joins", "voluntary", "luck")
# `shown` are the hand cards that the whole table knows, and `public` is every card that it has seen in this round.
SIM = np.dtype([*((name, "i8", 6) for name in _BY_SEAT), *((name, "i8") for name in _POSITION + _SETTING)], align=True)


@inner
def one(card: int) -> int:
    """The bag of just this card. Its negative is the mask of this card and all higher ones."""
    return 1 << (4 * card)


@inner
def copies_of(bag: int, card: int) -> int:
    return (bag >> (4 * card)) & 15


@inner
def lowest(bag: int) -> int:
    return int(trailing_zeros(bag) >> 2)  # type: ignore[call-arg]


@inner
def highest(bag: int) -> int:
    """0 for an empty bag."""
    return int((63 - leading_zeros(bag | 1)) >> 2)  # type: ignore[call-arg]


@inner
def all_of_lowest(bag: int) -> int:
    return bag & (15 << (4 * lowest(bag)))


@inner
def _wrapped(number: int, times: int, plus: int) -> int:
    """Unsigned, since the compiler assumes that signed numbers never overflow."""
    return np.int64(np.uint64(number) * np.uint64(times) + np.uint64(plus))  # type: ignore[return-value]


@inner
def count(bag: int) -> int:
    by_byte = (bag + (bag >> 4)) & 0x0F0F0F0F0F0F0F0F
    return _wrapped(by_byte, times=0x0101010101010101, plus=0) >> 56  # the product's top byte is the sum of all


@inner
def fitting_on(top: int, bag: int) -> int:
    return bag if top == HOG_WILD else bag & -one(top)


@inner
def fitting(sim: Sim, bag: int) -> int:
    return fitting_on(sim.top, bag)


@inner
def chance(sim: Sim, below: int) -> int:
    """A random number, from a 64-bit linear congruential generator."""
    sim.luck = _wrapped(sim.luck, times=6364136223846793005, plus=1442695040888963407)
    top_bits = (sim.luck >> 33) & 0x7FFFFFFF
    return int((top_bits * below) >> 31)


@inner
def seat_after(sim: Sim, seat: int) -> int:
    while True:
        seat += sim.direction
        if seat == sim.size:
            seat = 0
        elif seat < 0:
            seat = sim.size - 1
        if seat != sim.first_out:
            return seat


@inner
def is_choosing(sim: Sim, seat: int) -> bool:
    return bool((sim.choosing >> seat) & 1)


@inner
def choose(sim: Sim, seat: int, bag: int) -> None:
    """All three face-up cards, or some of them."""
    sim.hand[seat] -= bag
    sim.face_up[seat] += bag
    sim.public += bag
    if count(sim.face_up[seat]) == TABLE_CARDS:
        sim.choosing &= ~(1 << seat)


@inner
def make(sim: Sim, deck: Array, move: int) -> bool:
    """Make the move of the seat whose turn it is. True if it ends in taking the pile."""
    seat = sim.turn
    kind = move & KIND
    bag = move & ~KIND
    if kind == FLIP:
        bag = one(sim.slop[seat] & 15)
        sim.slop[seat] >>= 4
        sim.public += bag
        kind = PLAY if fitting(sim, bag) else PICK_UP
    elif kind == PLAY and sim.hand[seat]:
        sim.hand[seat] -= bag
        mask = 15 << (4 * lowest(bag))  # the rest are wilds that join it
        shown_of_the_number = min(sim.shown[seat] & mask, bag & mask)
        shown_wilds = min(sim.shown[seat] & -one(HOG_WILD), bag & ~mask)
        shown = shown_of_the_number + shown_wilds
        sim.shown[seat] -= shown
        sim.public += bag - shown
    else:
        sim.face_up[seat] -= bag
    if kind == PLAY:
        _lay(sim, deck, seat, bag)
        return False
    sim.hand[seat] += sim.pile + bag
    sim.shown[seat] += sim.pile + bag
    sim.left[seat] += count(sim.pile)
    _clear_pile(sim)
    sim.turn = seat_after(sim, seat)
    return True


@inner
def _clear_pile(sim: Sim) -> None:
    sim.pile = 0
    sim.top = 0
    sim.run = 0


@inner
def _lay(sim: Sim, deck: Array, seat: int, bag: int) -> None:
    number = lowest(bag)
    cards = count(bag)
    sim.left[seat] -= cards
    sim.run = cards + (sim.run if number == sim.top else 0)
    sim.top = number
    sim.pile += bag
    if number == HOG_WASH or sim.run >= WASHING_RUN:
        _clear_pile(sim)
        if sim.hand[seat] or (sim.left[seat] and not sim.draw_pile):
            return  # the bonus play
    elif number == EWE_TURN:
        sim.direction = -sim.direction
    if sim.draw_pile:
        wanted = sim.hand_size - count(sim.hand[seat]) if sim.refill else 1
        for _ in range(min(wanted, sim.draw_pile)):
            sim.draw_pile -= 1
            sim.hand[seat] += one(deck[sim.draw_pile])
            sim.left[seat] += 1
    elif not sim.left[seat]:
        if sim.first_out != NOBODY:
            sim.second_out = seat
            return
        sim.first_out = seat
    turn = seat_after(sim, seat)
    skips = sim.run if sim.top == HOG_TIED else 0
    for _ in range(skips):
        if turn != seat:
            turn = seat_after(sim, turn)
    sim.turn = turn


@inner
def pigs_won(sim: Sim, seat: int) -> int:
    if seat == sim.first_out:
        return int(min(3, sim.pen))
    if seat == sim.second_out:
        return int(max(0, min(2, sim.pen - 3)))
    most = 0
    paid_before = 3 + 2  # to the first two out
    for other in range(sim.size):
        most = max(most, sim.left[other])
        if sim.left[other] and _place_in_line(sim, other) < _place_in_line(sim, seat):
            paid_before += 1
    earns_a_pig = sim.size == 3 or sim.left[seat] < most
    return int(earns_a_pig and paid_before < sim.pen)


@inner
def _place_in_line(sim: Sim, seat: int) -> int:
    """Fewest cards first, and then from the dealer on."""
    return int(sim.left[seat] * 16 + seat + (sim.size if seat < sim.dealer else 0))
