"""The table before every move, as rows."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import polars as pl
from msgspec.structs import replace

from ..engine import Choose, Flip, Move, PickUp, Play
from ..engine import events as ev
from ..engine.cards import to_beat
from ..engine.history.results import scored_rounds
from ..engine.history.stand_ins import stand_in_of
from ..engine.history.walk import walk
from ..engine.positions.notation import format_move
from ..engine.rules.consequences import seat_after
from ..engine.rules.legal import list_moves
from ..engine.rules.turns import Phase, move_in, phase_at, starts_turn
from ..engine.table import Table
from ..log import Game
from .columns import column
from .schemas import CARDS, KIND, LARGE, MOVES, PHASE, SMALL, ZONE

_COLUMNS = {
    "log": LARGE,
    "seq": LARGE,
    "round": SMALL,
    "turn": LARGE,
    "seat": SMALL,
    "from_dealer": SMALL,
    "zone": ZONE,
    "hand": CARDS,
    "face_up": CARDS,
    "slop_left": SMALL,
    "pile": CARDS,
    "to_beat": SMALL,
    "draw_pile": SMALL,
    "bonus": pl.Boolean(),
    "legal_moves": MOVES,
    "move": pl.String(),
    "next_seat": SMALL,
    "next_cards_left": SMALL,
    "pigs": SMALL,
    "stand_in": pl.String(),
    "phase": PHASE,
    "kind": KIND,
    "card": SMALL,
    "count": SMALL,
    "took_pile": pl.Boolean(),
    "washed": pl.Boolean(),
}


class _Parts(NamedTuple):
    kind: str
    card: int | None
    cards: int  # how many


def position_rows(games: Sequence[tuple[int, Game]]) -> pl.DataFrame:
    """A row for each move. Each game comes with the number that its rows get as `log`."""
    rows = [row for log, game in games for row in _rows(log, game)]
    values = zip(*rows, strict=True) if rows else [()] * len(_COLUMNS)
    return pl.DataFrame({name: column(one, kind) for (name, kind), one in zip(_COLUMNS.items(), values, strict=True)})


def _rows(log: int, game: Game) -> Iterator[tuple[Any, ...]]:
    """Tuples in the order of `_COLUMNS`, since there are millions of them."""
    won = scored_rounds(game.events)
    size = len(game.players)
    turn = 0
    phase: Phase = "choosing"
    for step in walk(game.events):
        event = step.event
        table = step.table
        move = move_in(event, table)
        if move is None:
            continue
        if starts_turn(event, table):
            turn += 1
        phase = phase_at(table, so_far=phase)
        seat: int = getattr(event, "seat", 0)
        holding = table.holdings[seat]
        following = seat_after(table, seat, table.direction)
        unseen = (None,) * holding.unseen
        before = (
            log,
            event.seq,
            table.round,
            None if table.choosing else turn,
            seat,
            (seat - table.dealer) % size,
            holding.zone(),
            (*sorted(holding.hand), *unseen),
            tuple(sorted(holding.face_up)),
            len(holding.slop),
            tuple(table.pile),
            to_beat(table.top),
            table.draw_pile,
            table.bonus,
            _legal_moves(table, seat),
            _spelled(move),
            following,
            table.holdings[following].cards_left(),
            won[table.round][seat] if table.round in won else None,
            stand_in_of(event),
            phase,
        )
        due = set(map(type, step.apply().due))
        took_pile = type(move) is PickUp or ev.PickedUp in due
        washed = ev.Washed in due
        yield (*before, *_parts_of(move), took_pile, washed)


@cache
def _parts_of(move: Move) -> _Parts:
    match move:
        case Play(cards=cards):
            return _Parts("play", card=min(cards), cards=len(cards))  # a Hog Wild is the highest, and may join others
        case Flip(card=card):
            return _Parts("flip", card=card, cards=1)
        case Choose(cards=cards):
            return _Parts("choose", card=None, cards=len(cards))
        case PickUp():
            return _Parts("pickup", card=None, cards=0)


def _legal_moves(table: Table, seat: int) -> tuple[str, ...]:
    moves = list_moves(table, seat)
    slop = table.holdings[seat].slop
    return tuple([_spelled(replace(move, card=slop[move.slot]) if type(move) is Flip else move) for move in moves])


@cache
def _spelled(move: Move) -> str:
    """With its cards rising, so that a move has one spelling in whatever order they were laid."""
    cards = getattr(move, "cards", None)
    return format_move(replace(move, cards=tuple(sorted(cards))) if cards else move)
