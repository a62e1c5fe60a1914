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
        ev.SeatCards(fix.hands.get(n, seat.hand), fix.face_up.get(n, seat.face_up), fix.slop.get(n, seat.slop))
        for n, seat in enumerate(table.to_state().seats)
    )
    pile = tuple(table.pile) if fix.pile is None else fix.pile
    # Cards that turn up must have come from somewhere: the washed ones or, failing that, the draw pile.
    room = max(0, len(DECK) - len(pile) - sum(len(seat.hand + seat.face_up + seat.slop) for seat in seats))
    return ev.PositionSet(
        seq=seq,
        turn=table.next_seat if fix.turn is None else fix.turn,
        direction=fix.direction or (1 if table.direction > 0 else -1),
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
            check_and_apply(trial, declare(trial, fix, 0))
            check_and_apply(trial, move_event(trial, move, 0, seat))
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
    apply(after, fixed := declare(table, replace(fix or Fix(), turn=seat, pile=None), 0))
    if fix is not None and fix.pile is None:
        return [fixed, move_event(after, move, 0)]
    face_up = after.holdings[seat].face_up
    if fix is None and not (isinstance(move, PickUp) and Counter(move.face_up) <= Counter(face_up)):
        raise RuleError(Phrase("live.cannot_allow"))
    apply(after, move_event(after, move, 0))
    while after.due and not isinstance(after.due[0], ev.RoundScored):
        apply(after, due_event(after, iter(()), 0))
    if after.due:
        return [ev.RoundDeclared(seq=0, round=table.round, pigs=getattr(after.due[0], "pigs", ()))]
    return [declare(after, Fix(), 0)]


def _candidates(table: Table, seat: int, move: Move) -> Iterator[Fix]:
    turn = Fix(turn=None if seat == table.turn else seat)
    counts = [len(holding.hand) + holding.unseen for holding in table.holdings]
    cards = move.cards if isinstance(move, Play) else ()
    forgotten = replace(turn, hands={seat: (None,) * max(counts[seat], len(cards), 1)})
    no_hand = replace(turn, hands={seat: ()}, draw_pile=0 if table.draw_pile else None)
    no_copies = replace(turn, hands={n: (None,) * count for n, count in enumerate(counts) if table.holdings[n].hand})
    yield turn
    if cards and not table.draw_pile and counts[seat] == 1:  # one card too many, as after a forgotten draw
        yield no_hand
    yield forgotten
    if not cards:
        yield no_hand
    if isinstance(move, Flip):
        yield replace(no_hand, face_up={seat: ()})
    yield replace(no_copies, hands=no_copies.hands | forgotten.hands)
    pile = list(table.pile)
    while cards and pile and not fits(min(cards), pile[-1]):
        pile.pop()
    yield from (replace(fix, pile=tuple(pile)) for fix in (turn, forgotten))
