"""What the endgame's network is shown of one move: what the mover keeps, who plays next, and what they can answer.

The move is made on a copy of the position, so skips, reversals and washes come from the kernel. The next players then
answer with their lowest known cards. Of the cards that the mover cannot see, only the number is read.
"""

from ..engine.cards import HOG_WILD
from .compiling import called, inner
from .features import Work, put_cards, put_number, unseen_by, with_flag
from .kernel import (
    KIND,
    NOBODY,
    PICK_UP,
    Sim,
    all_of_lowest,
    copies_of,
    count,
    fitting,
    fitting_on,
    highest,
    lowest,
    make,
    one,
    seat_after,
)

ANSWERS = 3  # moves that are looked at after the mover's
# How likely a seat is to take the pile. Between these two, the chance goes up by fifths.
CAN_ANSWER = 0
MUST_TAKE = 6
LIKELY_TAKES = 4
RISKS = MUST_TAKE + 1
UNKNOWN_MOVE = -1
_CARDS = HOG_WILD + 1  # with 0 for none
_SIZES = 6  # the values of `_size`
_GAPS = 16
_PROSPECTS = 12  # quarters of a pig
_MOVE_INPUTS = 3 * _CARDS + _GAPS + _PROSPECTS
_KEPT_INPUTS = 8 + 4 + 2 * _CARDS + 5 * HOG_WILD + 128 + 20 + 2 * 21 + 2 * 25 + 2 * RISKS * _SIZES
_ANSWER_INPUTS = 7 * RISKS * _SIZES + 4 * RISKS + 4 * _CARDS + 160
_ENDINGS = 2  # the mover goes out, or the round ends without that
ENDGAME_INPUTS = _MOVE_INPUTS + _KEPT_INPUTS + ANSWERS * (_ENDINGS + _ANSWER_INPUTS)  # a test counts them


@inner
def _size(cards: int) -> int:
    """Up to 1, then 2, 3, up to 5, up to 8, and more."""
    return min(max(cards - 1, 0), 3) + int(cards > 5) + int(cards > 8)


@inner
def _kinds(bag: int) -> int:
    return count((bag | bag >> 1 | bag >> 2 | bag >> 3) & 0x1111111111111111)


@inner
def _highest_number(bag: int) -> int:
    return highest(bag & (one(HOG_WILD) - 1))


@inner
def _known(sim: Sim, seat: int, mover: int) -> int:
    """The cards that the seat plays from next, as far as the mover knows them."""
    if not sim.hand[seat]:
        return int(sim.face_up[seat])
    return int(sim.hand[seat] if seat == mover else sim.shown[seat])


@inner
def _unknown(sim: Sim, seat: int, known: int) -> int:
    """How many more it may play from. Of the Slop, that is one."""
    if sim.hand[seat]:
        return count(sim.hand[seat]) - count(known)
    return 0 if known else 1


@inner
def risk_of_taking(sim: Sim, seat: int, mover: int, top: int, unseen: int) -> int:
    known = _known(sim, seat, mover)
    if fitting_on(top, known):
        return CAN_ANSWER
    unknown = _unknown(sim, seat, known)
    fit = fitting_on(top, unseen)
    if not unknown or not fit:
        return MUST_TAKE
    cards = count(unseen)
    misfits = cards - count(fit)
    ways_to_fail = 1
    ways = 1
    for drawn in range(min(unknown, cards, 6)):
        ways_to_fail *= misfits - drawn
        ways *= cards - drawn
    return 1 + int(5 * ways_to_fail / ways)


@inner
def _table_cards(sim: Sim, seat: int) -> int:
    """One of 16: the face-up numbers that wait behind a hand, and the Slop."""
    hand = sim.hand[seat]
    face_up = sim.face_up[seat]
    slop = sim.left[seat] - count(hand) - count(face_up)
    return int(4 * (_kinds(face_up) if hand else 0) + slop)


