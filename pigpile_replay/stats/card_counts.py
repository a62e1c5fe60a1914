"""How many cards lie where after each event: running sums of the cards that the events themselves name.

Asking the engine's table at every event would add an eighth to the time of verifying. A test holds the two together.
"""

from collections.abc import Mapping

import numpy as np
import polars as pl

from ..engine import events as ev
from ..engine.cards import DECK
from .numbering import Array
from .round_sums import MOST_SEATS
from .schemas import is_a

col = pl.col


def _card_changes() -> dict[str, pl.Expr]:
    """What an event adds to the pile, to the draw pile and to its seat's cards, from the fields of `event_fields`."""
    laid = pl.when(is_a("played", "flipped")).then("count").otherwise(0)
    drawn = pl.when(is_a("dealt", "drew")).then(col("count") + col("face_down").fill_null(0)).otherwise(0)
    taken = (col("count") - col("face_up")).fill_null(0)
    return {"to_pile": laid, "to_draw_pile": -drawn, "to_seat": drawn + taken - laid}


def card_counts(fields: pl.DataFrame, positions_set: Mapping[int, ev.PositionSet]) -> list[pl.Series]:
    """`pile_after`, `draw_pile` and the seat's `cards_left`. `positions_set` has those events by their row."""
    gathers = is_a("game_started", "round_started")
    rows = fields.select(
        **_card_changes(),
        gathers=gathers,
        starts_afresh=gathers | is_a("position_set"),
        new_pile=gathers | is_a("position_set", "washed", "picked_up"),
        seat=col("seat").fill_null(-1),
    )
    seats = rows["seat"].to_numpy()
    to_pile = rows["to_pile"].to_numpy(writable=True)
    to_draw_pile = rows["to_draw_pile"].to_numpy(writable=True)
    to_draw_pile[rows["gathers"].to_numpy()] = len(DECK)
    to_seats = [rows["to_seat"].to_numpy() * (seats == seat) for seat in range(MOST_SEATS)]
    for row, event in positions_set.items():
        to_pile[row] = len(event.pile)
        to_draw_pile[row] = event.draw_pile
        for to_seat, cards in zip(to_seats, event.seats, strict=False):
            to_seat[row] = len(cards.hand) + len(cards.face_up) + len(cards.slop)
    starts = np.flatnonzero(rows["starts_afresh"].to_numpy())
    cards_left = np.zeros(len(rows), np.int16)
    for seat, to_seat in enumerate(to_seats):
        cards_left += _running_sum(to_seat, starts) * (seats == seat)
    return [
        pl.Series("pile_after", _running_sum(to_pile, np.flatnonzero(rows["new_pile"].to_numpy()))),
        pl.Series("draw_pile", _running_sum(to_draw_pile, starts)),
        pl.Series("cards_left", cards_left),
    ]


def _running_sum(changes: Array, starts: Array) -> Array:
    """It begins anew at each of the rows `starts`, of which the first is 0."""
    steps = changes.copy()
    steps[starts[1:]] -= np.add.reduceat(changes, starts, dtype=np.int16)[:-1]
    return steps.cumsum(dtype=np.int16)
