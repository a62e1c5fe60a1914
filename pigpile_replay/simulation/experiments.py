"""Many games between bots, on matched deals."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from ..bots import Bot
from ..bots.chance import read_seed, series_seed
from ..bots.policies import bot_name
from ..engine.events import PickedUp
from ..engine.options import read_options
from ..engine.players import check_table_size
from ..files import PathLike
from ..files.disk import as_path
from ..files.workers import in_batches
from ..language import bad_choice
from ..library.naming import experiment_name
from ..log import Game
from ..log.game import save_log
from ..stats.intervals import difference_of, mean_of
from .seating import seat_bots
from .simulate import simulate

col = pl.col
Logs = list[tuple[str, bytes]]  # each under its file's name
DEALS_A_BATCH = 20
MOST_DEALS = 1_000_000
ARMS = ("base", "versus")


class Arm(NamedTuple):
    bots: list[str | Bot]
    rules: Mapping[str, Any] | None


class Row(NamedTuple):
    """One bot on one deal, averaged over its seats, since games on one deal are not independent."""

    arm: int
    entry: int  # the bot's place in its arm's list
    deal: int
    pigs: float  # a round, as are the pickups
    won: float
    pickups: float


def experiment(
    bots: Sequence[str | Bot],
    *,
    deals: int = 200,
    rules: Mapping[str, Any] | None = None,
    versus: Mapping[str, Any] | None = None,
    rotate: bool = True,
    seed: int = 0,
    executor: Executor | None = None,
    out: PathLike | None = None,
) -> pl.DataFrame:
    """Play each of `deals` games once with every bot in every seat. Gives a row a bot, with 95% intervals.

    >>> results = pp.experiment(["steady", "lowest", "lowest"], deals=2, rules={"rounds": 1})
    >>> results.select("bot", "games").rows()
    [('steady', 6), ('lowest', 6), ('lowest', 6)]

    `versus` gives other `bots` or `rules` to play the same deals; their rows hold the `difference` in pigs a round.
    With `rotate=False` each bot keeps its seat, and the first deals the first round. `out` is a folder for the logs.

    The intervals rest on the number of deals and not of games, since games on one deal are not independent.
    """
    if type(deals) is not int or not 1 <= deals <= MOST_DEALS:
        raise bad_choice("deals", deals, f"1-{MOST_DEALS}")
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise bad_choice("bots", bots, '["steady", "lowest", "lowest"]')
    if versus is not None and (not isinstance(versus, Mapping) or versus.keys() - {"bots", "rules"}):
        raise bad_choice("versus", versus, '{"bots": [...]}, {"rules": {...}}')
    check_table_size(len(bots))
    arms = [Arm(seat_bots(bots, len(bots)), rules)]
    if versus is not None:
        other_bots = seat_bots(versus.get("bots", bots), len(bots))
        other_rules = {**(rules or {}), **versus.get("rules", {})}
        arms.append(Arm(other_bots, other_rules))
    for arm in arms:
        read_options(arm.rules)
    folder = None if out is None else as_path(out)
    play = partial(_play, arms=arms, rotate=rotate, seed=read_seed(seed), keep=folder is not None)
    rows = []
    for more, logs in in_batches(play, range(deals), DEALS_A_BATCH, executor=executor):
        rows += more
        for name, data in logs:  # here, since a worker may be on another machine
            save_log((folder or Path()) / name, data)
    return _summary(rows, arms, games=len(bots) if rotate else 1)


def _play(deals: Sequence[int], *, arms: list[Arm], rotate: bool, seed: int, keep: bool) -> tuple[list[Row], Logs]:
    rows: list[Row] = []
    logs = []
    for deal in deals:
        for number, arm in enumerate(arms):
            size = len(arm.bots)
            games = [
                simulate(size, seed=series_seed(seed, deal), bots=_rotated(arm.bots, shift), rules=arm.rules)
                for shift in range(size if rotate else 1)
            ]
            rows += _rows(games, arm=number, deal=deal)
            if keep:
                logs += [(experiment_name(deal + 1, ARMS[number], game.game_id), game.data) for game in games]
    return rows, logs


def _rotated(bots: list[str | Bot], shift: int) -> list[str | Bot]:
    """Each bot sits `shift` seats further on."""
    cut = len(bots) - shift
    return bots[cut:] + bots[:cut]


def _rows(games: Sequence[Game], *, arm: int, deal: int) -> Iterator[Row]:
    """In each of the games the bots sit one seat further on."""
    size = len(games[0].players)
    rounds = sum(game.state.round for game in games)
    for entry in range(size):
        pigs = 0
        wins = 0
        pickups = 0
        for shift, game in enumerate(games):
            seat = (entry + shift) % size
            pigs += game.pigs[seat]
            if seat in game.winners:
                wins += 1
            pickups += sum(type(event) is PickedUp and event.seat == seat for event in game.events)
        yield Row(arm, entry, deal, pigs=pigs / rounds, won=wins / len(games), pickups=pickups / rounds)


def _summary(rows: list[Row], arms: list[Arm], games: int) -> pl.DataFrame:
    frame = pl.DataFrame(rows, Row._fields, orient="row")
    frame = frame.with_columns(
        gain=pl.when(col("arm") > 0).then(col("pigs") - col("pigs").first().over("entry", "deal"))
    )
    summary = frame.group_by("arm", "entry", maintain_order=True).agg(
        (pl.len().cast(pl.Int64) * games).alias("games"),
        *mean_of(col("pigs"), "pigs_per_round", least=0, most=3),
        *mean_of(col("won"), "win_rate", least=0, most=1),
        *mean_of(col("pickups"), "pickups_per_round", least=0, most=float("inf")),
        *(difference_of(col("gain")) if len(arms) > 1 else []),
    )
    names = pl.Series("bot", [bot_name(bot) for arm in arms for bot in arm.bots])
    return summary.insert_column(2, names).with_columns(col("arm").replace_strict(dict(enumerate(ARMS))))
