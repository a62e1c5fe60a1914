"""Whole games between bots."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from numbers import Integral
from typing import Any

from msgspec.structs import replace

from ..bots.chance import read_seed, series_seed
from ..bots.dealer import play_out
from ..bots.policies import BOTS, Bot, bot_name
from ..engine.events import FORMAT, GameStarted, encode
from ..engine.options import full_rules
from ..files.workers import in_batches
from ..language import bad_choice
from ..log import Game
from .seating import VERSIONS, Bots, find_bot, seat_bots, seat_names

MOST_GAMES = 20_000  # in memory at once; `pigpile simulate` writes more


def simulate(
    players: int | Sequence[str] = 4,
    seed: int | None = None,
    bots: Bots | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Game:
    """A game between bots (`steady` unless others are given). The same arguments give the same log."""
    play = _set_up(players, bots, rules)
    return play(read_seed(seed))


def simulate_series(
    players: int | Sequence[str], seed: int | None, bots: Bots | None, rules: Mapping[str, Any] | None, *, games: int
) -> list[Game]:
    """The games that `pigpile simulate` writes for the same seed."""
    play = _set_up(players, bots, rules)
    first_seed = read_seed(seed)
    if isinstance(games, bool) or not isinstance(games, Integral) or not 0 <= games <= MOST_GAMES:
        raise bad_choice("games", games, f"0-{MOST_GAMES}")

    def play_batch(numbers: Sequence[int]) -> list[Game]:
        return [play(series_seed(first_seed, number)) for number in numbers]

    # In this process: sending a game back from another would cost as much as playing it.
    batches = in_batches(play_batch, range(games), size=10, jobs=1)
    return [game for batch in batches for game in batch]


def _set_up(players: int | Sequence[str], bots: Bots | None, rules: Mapping[str, Any] | None) -> Callable[[int], Game]:
    """Checks the arguments once, and gives what plays a game from a seed."""
    names = seat_names(players)
    seated = seat_bots("steady" if bots is None else bots, len(names))
    return partial(_play, names, seated, full_rules(rules))


def _play(names: tuple[str, ...], seated: list[str | Bot], rules: dict[str, Any], seed: int) -> Game:
    started = GameStarted(
        seq=0,
        format=FORMAT,
        game_id="",
        players=names,
        rules=rules,
        source="simulated",
        seed=seed,
        bots=tuple(map(bot_name, seated)),
    )
    ledger = play_out(started, [find_bot(bot) for bot in seated])
    versions = [VERSIONS[bot] for bot in seated if isinstance(bot, str) and bot in VERSIONS]
    arguments = json.dumps([names, seed, started.bots, started.rules, *versions], sort_keys=True).encode()
    moves = encode(ledger.events[1:])
    # Two functions can share a name, so their play has to tell their games apart.
    own_bots = any(not isinstance(bot, str) and BOTS.get(bot_name(bot)) is not bot for bot in seated)
    digest = hashlib.sha256(arguments + (moves if own_bots else b"")).hexdigest()
    ledger.header = replace(started, game_id=f"sim-{digest[:16]}")
    ledger.events[0] = ledger.header
    return Game(ledger, encode([ledger.header]) + moves)
