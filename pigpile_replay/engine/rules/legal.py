"""Listing the legal moves."""

from functools import cache
from itertools import combinations

from ..cards import FITTING, HOG_WILD, TABLE_CARDS
from ..moves import Choose, Flip, Move, PickUp, Play
from ..table import Table
from .check_moves import may_pick_up


def list_moves(table: Table, seat: int) -> list[Move]:
    """The moves of `seat` that can be told from its known cards, lowest cards first."""
    holding = table.holdings[seat]
    if seat in table.choosing and not table.due and table.phase == "in_round":
        return [Choose(cards, seat) for cards in sorted(set(combinations(sorted(holding.hand), TABLE_CARDS)))]
    if seat != table.turn:
        return []
    zone = holding.zone()
    if zone == "slop":
        return [Flip(slot) for slot in holding.slop]
    cards = holding.hand if zone == "hand" else holding.face_up
    wilds = cards.count(HOG_WILD) if table.options.wild_joins else 0
    moves: list[Move] = []
    for card in sorted(FITTING[table.top].intersection(cards)):
        moves += _plays(card, cards.count(card), wilds)
    if may_pick_up(table, holding):
        if zone == "hand":
            moves.append(PickUp())
        else:
            moves += [PickUp((card,) * n) for card in sorted(set(cards)) for n in range(1, cards.count(card) + 1)]
    return moves


def playable(table: Table) -> list[int]:
    """The known cards, each kind once, that the seat to move could play."""
    holding = table.holdings[table.next_seat]
    return sorted(FITTING[table.top].intersection(holding.hand if holding.zone() == "hand" else holding.face_up))


@cache
def _plays(card: int, held: int, wilds: int) -> tuple[Play, ...]:
    joined = range(1 if card == HOG_WILD else wilds + 1)
    return tuple(Play((card,) * n + (HOG_WILD,) * more) for more in joined for n in range(1, held + 1))
