"""What the network is shown of a position, and the moves that it chooses from. Only the mover's view goes in."""

import numpy as np

from ..engine.cards import COPIES, HOG_WILD
from .compiling import inner
from .kernel import (
    CHOOSE,
    FLIP,
    NOBODY,
    PICK_UP,
    PLAY,
    SIM,
    Sim,
    all_of_lowest,
    copies_of,
    count,
    fitting,
    highest,
    is_choosing,
    lowest,
    one,
    seat_after,
)

# The first output of each kind of move. The card's number, less one, is added.
PLAY_ALL, PLAY_ONE, KEEP_ONE, TABLE_CARD, JOIN_WILD, TAKE_PILE = range(0, 6 * HOG_WILD, HOG_WILD)
MOST_INPUTS = 192
MOST_MOVES = 64
DECK_BAG = sum(copies << (4 * card) for card, copies in enumerate(COPIES))
# Scratch space: the inputs that are not 0, each layer's sums, the moves with their outputs, and a
# position on which to try them.
WORK = np.dtype(
    [
        *((name, "f4", MOST_INPUTS) for name in ("scales", "first", "second", "outputs")),
        ("rows", "i8", MOST_INPUTS),
        *((name, "i8", MOST_MOVES) for name in ("moves", "slots")),
        *((name, "i8") for name in ("used", "next_row", "move_count")),
        ("trial", SIM),
    ],
    align=True,
)
Work = Sim  # a record of WORK
INPUTS = 781  # a test counts them
_CARD_COUNTS = 20  # inputs for how many cards an opponent holds
_OPPONENT = 7 * HOG_WILD + 2 + 24 + _CARD_COUNTS  # inputs for an opponent in full


@inner
def with_flag(value: int, flag: bool) -> int:
    """A number and a yes or no, as one number."""
    return 2 * value + int(flag)


@inner
def put_number(work: Work, value: int, size: int) -> None:
    """One of `size` inputs. The last stands for all higher values too."""
    work.rows[work.used] = work.next_row + min(value, size - 1)
    work.scales[work.used] = 1
    work.used += 1
    work.next_row += size


@inner
def put_cards(work: Work, bag: int, most: int) -> None:
    """For each card of the bag, one of `most` inputs, by its copies."""
    used = work.used
    while bag:
        card = lowest(bag)
        work.rows[used] = work.next_row + (card - 1) * most + min(copies_of(bag, card), most) - 1
        work.scales[used] = 1
        used += 1
        bag -= all_of_lowest(bag)
    work.used = used
    work.next_row += HOG_WILD * most


@inner
def unseen_by(sim: Sim, seat: int) -> int:
    return int(DECK_BAG - sim.public - sim.hand[seat] + sim.shown[seat])


@inner
def _opponent(work: Work, sim: Sim, seat: int) -> None:
    shown = sim.shown[seat]
    hand = count(sim.hand[seat])
    face_up = sim.face_up[seat]
    known = shown if hand else face_up
    put_cards(work, known, most=3)
    put_cards(work, face_up if hand else 0, most=2)
    unseen = hand - count(shown)
    slop = sim.left[seat] - hand - count(face_up)
    put_number(work, with_flag(highest(known), unseen > 0), size=2 * HOG_WILD + 2)
    put_number(work, 4 * min(unseen, 5) + slop, size=24)
    put_number(work, sim.left[seat], size=_CARD_COUNTS)


@inner
def describe(work: Work, sim: Sim, seat: int) -> None:
    work.used = 0
    work.next_row = 0
    hand = sim.hand[seat]
    choosing = is_choosing(sim, seat)
    put_number(work, with_flag(sim.size - 3, sim.first_out != NOBODY), size=8)
    put_number(work, with_flag(sim.refill, sim.hand_size == 3), size=4)
    put_number(work, with_flag(sim.joins, sim.voluntary), size=4)
    put_cards(work, hand or sim.face_up[seat], most=4)
    put_cards(work, sim.face_up[seat] if hand else 0, most=3)
    put_number(work, 1 + count(sim.face_up[seat]) if choosing else 0, size=4)
    if choosing:  # rule 3: the others' choices are secret
        return
    slop = sim.left[seat] - count(hand) - count(sim.face_up[seat])
    put_number(work, 4 * min(count(hand), 15) + slop, size=64)
    put_number(work, with_flag(sim.top, sim.run > 1), size=2 * HOG_WILD + 2)
    put_number(work, count(sim.pile), size=21)
    put_cards(work, sim.pile, most=3)
    put_number(work, min(sim.draw_pile, 9 + sim.draw_pile // 4), size=24)
    unseen = unseen_by(sim, seat)
    share = np.float32(4) / np.float32(max(1, count(unseen)))
    for card in range(HOG_WILD):
        work.rows[work.used + card] = work.next_row + card
        work.scales[work.used + card] = share * np.float32(copies_of(unseen, card + 1))
    work.used += HOG_WILD
    work.next_row += HOG_WILD
    _opponents(work, sim, seat)


@inner
def _opponents(work: Work, sim: Sim, seat: int) -> None:
    """In full, those whom a play, a skip or a reversal would reach. Of the rest, only how many cards they hold."""
    start = work.next_row
    others = sim.size - 1 if sim.first_out == NOBODY else sim.size - 2
    other = seat
    least = 99
    most = 0
    own = sim.left[seat]
    for place in range(others):
        other = seat_after(sim, other)
        least = min(least, sim.left[other])
        most = max(most, sim.left[other])
        is_last = place == others - 1
        if place < 2 or is_last:
            block = 2 if is_last and place > 0 else place
            work.next_row = start + block * _OPPONENT
            _opponent(work, sim, other)
        else:
            work.next_row = start + 3 * _OPPONENT
            put_number(work, sim.left[other], size=_CARD_COUNTS)
    work.next_row = start + 3 * _OPPONENT + _CARD_COUNTS
    put_number(work, max(0, own - least + 10), size=25)
    put_number(work, max(0, own - most + 15), size=25)


@inner
def _offer(work: Work, move: int, slot: int) -> None:
    work.moves[work.move_count] = move
    work.slots[work.move_count] = slot
    work.move_count += 1


@inner
def list_choices(work: Work, sim: Sim, seat: int) -> None:
    """Of each number: all, one, all but one, or all with a wild. Face-up cards are chosen one at a time."""
    work.move_count = 0
    hand = sim.hand[seat]
    choosing = is_choosing(sim, seat)
    cards = hand or sim.face_up[seat]
    fit = 0 if choosing else fitting(sim, cards)
    may_take = not fit or (sim.voluntary and sim.pile)
    while fit:
        card = lowest(fit)
        alike = all_of_lowest(fit)
        fit -= alike
        _offer(work, PLAY | alike, PLAY_ALL + card - 1)
        if alike > one(card):
            _offer(work, PLAY | one(card), PLAY_ONE + card - 1)
        if alike > 2 * one(card):
            _offer(work, PLAY | (alike - one(card)), KEEP_ONE + card - 1)
        has_a_wild = cards >= one(HOG_WILD)
        if sim.joins and card != HOG_WILD and has_a_wild:
            _offer(work, PLAY | (alike + one(HOG_WILD)), JOIN_WILD + card - 1)
    if not cards:
        _offer(work, FLIP, TAKE_PILE)
    elif may_take and hand and not choosing:
        _offer(work, PICK_UP, TAKE_PILE)
    elif may_take:
        while cards:
            card = lowest(cards)
            alike = all_of_lowest(cards)
            cards -= alike
            move = (CHOOSE | one(card)) if choosing else (PICK_UP | alike)
            _offer(work, move, TABLE_CARD + card - 1)