@inner
def _kept(work: Work, sim: Sim, mover: int, unseen: int) -> None:
    cards = _known(sim, mover, mover)
    somebody_is_out = sim.first_out != NOBODY
    put_number(work, with_flag(sim.size - 3, somebody_is_out), size=8)
    put_number(work, with_flag(sim.joins, sim.voluntary), size=4)
    put_number(work, with_flag(sim.top, sim.run > 1), size=2 * _CARDS)
    put_cards(work, cards, most=3)
    put_cards(work, sim.face_up[mover] if sim.hand[mover] else 0, most=2)
    put_number(work, 16 * min(_kinds(cards), 7) + _table_cards(sim, mover), size=128)
    own = sim.left[mover]
    put_number(work, own, size=20)
    least = 99
    most = 0
    before = mover
    other = seat_after(sim, mover)
    while other != mover:
        least = min(least, sim.left[other])
        most = max(most, sim.left[other])
        before = other
        other = seat_after(sim, other)
    put_number(work, with_flag(min(least, 20), somebody_is_out), size=2 * 21)
    put_number(work, max(0, own - least + 10), size=25)
    put_number(work, max(0, own - most + 15), size=25)
    # What the player before the mover can do to them.
    threats = _known(sim, before, mover)
    risk = risk_of_taking(sim, mover, mover, _highest_number(threats), unseen)
    has_unknown = _unknown(sim, before, threats) > 0
    put_number(work, with_flag(risk * _SIZES + _size(sim.left[before]), has_unknown), size=2 * RISKS * _SIZES)


@inner
def _answer(work: Work, sim: Sim, mover: int, unseen: int) -> int:
    """Describes the seat whose turn it is, and gives its likely move."""
    seat = sim.turn
    is_mover = seat == mover
    known = _known(sim, seat, mover)
    unknown = _unknown(sim, seat, known)
    fit = fitting(sim, known)
    risk = risk_of_taking(sim, seat, mover, sim.top, unseen)
    put_number(work, with_flag(risk * _SIZES + _size(sim.left[seat]), is_mover), size=2 * RISKS * _SIZES)
    put_number(work, with_flag(risk * _SIZES + _size(_kinds(sim.pile)), is_mover), size=2 * RISKS * _SIZES)
    best_in_pile = count(sim.pile & -one(HOG_WILD - 1))
    put_number(work, 4 * risk + min(best_in_pile, 3), size=4 * RISKS)
    is_forced = not unknown and _kinds(fit) == 1
    put_number(work, with_flag(lowest(fit) if fit else 0, is_forced), size=2 * _CARDS)
    hardest = _highest_number(fit)
    put_number(work, with_flag(hardest, unknown > 0), size=2 * _CARDS)
    plays_to_empty = min(_kinds(known) + unknown, 5) - 1
    put_number(work, with_flag(16 * plays_to_empty + _table_cards(sim, seat), is_mover), size=160)
    # What this seat can do to the one after it.
    following = seat_after(sim, seat)
    threat = risk_of_taking(sim, following, mover, hardest or sim.top, unseen)
    who = 2 if is_mover else int(following == mover)
    put_number(work, (who * RISKS + threat) * _SIZES + _size(sim.left[following]), size=3 * RISKS * _SIZES)
    if fit:
        return all_of_lowest(fit)
    if risk < LIKELY_TAKES:
        return UNKNOWN_MOVE
    takes_face_up = known and not sim.hand[seat]
    return PICK_UP | all_of_lowest(known) if takes_face_up else PICK_UP


@inner
def _move(work: Work, sim: Sim, move: int) -> None:
    """Its number, and whether it takes the pile, plays all of the number, or keeps some."""
    bag = move & ~KIND
    card = lowest(bag) if bag else 0
    keeps_some = copies_of(_known(sim, sim.turn, sim.turn), card) > copies_of(bag, card)
    kind = 2 if (move & KIND) == PICK_UP else int(keeps_some)
    put_number(work, kind * _CARDS + card, size=3 * _CARDS)


@called
def describe_move(work: Work, sim: Sim, move: int, behind: float, pigs: float) -> None:
    """A move of the seat whose turn it is, other than a flip. The draw pile must be gone.

    The main network scores the move `behind` its favourite, and expects `pigs` of the position.
    """
    mover = sim.turn
    unseen = unseen_by(sim, mover)
    work.used = 0
    work.next_row = 0
    _move(work, sim, move)
    put_number(work, 1 + int(behind) if behind else 0, size=_GAPS)
    put_number(work, max(0, int(4 * pigs)), size=_PROSPECTS)
    work.trial = sim
    trial = work.trial
    no_deck = work.rows  # nothing is drawn
    for answer in range(ANSWERS):
        make(trial, no_deck, move)
        start = _MOVE_INPUTS + _KEPT_INPUTS + answer * (_ENDINGS + _ANSWER_INPUTS)
        if not trial.left[mover] or trial.second_out != NOBODY:
            work.next_row = start
            put_number(work, int(trial.left[mover] > 0), size=_ENDINGS)
            return
        if answer == 0:
            _kept(work, trial, mover, unseen)
        work.next_row = start + _ENDINGS
        move = _answer(work, trial, mover, unseen)
        if move == UNKNOWN_MOVE:
            return
