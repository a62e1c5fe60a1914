"""Games to plain rows. What the rules decide comes from the engine, so no rule is written again here."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
from msgspec import Struct

from ..engine import events as ev
from ..engine.history.results import seats_are_known
from ..engine.history.walk import walk
from ..engine.positions.odds import HiddenCards
from ..engine.rules.scoring import pigs_variance, places_out
from ..engine.rules.turns import starts_turn
from ..engine.table import Table
from ..log import Game
from .card_counts import card_counts
from .event_fields import GameFields, event_fields, game_fields, whole_events
from .numbering import Array
from .schemas import LARGE, SMALL

col = pl.col
_SCORES = pl.Schema(
    {"log": LARGE, "seq": LARGE}
    | dict.fromkeys(("round", "seat", "pigs", "cards_left", "place"), SMALL)
    | {"declared": pl.Boolean()}
)
Result = ev.RoundScored | ev.RoundDeclared | ev.TotalsDeclared


class Watcher:
    """What only the engine's table can tell of a game's events. Watching the verifying saves a second walk."""

    def __init__(self) -> None:
        # Both have the header, and then each event.
        self.tops = [0]  # what lay on top before it, or 0
        self.opens = [False]  # whether it starts a turn

    def see(self, event: ev.Event, table: Table) -> None:
        self.tops.append(table.top or 0)
        self.opens.append(not table.due and starts_turn(event, table))  # the first test spares many calls

    def finish(self, game: Game) -> "Watcher":
        """One that has seen just the events in force. The game is walked now if this one has seen more or fewer."""
        if len(self.tops) == len(game.events):
            return self
        whole = Watcher()
        for step in walk(game.events):
            whole.see(step.event, step.table)
        return whole


class GameRows(Struct, frozen=True):
    """All that the tables need of one game, so that a batch need not keep its games."""

    header: ev.GameStarted
    seats_are_known: bool
    fields: GameFields
    odds: list[float]  # of each flip
    seqs: list[int] | None  # None if they have no gap
    tops: bytearray
    opens: bytearray


def game_rows(game: Game, watcher: Watcher) -> GameRows:
    seen = watcher.finish(game)
    has_a_gap = game.events[-1].seq >= len(game.events)  # they rise from 0
    return GameRows(
        header=game.header,
        seats_are_known=seats_are_known(game.events),
        fields=game_fields(game.events),
        odds=HiddenCards(game.header.players, game.options).follow(game.events, seen.tops),
        seqs=[event.seq for event in game.events] if has_a_gap else None,
        tops=bytearray(seen.tops),
        opens=bytearray(seen.opens),
    )


def event_rows(games: Sequence[GameRows]) -> pl.DataFrame:
    """A row for each event in force. `log` is the game's index."""
    own_fields = [game.fields for game in games]
    fields = event_fields(own_fields)
    lengths = [game.length for game in own_fields]
    positions_set = {row: event for row, event in whole_events(own_fields) if isinstance(event, ev.PositionSet)}
    odds = np.full(len(fields), np.nan, np.float32)
    odds[(fields["type"] == "flipped").to_numpy()] = [chance for game in games for chance in game.odds]
    rows = fields.with_columns(
        *card_counts(fields, positions_set),
        seq=np.concatenate([np.zeros(0, np.int32), *map(_seqs, games)]),  # a batch may have no games
        top=np.frombuffer(b"".join(game.tops for game in games), np.uint8).astype(np.int16),
        opens=np.frombuffer(b"".join(game.opens for game in games), bool),
        log=np.repeat(np.arange(len(games), dtype=np.int32), lengths),
        size=np.repeat(np.array([len(game.header.players) for game in games], np.int16), lengths),
        odds=pl.Series(odds, nan_to_null=True),
    )
    seated = np.array([game.seats_are_known for game in games], bool)
    after_misfit = ~col("fits").shift().fill_null(True)
    is_forced_pickup = after_misfit & (col("type") == "picked_up")
    top = pl.when(is_forced_pickup).then(col("top").shift()).otherwise("top")
    return rows.with_columns(
        round=_since_the_deal("round"),
        dealer=pl.when(pl.Series(np.repeat(seated, lengths))).then(_since_the_deal("dealer")),
        top=pl.when(top > 0).then(top),  # after a misfit, what the flipped card failed to beat
        pile_before=pl.when(col("type") == "game_started").then(0).otherwise(col("pile_after").shift()),
        cards_left=pl.when(col("seat").is_not_null()).then("cards_left"),
    )


