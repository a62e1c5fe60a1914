"""Games to plain rows. The counts on the table come from the engine, so no rule is written again here."""

from collections.abc import Sequence
from typing import Any

import msgspec
import polars as pl

from ..engine import events as ev
from ..engine.cards import DECK
from ..engine.odds import HandLimits, flip_odds
from ..engine.turns import is_move, starts_turn
from ..engine.walk import walk
from ..log import Game
from .schemas import CARDS, CAUSE, LARGE, SMALL, TYPE, ZONE

_OWN = {"seq": LARGE, "type": TYPE, "seat": SMALL, "zone": ZONE, "cause": CAUSE, "fits": pl.Boolean()}
_OWN_CARDS = {"cards": CARDS, "face_up": CARDS, "card": pl.Int8(), "place": SMALL}
_COUNTS = ("log", "size", "round", "dealer", "opens", "top", "pile_before", "pile_after", "cards_left", "draw_pile")
_NONE = -1


def event_rows(games: Sequence[Game]) -> pl.DataFrame:
    """A row for each event in force. `log` is the game's index."""
    counts: list[int] = []
    odds: list[float | None] = []
    for log, game in enumerate(games):
        _count(log, game, counts, odds)
    # Through JSON and one flat list, since Polars takes both far faster than Python objects.
    lines = b"".join(msgspec.json.Encoder().encode_lines(game.events) for game in games)
    wanted = _OWN | _OWN_CARDS
    as_read = {name: _as_in_json(kind) for name, kind in wanted.items()}
    own = pl.read_ndjson(lines, schema=as_read) if lines else pl.DataFrame(schema=as_read)
    flat = pl.Series(counts, dtype=SMALL)
    columns = [flat.gather_every(len(_COUNTS), n).alias(name) for n, name in enumerate(_COUNTS)]
    return (
        own.cast(pl.Schema(wanted))
        .with_columns(*columns, odds=pl.Series(odds, dtype=pl.Float32))
        .with_columns(pl.col("top", "cards_left").replace(_NONE, None), pl.col("opens") == 1, pl.col("log").cast(LARGE))
    )


def _as_in_json(kind: pl.DataType) -> pl.DataType:
    if kind == CARDS:
        return pl.List(pl.Int32)
    return pl.String() if isinstance(kind, pl.Enum) else pl.Int32() if kind.is_integer() else kind


def _count(log: int, game: Game, counts: list[int], odds: list[float | None]) -> None:
    size, limits = len(game.players), HandLimits()
    counts += (log, size, 0, 0, False, _NONE, 0, 0, _NONE, len(DECK))  # game_started
    odds.append(None)
    for step in walk(game.events):
        event, table = step.event, step.table
        kind, opens = type(event), starts_turn(event, table)
        top, before = table.top or _NONE, len(table.pile)
        if kind is ev.PickedUp and not is_move(event, table):
            top = counts[-len(_COUNTS) + _COUNTS.index("top")]  # what the flipped card failed to beat
        odds.append(flip_odds(table, limits) if kind is ev.Flipped else None)
        limits.see(event, table)
        step.apply()
        seat = getattr(event, "seat", None)
        left = _NONE if seat is None else table.holdings[seat].cards_left()
        counts += (log, size, table.round, table.dealer, opens, top, before, len(table.pile), left, table.draw_pile)


def score_rows(games: Sequence[Game]) -> pl.DataFrame:
    """A row for each player in each round that has a result."""
    rows: list[tuple[Any, ...]] = []
    for log, game in enumerate(games):
        for event in game.events:
            if type(event) is ev.RoundScored or type(event) is ev.RoundDeclared:
                for seat, pigs in enumerate(event.pigs):
                    left = event.cards_left[seat] if isinstance(event, ev.RoundScored) else None
                    rows.append((log, event.seq, event.round, seat, pigs, left, left is None))
    schema = {"log": LARGE, "seq": LARGE} | dict.fromkeys(("round", "seat", "pigs", "cards_left"), SMALL)
    return pl.DataFrame(rows, schema=pl.Schema({**schema, "declared": pl.Boolean()}), orient="row")
