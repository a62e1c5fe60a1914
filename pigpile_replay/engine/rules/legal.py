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
        choices = set(combinations(sorted(holding.hand), TABLE_CARDS))
        return [Choose(cards, seat) for cards in sorted(choices)]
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
            for card in sorted(set(cards)):
                moves += [PickUp((card,) * count) for count in range(1, cards.count(card) + 1)]
    return moves


def playable(table: Table) -> list[int]:
    """The known cards, each kind once, that the seat to move could play."""
    holding = table.holdings[table.next_seat]
    cards = holding.hand if holding.zone() == "hand" else holding.face_up
    return sorted(FITTING[table.top].intersection(cards))


@cache
def _plays(card: int, held: int, wilds: int) -> tuple[Play, ...]:
    """Every play of one number, of which `held` are at hand, with up to `wilds` joined to it."""
    if card == HOG_WILD:
        wilds = 0
    plays = []
    for joined in range(wilds + 1):
        for count in range(1, held + 1):
            plays.append(Play((card,) * count + (HOG_WILD,) * joined))
    return tuple(plays)