def _seqs(game: GameRows) -> Array:
    return np.array(game.seqs, np.int32) if game.seqs else np.arange(game.fields.length, dtype=np.int32)


def _since_the_deal(name: str) -> pl.Expr:
    kind = col("type")
    return pl.when(kind == "round_started").then(name).when(kind == "game_started").then(0).forward_fill()


def score_rows(games: Sequence[GameRows]) -> pl.DataFrame:
    """A row for each player in each round that has a result."""
    scored = [(log, event) for log, event in _results(games) if not isinstance(event, ev.TotalsDeclared)]
    columns: dict[str, list[Any]] = {name: [] for name in _SCORES}
    for log, event in scored:
        size = len(event.pigs)
        columns["log"] += [log] * size
        columns["seq"] += [event.seq] * size
        columns["round"] += [event.round] * size
        columns["seat"] += range(size)
        columns["pigs"] += event.pigs
        columns["cards_left"] += event.cards_left if isinstance(event, ev.RoundScored) else [None] * size
        columns["place"] += places_out(event.pigs)
        columns["declared"] += [isinstance(event, ev.RoundDeclared)] * size
    return pl.DataFrame(columns, schema=_SCORES)


def _results(games: Sequence[GameRows]) -> list[tuple[int, Result]]:
    whole = [(log, event) for log, game in enumerate(games) for event in game.fields.whole.values()]
    return [(log, event) for log, event in whole if isinstance(event, Result)]


def earlier_pigs(games: Sequence[GameRows]) -> pl.DataFrame:
    """The pigs that players had when a log took their game up."""
    rows = []
    for log, game in enumerate(games):
        score = game.header.taken_up_at
        if score:
            rows += [(log, seat, pigs) for seat, pigs in enumerate(score.pigs)]
    return pl.DataFrame(rows, schema={"log": LARGE, "seat": SMALL, "earlier": SMALL}, orient="row")


def totals_rows(games: Sequence[GameRows]) -> pl.DataFrame:
    """A game of final totals counts as that many rounds at its mean, with the spread that rounds usually have."""
    rows = []
    for log, event in _results(games):
        if not isinstance(event, ev.TotalsDeclared):
            continue
        size = len(event.pigs)
        mean = sum(event.pigs) / size
        for seat, pigs in enumerate(event.pigs):
            pigs_sums = _usual_sums(pigs, rounds=event.rounds, table_size=size)
            above_sums = _usual_sums(pigs - mean, rounds=event.rounds, table_size=size)
            rows.append((log, seat, pigs, True, *pigs_sums, *above_sums))
    kinds = {"n": pl.UInt32(), "sum": pl.Float64(), "squares": pl.Float64()}
    schema = {"log": LARGE, "seat": SMALL, "pigs": pl.Int64(), "totals_only": pl.Boolean()}
    schema |= {f"round_{name}_{part}": kind for name in ("pigs", "above") for part, kind in kinds.items()}
    return pl.DataFrame(rows, schema=schema, orient="row")


def _usual_sums(total: float, *, rounds: int, table_size: int) -> tuple[int, float, float]:
    """The count, the sum and the expected sum of squares of rounds that add up to `total`."""
    spread = (rounds - 1) * pigs_variance(table_size)
    return rounds, total, total**2 / rounds + spread
