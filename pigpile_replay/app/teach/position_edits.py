"""The changes that the board editor makes to a position's text."""

from itertools import count
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...engine.cards import COPIES, DECK
from ...engine.players import NAMES, TABLE_SIZES, check_seat
from ...engine.positions.placing import Place, placeable, spare_cards
from ...engine.positions.read_text import read_draft
from ...engine.positions.write_text import top_run
from ...engine.table import Holding, Table
from ...language import Phrase, PigPileError

UNSEEN = 0  # as the page names a card's back
NEW_HAND = 3  # the cards of a player who is added


class PlaceCard(Struct, tag_field="edit", tag="place"):
    place: Place
    seat: int
    card: int


class TakeCard(Struct, tag_field="edit", tag="take"):
    place: Place
    seat: int
    card: int


class ShowHand(Struct, tag_field="edit", tag="show"):
    """Whether the whole table knows the cards that were placed in this hand."""

    seat: int
    shown: bool


class SetFacts(Struct, tag_field="edit", tag="set"):
    seats: Annotated[int, Meta(ge=TABLE_SIZES[0], le=TABLE_SIZES[-1])] | None = None
    turn: int | None = None
    direction: Literal[1, -1] | None = None
    draw_pile: Annotated[int, Meta(ge=0, le=len(DECK))] | None = None


class ClearTable(Struct, tag_field="edit", tag="clear"):
    pass


PositionEdit = PlaceCard | TakeCard | ShowHand | SetFacts | ClearTable


def edited(text: str, edit: PositionEdit) -> str:
    table = read_draft(text)
    check_seat(table.players, getattr(edit, "seat", 0))
    match edit:
        case PlaceCard():
            if (edit.card or None) not in placeable(table, edit.place, edit.seat):
                raise PigPileError(Phrase("position.not_placeable"))
            _place(table, edit)
        case TakeCard():
            _take(table, edit)
        case ShowHand():
            holding = table.holdings[edit.seat]
            holding.shown = list(holding.hand) if edit.shown else []
        case SetFacts():
            _set(table, edit)
        case ClearTable():
            table.clear()
            table.draw_pile = 0
    if getattr(edit, "place", None) == "pile":
        table.top, table.run = top_run(table.pile)
        table.bonus = False
        table.choosing = []
    table.recount()
    # What a pasted position knew of the washed cards gives way to the cards that are placed.
    has_too_many_cards = len(table.washed) > spare_cards(table)
    has_too_many_copies = any(n > most for n, most in zip(table.counted, COPIES, strict=True))
    if has_too_many_cards or has_too_many_copies:
        table.washed = []
    return table.to_state().to_text()


def cards_in(table: Table, place: Place, seat: int) -> list[int]:
    holding = table.holdings[seat]
    hand = sorted(holding.hand) + [UNSEEN] * holding.unseen
    slop = [card or UNSEEN for card in holding.slop.values()]
    return {"pile": table.pile, "hand": hand, "face_up": sorted(holding.face_up), "slop": slop}[place]


def _place(table: Table, edit: PlaceCard) -> None:
    holding = table.holdings[edit.seat]
    card = edit.card
    if edit.place == "slop":
        slot = next(slot for slot in count() if slot not in holding.slop)
        holding.slop = dict(sorted({**holding.slop, slot: card or None}.items()))
    elif edit.place == "pile":
        table.pile.append(card)
    elif edit.place == "face_up":
        holding.face_up.append(card)
    elif card == UNSEEN:
        holding.unseen += 1
    else:
        is_secret = len(holding.shown) != len(holding.hand)
        if edit.seat != table.next_seat and not is_secret:  # a card in another's hand is placed to be known
            holding.shown.append(card)
        holding.hand.append(card)


def _take(table: Table, edit: TakeCard) -> None:
    holding = table.holdings[edit.seat]
    card = edit.card
    if card not in cards_in(table, edit.place, edit.seat):  # as after a second tap
        return
    if edit.place == "slop":
        del holding.slop[max(slot for slot, one in holding.slop.items() if (one or UNSEEN) == card)]
    elif edit.place == "pile":
        del table.pile[max(n for n, one in enumerate(table.pile) if one == card)]
    elif edit.place == "face_up":
        holding.face_up.remove(card)
    elif card == UNSEEN:
        holding.unseen -= 1
    else:
        holding.hand.remove(card)
        if holding.shown.count(card) > holding.hand.count(card):
            holding.shown.remove(card)


def _set(table: Table, edit: SetFacts) -> None:
    size = edit.seats or len(table.players)
    table.players = NAMES[:size]
    table.pigs = table.pigs[:size]
    for _ in range(len(table.holdings), size):
        holding = Holding()
        table.pigs.append(0)
        table.holdings.append(holding)
        holding.unseen = min(NEW_HAND, max(0, spare_cards(table)))
    del table.holdings[size:]
    if edit.turn is not None:
        table.next_seat = edit.turn
    table.next_seat %= size
    table.dealer %= size
    table.direction = edit.direction or table.direction
    if edit.draw_pile is not None:
        table.draw_pile = edit.draw_pile
