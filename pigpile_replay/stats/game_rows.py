"""Games to plain rows. The counts on the table come from the engine, so no rule is written again here."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
import numpy.typing as npt
import polars as pl

from ..engine import events as ev
from ..engine.history.results import seats_are_known
from ..engine.history.walk import walk
from ..engine.positions.odds import HandLimits, flip_odds
from ..engine.rules.scoring import pigs_variance, places_out
from ..engine.rules.turns import starts_turn
from ..engine.table import Table
from ..log import Game
from .columns import event_fields
from .schemas import LARGE, SMALL

col = pl.col
_COUNTS = ("top", "pile", "draw_pile", "cards_left", "opens")


class TableCounts:
    """What lies on the table between one game's events. `see` can watch the verifying, which saves a second walk."""

    def __init__(self) -> None:
        self.counts: list[int] = []  # the `_COUNTS` after each event; `opens` is about the event that follows
        self.odds: list[float] = []  # of each flip
        self._limits = HandLimits()
        self._seat = 0

    def see(self, event: ev.Event, table: Table) -> None:
        """It runs for every event of a first load, so it makes no call that it can spare."""
        kind = type(event)
        left = table.holdings[self._seat].cards_left()
        opens = not table.due and starts_turn(event, table)
        self.counts += (table.top or 0, len(table.pile), table.draw_pile, left, opens)
        self._seat = getattr(event, "seat", 0)
        if kind in HandLimits.EVENTS:
            self._limits.see(event, table)
        elif kind is ev.Flipped:
            self.odds.append(flip_odds(table, self._limits))

    def finish(self, game: Game) -> "TableCounts":
        """The counts of the whole game. It is walked now if it was not watched, or if events were taken back."""
        whole = self
        saw_every_event = len(self.counts) == len(_COUNTS) * (len(game.events) - 1)
        if not saw_every_event:
            whole = TableCounts()
            for step in walk(game.events):
                whole.see(step.event, step.table)
        whole.see(game.header, game.ledger.table)
        return whole


def event_rows(games: Sequence[Game], counts: Sequence[TableCounts]) -> pl.DataFrame:
    """A row for each event in force. `log` is the game's index."""
    after = np.frombuffer(b"".join(bytes(one.counts) for one in counts), np.uint8).reshape(-1, len(_COUNTS))
    lengths = [len(game.events) for game in games]
    fields = event_fields([*chain.from_iterable(game.events for game in games)])
    seqs = np.concatenate([np.zeros(0, np.int32), *map(_seqs, games)])  # a batch may have no games
    rows = fields.insert_column(0, pl.Series("seq", seqs, dtype=LARGE)).with_columns(
        *(pl.Series(name, after[:, n].astype(np.int16)) for n, name in enumerate(_COUNTS)),
        log=np.repeat(np.arange(len(games), dtype=np.int32), lengths),
        size=np.repeat(np.array([len(game.players) for game in games], np.int16), lengths),
    )
    odds = np.full(len(rows), np.nan, np.float32)
    odds[(rows["type"] == "flipped").to_numpy()] = [chance for one in counts for chance in one.odds]
    seated = np.array([seats_are_known(game.events) for game in games], bool)
    first = col("type") == "game_started"
    after_misfit = ~col("fits").shift().fill_null(True)
    is_forced_pickup = after_misfit & (col("type") == "picked_up")
    top = pl.when(is_forced_pickup).then(col("top").shift(2)).otherwise(col("top").shift())
    return rows.with_columns(
        round=_since_the_deal("round"),
        dealer=pl.when(pl.Series(np.repeat(seated, lengths))).then(_since_the_deal("dealer")),
        top=pl.when(~first & (top > 0)).then(top),  # after a misfit, what the flipped card failed to beat
        pile_before=pl.when(first).then(0).otherwise(col("pile").shift()),
        cards_left=pl.when(col("seat").is_not_null()).then("cards_left"),
        opens=col("opens").shift(fill_value=0) == 1,
        odds=pl.Series(odds, nan_to_null=True),
    ).rename({"pile": "pile_after"})


def _seqs(game: Game) -> npt.NDArray[np.int32]:
    events = game.events
    has_no_gap = events[-1].seq == len(events) - 1  # they rise from 0
    if has_no_gap:
        return np.arange(len(events), dtype=np.int32)
    return np.array([event.seq for event in events], np.int32)


def _since_the_deal(name: str) -> pl.Expr:
    kind = col("type")
    return pl.when(kind == "round_started").then(name).when(kind == "game_started").then(0).forward_fill()


def score_rows(games: Sequence[Game], events: pl.DataFrame) -> pl.DataFrame:
    """A row for each player in each round that has a result."""
    rows: list[tuple[Any, ...]] = []
    results = events.select("log", "type", index=pl.int_range(pl.len()).over("log"))
    for log, _, index in results.filter(col("type").is_in(["round_scored", "round_declared"])).iter_rows():
        event = games[log].events[index]
        assert isinstance(event, ev.RoundScored | ev.RoundDeclared)
        for seat, (pigs, place) in enumerate(zip(event.pigs, places_out(event.pigs), strict=True)):
            left = event.cards_left[seat] if isinstance(event, ev.RoundScored) else None
            declared = isinstance(event, ev.RoundDeclared)
            rows.append((log, event.seq, event.round, seat, pigs, left, place, declared))
    schema = {"log": LARGE, "seq": LARGE} | dict.fromkeys(("round", "seat", "pigs", "cards_left", "place"), SMALL)
    return pl.DataFrame(rows, schema=pl.Schema({**schema, "declared": pl.Boolean()}), orient="row")


def earlier_pigs(games: Sequence[Game]) -> pl.DataFrame:
    """The pigs that players had when a log took their game up."""
    rows = []
    for log, game in enumerate(games):
        score = game.header.taken_up_at
        if score:
            rows += [(log, seat, pigs) for seat, pigs in enumerate(score.pigs)]
    return pl.DataFrame(rows, schema={"log": LARGE, "seat": SMALL, "earlier": SMALL}, orient="row")


def totals_rows(games: Sequence[Game]) -> pl.DataFrame:
    """A game of final totals counts as that many rounds at its mean, with the spread that rounds usually have."""
    rows = []
    for log, game in enumerate(games):
        event = game.events[1] if len(game.events) > 1 else None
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
