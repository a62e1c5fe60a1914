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
from ..files import PathLike
from ..files.disk import as_path
from ..files.errors import warn_the_caller
from ..files.workers import in_batches
from ..language import bad_choice, choose_language
from ..library.naming import experiment_name, safe_stem
from ..log import Game
from ..log.game import save_log
from ..stats.intervals import mean_of
from .arms import Arm, Changes, caveats, read_arms, shows_nothing
from .game_course import count_turns, is_a_comeback, play_differs
from .simulate import simulate

col = pl.col
Logs = list[tuple[str, bytes]]  # each under its file's name
DEALS_A_BATCH = 20
MOST_DEALS = 1_000_000


class Row(NamedTuple):
    """One bot on one deal, averaged over its seats, since games on one deal are not independent."""

    arm: int
    entry: int  # the bot's place in its arm's list
    deal: int
    pigs: float  # a round, as are the pickups
    won: float
    pickups: float


class Deal(NamedTuple):
    """Sums over one arm's games on one deal."""

    arm: int
    turns: int
    rounds: int
    comebacks: int
    with_a_half_way: int  # games
    changed: int


class Batch(NamedTuple):
    rows: list[Row]
    deals: list[Deal]
    logs: Logs


def experiment(
    bots: Sequence[str | Bot],
    *,
    deals: int = 200,
    rules: Mapping[str, Any] | None = None,
    versus: Changes | Sequence[Changes] | None = None,
    rotate: bool = True,
    seed: int = 0,
    executor: Executor | None = None,
    out: PathLike | None = None,
    lang: str | None = None,
) -> pl.DataFrame:
    """Play each of `deals` games once with every bot in every seat. Gives a row a bot, with 95% intervals.

    >>> results = pp.experiment(["steady", "lowest", "lowest"], deals=2, rules={"rounds": 1})
    >>> results.select("bot", "games").rows()
    [('steady', 6), ('lowest', 6), ('lowest', 6)]

    `versus` gives other `bots` or `rules` to play the same deals; their rows hold the `difference` in pigs a round.
    It may be a list of such arms. An arm that changed no game gives a warning, and its difference has no interval.
    With `rotate=False` each bot keeps its seat, and the first deals the first round. `out` is a folder for the logs.

    The intervals rest on the number of deals and not of games, since games on one deal are not independent.
    """
    language = choose_language(lang)
    arms = read_arms(bots, rules, versus)
    results = play_arms(arms, deals=deals, rotate=rotate, seed=seed, executor=executor, out=out)
    games_changed = dict(results.select("arm", "games_changed").rows())
    for arm in arms[1:]:
        said = caveats(arm, arms[0], games_changed[arm.name])
        if said:
            warn_the_caller(" ".join(caveat.say(language) for caveat in said), UserWarning)
    return results


def play_arms(
    arms: list[Arm],
    *,
    deals: int,
    rotate: bool = True,
    seed: int,
    executor: Executor | None,
    out: PathLike | None = None,
) -> pl.DataFrame:
    if type(deals) is not int or not 1 <= deals <= MOST_DEALS:
        raise bad_choice("deals", deals, f"1-{MOST_DEALS}")
    takes_work = hasattr(executor, "submit") and not isinstance(executor, type)
    if executor is not None and not takes_work:
        raise bad_choice("executor", executor, "ProcessPoolExecutor(), client.get_executor()")
    folder = None if out is None else as_path(out)
    games = len(arms[0].bots) if rotate else 1
    play = partial(_play, arms=arms, shifts=games, seed=read_seed(seed), keep=folder is not None)
    rows = []
    played = []
    for batch in in_batches(play, range(deals), DEALS_A_BATCH, executor=executor):
        rows += batch.rows
        played += batch.deals
        for name, data in batch.logs:  # here, since a worker may be on another machine
            save_log((folder or Path()) / name, data)
    return _summary(_by_bot(rows, arms, games), _by_arm(played), arms)


def _play(deals: Sequence[int], *, arms: list[Arm], shifts: int, seed: int, keep: bool) -> Batch:
    batch = Batch([], [], [])
    for deal in deals:
        games_by_arm = [_games(arm, series_seed(seed, deal), shifts) for arm in arms]
        for number, games in enumerate(games_by_arm):
            batch.rows.extend(_rows(games, arm=number, deal=deal))
            batch.deals.append(_sums(games, games_by_arm[0], arm=number))
            if keep:
                stem = safe_stem(arms[number].name).replace(" ", "-")
                batch.logs.extend((experiment_name(deal + 1, stem, game.game_id), game.data) for game in games)
    return batch


def _games(arm: Arm, seed: int, shifts: int) -> list[Game]:
    return [simulate(len(arm.bots), seed, _rotated(arm.bots, shift), arm.rules) for shift in range(shifts)]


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


def _sums(games: Sequence[Game], base_games: Sequence[Game], *, arm: int) -> Deal:
    comebacks = [is_a_comeback(game) for game in games]
    return Deal(
        arm,
        turns=sum(map(count_turns, games)),
        rounds=sum(game.state.round for game in games),
        comebacks=comebacks.count(True),
        with_a_half_way=len(games) - comebacks.count(None),
        changed=sum(map(play_differs, games, base_games)),
    )


def _by_bot(rows: list[Row], arms: list[Arm], games: int) -> pl.DataFrame:
    frame = pl.DataFrame(rows, Row._fields, orient="row")
    frame = frame.with_columns(
        gain=pl.when(col("arm") > 0).then(col("pigs") - col("pigs").first().over("entry", "deal"))
    )
    summary = frame.group_by("arm", "entry", maintain_order=True).agg(
        (pl.len().cast(pl.Int64) * games).alias("games"),
        *mean_of(col("pigs"), "pigs_per_round", least=0, most=3),
        *mean_of(col("won"), "win_rate", least=0, most=1),
        *mean_of(col("pickups"), "pickups_per_round", least=0, most=float("inf")),
        *(mean_of(col("gain"), "difference") if len(arms) > 1 else []),
    )
    names = pl.Series("bot", [bot_name(bot) for arm in arms for bot in arm.bots])
    return summary.insert_column(2, names)


def _by_arm(deals: list[Deal]) -> pl.DataFrame:
    frame = pl.DataFrame(deals, Deal._fields, orient="row")
    return frame.group_by("arm", maintain_order=True).agg(
        *mean_of(_ratio(col("turns"), col("rounds")), "turns_per_round", least=0, most=float("inf")),
        *mean_of(_ratio(col("comebacks"), col("with_a_half_way")), "comebacks", least=0, most=1),
        games_changed=col("changed").sum(),
    )


def _ratio(counted: pl.Expr, among: pl.Expr) -> pl.Expr:
    """A value for each deal. Their mean is the ratio of the two sums, and their spread gives its error."""
    ratio = counted.sum() / among.sum()
    return (ratio + (counted - ratio * among) / among.mean()).fill_nan(None)


def _summary(by_bot: pl.DataFrame, by_arm: pl.DataFrame, arms: list[Arm]) -> pl.DataFrame:
    changed = by_arm["games_changed"]
    telling = [number for number, arm in enumerate(arms) if not shows_nothing(arm, arms[0], changed[number])]
    return by_bot.join(by_arm, on="arm", maintain_order="left").with_columns(
        pl.when(col("arm").is_in(telling)).then(col("^difference_(low|high)$")),
        col("arm").replace_strict({number: arm.name for number, arm in enumerate(arms)}),
    )
