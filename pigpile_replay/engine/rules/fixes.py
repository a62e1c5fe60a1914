"""Changing part of a position, as a real table does after a slip. The result is a `position_set`."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...language import Phrase
from .. import events as ev
from ..cards import DECK, Cards, MaybeSeen, fits
from ..moves import Flip, Move, PickUp, Play
from ..refusal import RuleError
from ..table import Table, table_from
from .apply import apply
from .make_event import due_event, move_event
from .verify import check_and_apply


class Fix(Struct):
    """What is not given stays as it is. The three zones are by seat."""

    turn: int | None = None
    direction: Literal[1, -1] | None = None
    pile: Cards | None = None
    draw_pile: int | None = None
    hands: dict[int, MaybeSeen] = {}
    face_up: dict[int, Cards] = {}
    slop: dict[int, MaybeSeen] = {}


def declare(table: Table, fix: Fix, seq: int, why: str | None = None) -> ev.PositionSet:
    """The event that would record the fix. `check_and_apply` judges it."""
    seats = tuple(
        ev.SeatCards(
            hand=fix.hands.get(number, seat.hand),
            face_up=fix.face_up.get(number, seat.face_up),
            slop=fix.slop.get(number, seat.slop),
        )
        for number, seat in enumerate(table.to_state().seats)
    )
    pile = tuple(table.pile) if fix.pile is None else fix.pile
    # Cards that turn up must have come from somewhere: the washed ones or, failing that, the draw pile.
    held = sum(len(seat.hand + seat.face_up + seat.slop) for seat in seats)
    room = max(0, len(DECK) - len(pile) - held)
    direction: Literal[1, -1] = 1 if table.direction > 0 else -1
    return ev.PositionSet(
        seq=seq,
        turn=table.next_seat if fix.turn is None else fix.turn,
        direction=fix.direction or direction,
        pile=pile,
        draw_pile=min(table.draw_pile, room) if fix.draw_pile is None else fix.draw_pile,
        seats=seats,
        why=why,
    )


def fix_that_allows(table: Table, seat: int, move: Move) -> Fix | None:
    """The smallest fix after which the move is legal, if there is one."""
    for fix in _candidates(table, seat, move):
        trial = table_from(table.to_state())
        try:
            check_and_apply(trial, declare(trial, fix, seq=0))
            check_and_apply(trial, move_event(trial, move, seq=0, by=seat))
        except RuleError:
            continue
        return fix
    return None


def allow_anyway(table: Table, seat: int, move: Move) -> list[ev.Event]:
    """The events that record an illegal move which a real table let stand. They are yet to be given their seqs.

    Usually they are the smallest fix and then the move. A card that is too low would need another pile, and no card
    may be dropped from that, so the position that the move leads to is declared instead.
    """
    fix = fix_that_allows(table, seat, move)
    after = table_from(table.to_state())
    fixed = declare(table, replace(fix or Fix(), turn=seat, pile=None), seq=0)
    apply(after, fixed)
    if fix is not None and fix.pile is None:
        return [fixed, move_event(after, move, seq=0)]
    face_up = after.holdings[seat].face_up
    can_take_the_pile = isinstance(move, PickUp) and Counter(move.face_up) <= Counter(face_up)
    if fix is None and not can_take_the_pile:
        raise RuleError(Phrase("live.cannot_allow"))
    apply(after, move_event(after, move, seq=0))
    while after.due:
        due = after.due[0]
        if isinstance(due, ev.RoundScored):
            return [ev.RoundDeclared(seq=0, round=table.round, pigs=due.pigs)]
        apply(after, due_event(after, deck=iter(()), seq=0))
    return [declare(after, Fix(), seq=0)]


def _candidates(table: Table, seat: int, move: Move) -> Iterator[Fix]:
    """Fixes that might allow the move, smallest first. Each also gives the seat its turn."""
    hand_sizes = [len(holding.hand) + holding.unseen for holding in table.holdings]
    cards = move.cards if isinstance(move, Play) else ()
    turn_only = Fix(turn=None if seat == table.turn else seat)
    unseen_hand = (None,) * max(hand_sizes[seat], len(cards), 1)
    hand_forgotten = replace(turn_only, hands={seat: unseen_hand})
    no_hand = replace(turn_only, hands={seat: ()}, draw_pile=0 if table.draw_pile else None)

    yield turn_only
    has_one_card_too_many = hand_sizes[seat] == 1 and not table.draw_pile  # as after a forgotten draw
    if cards and has_one_card_too_many:
        yield no_hand
    yield hand_forgotten
    if not cards:
        yield no_hand
    if isinstance(move, Flip):
        yield replace(no_hand, face_up={seat: ()})

    # The other hands may be thought to hold every copy of the card.
    all_forgotten: dict[int, MaybeSeen] = {
        other: (None,) * size for other, size in enumerate(hand_sizes) if table.holdings[other].hand
    }
    yield replace(turn_only, hands=all_forgotten | hand_forgotten.hands)

    lower_pile = list(table.pile)
    while cards and lower_pile and not fits(min(cards), lower_pile[-1]):
        lower_pile.pop()
    yield replace(turn_only, pile=tuple(lower_pile))
    yield replace(hand_forgotten, pile=tuple(lower_pile))
