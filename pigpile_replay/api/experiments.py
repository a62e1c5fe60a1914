"""Games between bots. They come through this layer, so that their progress shows in a notebook's cell."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any, overload

from ..bots import Bot
from ..files import PathLike
from ..simulation import simulate as simulation
from ..simulation.seating import Bots
from .game import Game, public_game

if TYPE_CHECKING:
    import polars as pl


@overload
def simulate(
    players: int | Sequence[str] = 4,
    seed: int | None = None,
    bots: Bots | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    games: None = None,
) -> Game: ...


@overload
def simulate(
    players: int | Sequence[str] = 4,
    seed: int | None = None,
    bots: Bots | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    games: int,
) -> list[Game]: ...


def simulate(
    players: int | Sequence[str] = 4,
    seed: int | None = None,
    bots: Bots | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    games: int | None = None,
) -> Game | list[Game]:
    """Play a game between bots, which are `steady` unless others are given. With `games`, a list of that many.

    >>> game = pp.simulate(players=3, seed=1, rules={"rounds": 1})
    >>> game.players, game.finished
    (['Ada', 'Ben', 'Cleo'], True)

    The same arguments give the same log, but without a `seed` every call deals anew. Nothing is written until `save`.
    """
    if games is None:
        return public_game(simulation.simulate(players, seed, bots, rules))
    return [public_game(game) for game in simulation.simulate_series(players, seed, bots, rules, games=games)]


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
) -> "pl.DataFrame":
    """Play each of `deals` games once with every bot in every seat. Gives a row a bot, with 95% intervals.

    >>> results = pp.experiment(["steady", "lowest", "lowest"], deals=2, rules={"rounds": 1})
    >>> results.select("bot", "games").rows()
    [('steady', 6), ('lowest', 6), ('lowest', 6)]

    `versus` gives other `bots` or `rules` to play the same deals; their rows hold the `difference` in pigs a round.
    With `rotate=False` each bot keeps its seat, and the first deals the first round. `out` is a folder for the logs.

    The intervals rest on the number of deals and not of games, since games on one deal are not independent.
    """
    from ..simulation import experiments  # slow to import

    return experiments.experiment(
        bots, deals=deals, rules=rules, versus=versus, rotate=rotate, seed=seed, executor=executor, out=out
    )


def try_tips(
    *,
    against: str | Bot = "lowest",
    deals: int = 500,
    seed: int = 0,
    executor: Executor | None = None,
    lang: str | None = None,
) -> "pl.DataFrame":
    """What following each tip is worth, in pigs a round against three of one bot, with a 95% interval.

    >>> pp.try_tips(deals=1).columns
    ['tip', 'finding', 'games', 'difference', 'difference_low', 'difference_high']

    The games are simulated, so a tip that pays against `against` need not pay against people.
    """
    from ..simulation import tips  # slow to import

    return tips.try_tips(against=against, deals=deals, seed=seed, executor=executor, lang=lang)
