"""`simulate`."""

from collections.abc import Mapping, Sequence
from typing import Any, overload

from ..simulation import simulate as simulation
from ..simulation.seating import Bots
from .game import Game, public_game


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
