"""The `steady` and `lowest` bots, compiled. A test holds each to its original."""

from ..bots.policies import ALIKE_WORTH, FACE_UP_WORTH
from ..engine.cards import HOG_WASH, HOG_WILD, TABLE_CARDS
from ..engine.rules.consequences import WASHING_RUN
from .compiling import inner
from .kernel import FLIP, PICK_UP, Sim, all_of_lowest, copies_of, count, fitting, lowest, one

EXPERT, STEADY, LOWEST = range(3)  # styles of play


def _mask(*cards: int) -> int:
    return sum(15 << (4 * card) for card in cards)


_WILDS = _mask(HOG_WILD)
_WASHES = _mask(HOG_WASH)
_LOW_EARLY = _mask(1, 2, 3, 4, 5, 6, 7, 9)
_HIGH_EARLY = _mask(10, 11, 12)
_LOW_LATE = _mask(*range(1, 12))


@inner
def simple_move(sim: Sim, style: int) -> int:
    hand = sim.hand[sim.turn]
    cards = hand or sim.face_up[sim.turn]
    if not cards:
        return FLIP
    fit = fitting(sim, cards)
    if not fit:
        return PICK_UP if hand else PICK_UP | all_of_lowest(cards)
    if style == LOWEST:
        return all_of_lowest(fit)
    if sim.draw_pile:
        return all_of_lowest((fit & _LOW_EARLY) or (fit & _WILDS) or (fit & _HIGH_EARLY) or (fit & _WASHES))
    alike = copies_of(fit, sim.top)
    if alike and sim.run + alike >= WASHING_RUN:
        return int(alike * one(sim.top))
    return all_of_lowest((fit & _LOW_LATE) or (fit & _WILDS) or fit)


@inner
def simple_choice(hand: int, style: int) -> int:
    if style == LOWEST:
        while count(hand) > TABLE_CARDS:
            hand -= one(lowest(hand))
        return hand
    best = 0
    best_worth = -1
    firsts = hand
    while firsts:
        first = lowest(firsts)
        seconds = firsts - one(first)
        while seconds:
            second = lowest(seconds)
            thirds = seconds - one(second)
            while thirds:
                third = lowest(thirds)
                worth = FACE_UP_WORTH[first] + FACE_UP_WORTH[second] + FACE_UP_WORTH[third]
                if first == second:
                    worth += ALIKE_WORTH
                if second == third:
                    worth += ALIKE_WORTH
                if worth > best_worth:
                    best = one(first) + one(second) + one(third)
                    best_worth = worth
                thirds -= one(third)
            seconds -= one(second)
        firsts -= one(first)
    return best
