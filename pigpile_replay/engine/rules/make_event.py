"""Turning a move, or whatever is due, into an event. Chance comes in as a deck."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from .. import events as ev
from ..cards import CARDS, TABLE_CARDS, Cards, MaybeSeen, fits, seen
from ..moves import Choose, Flip, Move, PickUp, Play
from ..players import check_seat
from ..refusal import refuse
from ..table import Table
from .check_moves import slop_card
from .scoring import leaders
from .turns import seat_to_act


def move_event(table: Table, move: Move, seq: int, by: int | None = None) -> ev.Event:
    """The event that would record the move. `check_and_apply` judges it. `by` overrules the move's own seat."""
    if not isinstance(move, Move):
        raise refuse("not_a_move", move=repr(move)[:60])
    seat = move.seat if by is None else by
    if seat is None:
        seat = seat_to_act(table)
    check_seat(table.players, seat)
    match move:
        case Play():
            from_hand = table.holdings[seat].zone() != "face_up"
            return ev.Played(seq=seq, seat=seat, zone="hand" if from_hand else "face_up", cards=_cards(move.cards))
        case PickUp():
            return ev.PickedUp(seq=seq, seat=seat, cards=tuple(table.pile), face_up=_cards(move.face_up))
        case Choose():
            return ev.FaceUpChosen(seq=seq, seat=seat, cards=_cards(move.cards))
        case Flip():
            flip = ev.Flipped(seq=seq, seat=seat, slot=move.slot, card=1, fits=True)
            held = slop_card(table, flip)
            card = held if move.card is None else _cards([move.card])[0]
            if card is None:
                raise refuse("unseen_slop", 15, player=table.players[seat])
            return replace(flip, slot=int(move.slot), card=card, fits=fits(card, table.top))


def due_event(table: Table, deck: Iterator[int], seq: int) -> ev.Event:
    """The next event that is due. Cards come off `deck`, and are unseen once it runs out."""
    due = table.due[0]
    if type(due) is ev.Drew:
        return ev.Drew(seq=seq, seat=due.seat, cards=_take(deck, len(due.cards)))
    if type(due) is ev.Dealt:
        face_up = TABLE_CARDS if table.options.starts_quickly(table.round) else 0
        slop = _take(deck, TABLE_CARDS)
        hand = _take(deck, len(due.hand) - face_up)
        hand = (*sorted(seen(hand)), *(None,) * hand.count(None))
        return replace(due, seq=seq, slop=slop, hand=hand, face_up=_cards(islice(deck, face_up)))
    return replace(due, seq=seq)


def stop_event(table: Table, seq: int) -> ev.GameEnded:
    return ev.GameEnded(seq=seq, reason="stopped", pigs=tuple(table.pigs), winners=leaders(table.pigs))


def _take(deck: Iterator[int], count: int) -> MaybeSeen:
    cards = _cards(islice(deck, count))
    return cards if len(cards) == count else cards + (None,) * (count - len(cards))


def _cards(given: Iterable[int]) -> Cards:
    try:
        cards = tuple(given)
    except TypeError:
        raise refuse("not_cards", cards=repr(given)[:60]) from None
    for card in cards:
        if type(card) is not int or card not in CARDS:
            raise refuse("not_a_card", 1, card=repr(card)[:60])
    return cards
